import { cgaPalette, dither, pcPalette, stPalette } from 'lowrez-patience/machine';
import type { Ink, ModelId, Palette } from 'lowrez-patience/machine';

type Look = { palette: Palette; sky: number[]; wood: Ink; light: number; bars: Ink[] };

export const LOOKS: Record<ModelId, Look> = {
  // Any sixteen of 512 colours.
  st: {
    palette: stPalette([
      0x001, 0x102, 0x213, 0x324, 0x424, 0x534, 0x421, 0x777, 0x711, 0x740, 0x771, 0x361, 0x165, 0x247, 0x537, 0x736,
    ]),
    sky: [0, 1, 2, 3, 4, 5],
    wood: 6,
    light: 7,
    bars: [8, 9, 10, 11, 12, 13, 14, 15],
  },
  // Sixteen fixed colours.
  pc: { palette: pcPalette(), sky: [0, 0, 1, 1, 1, 5], wood: 6, light: 15, bars: [4, 12, 14, 10, 2, 11, 9, 13] },
  // Black, cyan, magenta and white, with patterns for the rest.
  cga: {
    palette: cgaPalette(4, 0x30),
    sky: [0, 0, 0, 0, 0, 0],
    wood: dither(0, 3),
    light: 3,
    bars: [2, dither(2, 3), dither(1, 2), 1, dither(1, 3), 1, dither(1, 2), 2],
  },
};
