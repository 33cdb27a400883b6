import { MODELS, type ModelId } from '../../../emu/machines/model.ts';
import { Random } from '../../../emu/random.ts';
import type { Frame } from '../../../emu/video/frame.ts';
import { cgaPalette, pcPalette, stPalette } from '../../../emu/video/palette.ts';

const PALETTES = {
  st: stPalette([
    0x031, 0x777, 0x700, 0x123, 0x456, 0x765, 0x432, 0x107, 0x270, 0x544, 0x615, 0x356, 0x062, 0x721, 0x204, 0x000,
  ]),
  pc: pcPalette([1, 15, 4, 6, 0, 2, 3, 5, 7, 8, 9, 10, 11, 12, 13, 14]),
  cga: cgaPalette(5, 0x11),
};

/** Long runs, blocks of every colour, and a band of noise that touches both edges. */
export function testFrame(model: ModelId): Frame {
  const random = new Random(1991);
  const { colours } = MODELS[model];
  const pixels = new Uint8Array(64_000).map((_, pixel) => {
    const [x, y] = [pixel % 320, Math.floor(pixel / 320)];
    if (y >= 196) return random.below(colours);
    return y < 20 ? 0 : (Math.floor(x / 23) + 3 * Math.floor(y / 37)) % colours;
  });
  return { pixels, palette: PALETTES[model] };
}

export function withPixels(frame: Frame, ...changes: [x: number, y: number, value: number][]): Frame {
  const pixels = frame.pixels.slice();
  for (const [x, y, value] of changes) pixels[y * 320 + x] = value;
  return { ...frame, pixels };
}

/** Every colour that the machine has, a few to a line, or with `kinds` no more than that many different lines. */
export const testRasters = (model: 'st' | 'cga', kinds = 200) =>
  Array.from({ length: 200 }, (_, y) => {
    const line = y % kinds;
    if (model === 'cga') return cgaPalette(4, (line * 7) & 63);
    const word = (entry: number) => parseInt(((line * 37 + entry * 101) & 511).toString(8), 16);
    return stPalette(Array.from({ length: 16 }, (_, entry) => word(entry)));
  });
