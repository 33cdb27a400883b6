import type { ModelId } from '../../emu/machines/model.ts';
import { cgaPalette, pcPalette, stPalette, type Palette } from '../../emu/video/palette.ts';
import { dither, type Ink, type Legend } from '../../emu/video/sprite.ts';

/** The letter that stands for each paint in a drawing. */
const LETTERS = {
  forest: 'f',
  black: 'k',
  white: 'w',
  silver: 'l',
  slate: 'd',
  red: 'r',
  maroon: 'm',
  yellow: 'y',
  ochre: 'o',
  skin: 's',
  blue: 'b',
  azure: 'a',
  green: 'g',
  lime: 'e',
  cyan: 'c',
  purple: 'p',
} as const;

export type PaintName = keyof typeof LETTERS;
export const PAINT_NAMES = Object.keys(LETTERS) as PaintName[];

/** The cards, the boxes and the pointer are read by these, so they keep their colours on every table. */
export const FIXED_PAINTS = ['black', 'white', 'red'] as const;

/** ST colours, laid out `0xRGB` with levels from 0 to 7, in place of some paints' usual ones. */
export type Shades = Readonly<Partial<Record<Exclude<PaintName, (typeof FIXED_PAINTS)[number]>, number>>>;

/** One machine's palette, and how it renders each paint that the art uses. */
export interface Paints extends Readonly<Record<PaintName, Ink>> {
  readonly palette: Palette;
  /** True where there are only four colours, so that the art drawn for them is used. */
  readonly fourColours: boolean;
  readonly legend: Legend;
}

function paints(palette: Palette, inks: Record<PaintName, Ink>): Paints {
  const legend = Object.fromEntries(PAINT_NAMES.map((name) => [LETTERS[name], inks[name]]));
  // The PC has two colours that no paint names: its light red and its light magenta.
  [legend.n, legend.v] = palette.machine === 'pc' ? [12, 13] : [inks.red, inks.purple];
  return { ...inks, palette, fourColours: palette.colours.length === 4, legend };
}

export const PAINTS: Readonly<Record<ModelId, Paints>> = {
  st: paints(
    stPalette([
      0x021, 0x000, 0x777, 0x555, 0x333, 0x600, 0x301, 0x761, 0x530, 0x754, 0x014, 0x247, 0x032, 0x262, 0x467, 0x415,
    ]),
    // prettier-ignore
    {
      forest: 0, black: 1, white: 2, silver: 3, slate: 4, red: 5, maroon: 6, yellow: 7,
      ochre: 8, skin: 9, blue: 10, azure: 11, green: 12, lime: 13, cyan: 14, purple: 15,
    },
  ),
  pc: paints(
    pcPalette(),
    // prettier-ignore
    {
      black: 0, blue: 1, green: 2, forest: 3, red: 4, maroon: 4, purple: 5, ochre: 6,
      silver: 7, slate: 8, azure: 9, lime: 10, cyan: 11, skin: 15, yellow: 14, white: 15,
    },
  ),
  cga: paints(
    cgaPalette(5, 0x10),
    // prettier-ignore
    {
      black: 0, cyan: 1, red: 2, white: 3, forest: 0, skin: 3, azure: 1, lime: 1,
      blue: dither(0, 1), green: dither(0, 1), maroon: dither(0, 2), purple: dither(1, 2),
      ochre: dither(2, 3), yellow: dither(2, 3), silver: dither(1, 3), slate: dither(0, 3),
    },
  ),
};

/** Only the ST has more colours than it shows at once, so the others keep their palettes. */
export function shadedPalette({ palette }: Paints, shades?: Partial<Record<PaintName, number>>): Palette {
  // The ST's paints are numbered in the order of their names.
  if (!shades || palette.machine !== 'st') return palette;
  return stPalette(palette.words.map((word, index) => shades[PAINT_NAMES[index]] ?? word));
}

/** Whichever of three things is meant for these paints' machine. */
export const forMachine = <Thing>({ palette }: Paints, st: Thing, pc: Thing, cga: Thing): Thing =>
  ({ st, pc, cga })[palette.machine];
