/** Palettes are built only from register values, so none can hold a colour that its machine lacks. */

export type Rgb = readonly [red: number, green: number, blue: number];

interface Shown {
  /** The colour of each pixel value. */
  readonly colours: readonly Rgb[];
  readonly border: Rgb;
}

export interface StPalette extends Shown {
  readonly machine: 'st';
  /** Sixteen words laid out `0x0RGB`, with levels from 0 to 7. */
  readonly words: readonly number[];
}

export interface PcPalette extends Shown {
  readonly machine: 'pc';
  /** The RGBI colour in each of the sixteen palette registers. */
  readonly registers: readonly number[];
  readonly borderRegister: number;
}

export interface CgaPalette extends Shown {
  readonly machine: 'cga';
  readonly mode: 4 | 5;
  /** Port 3D9h. Bits 0 to 3 are the background and border, bit 4 brightens, and bit 5 picks mode 4's set. */
  readonly colourSelect: number;
}

export type Palette = StPalette | PcPalette | CgaPalette;

const BROWN = 6;
const INTENSE = 8;

export const RGBI: readonly Rgb[] = Array.from({ length: 16 }, (_, colour): Rgb => {
  const level = (bit: number): number => (colour & bit ? 0xaa : 0) + (colour & INTENSE ? 0x55 : 0);
  return [level(4), colour === BROWN ? 0x55 : level(2), level(1)];
});

function checkRegisters(values: readonly number[], count: number, mask: number, rule: string): void {
  if (values.length !== count) throw new RangeError(`This palette has ${count} registers, not ${values.length}.`);
  const wrong = values.findIndex((value) => (value & mask) !== value);
  if (wrong >= 0) throw new RangeError(`${rule}, so it cannot hold 0x${values[wrong].toString(16)}.`);
}

const stLevels = (word: number): number[] => [word >> 8, (word >> 4) & 7, word & 7];

export function stPalette(words: readonly number[]): StPalette {
  checkRegisters(words, 16, 0x777, 'An ST palette register has three levels from 0 to 7');
  const colours = words.map((word): Rgb => {
    const [red, green, blue] = stLevels(word).map((level) => Math.round((level * 255) / 7));
    return [red, green, blue];
  });
  return { machine: 'st', words: [...words], colours, border: colours[0] };
}

export function pcPalette(registers: readonly number[] = [...RGBI.keys()], borderRegister = 0): PcPalette {
  const rule = 'A PC palette register has an RGBI colour from 0 to 15';
  checkRegisters(registers, 16, 15, rule);
  checkRegisters([borderRegister], 1, 15, rule);
  const colours = registers.map((colour) => RGBI[colour]);
  return { machine: 'pc', registers: [...registers], borderRegister, colours, border: RGBI[borderRegister] };
}

export function cgaPalette(mode: 4 | 5, colourSelect: number): CgaPalette {
  if (![4, 5].includes(mode)) throw new RangeError(`CGA shows 320×200 in mode 4 or 5, not ${mode}.`);
  checkRegisters([colourSelect], 1, 0x3f, "CGA's colour-select register has six bits");
  const set = mode === 5 ? [3, 4, 7] : colourSelect & 0x20 ? [3, 5, 7] : [2, 4, 6];
  const intensity = colourSelect & 0x10 ? INTENSE : 0;
  const colours = [colourSelect & 15, ...set.map((colour) => colour | intensity)].map((colour) => RGBI[colour]);
  return { machine: 'cga', mode, colourSelect, colours, border: colours[0] };
}

/** The next darker RGBI colour, for each. */
const DARKER = [0, 0, 8, 1, 0, 1, 4, 8, 0, 1, 2, 3, 4, 5, 6, 7];

/** The palette at a brightness from 0 to 1, as nearly as its hardware allows. CGA can only drop its intensity. */
export function fadedPalette(palette: Palette, brightness: number): Palette {
  if (brightness >= 1) return palette;
  const darken = (colour: number): number => {
    let darker = colour;
    for (let steps = Math.round((1 - brightness) * 4); steps > 0; steps--) darker = DARKER[darker];
    return darker;
  };
  if (palette.machine === 'pc') return pcPalette(palette.registers.map(darken), darken(palette.borderRegister));
  if (palette.machine === 'cga') {
    return cgaPalette(palette.mode, (palette.colourSelect & 0x20) | darken(palette.colourSelect & 15));
  }
  const fade = (word: number): number =>
    stLevels(word).reduce((faded, level) => (faded << 4) | Math.round(level * brightness), 0);
  return stPalette(palette.words.map(fade));
}

/** The pixel value that looks most like a colour. */
export function nearestColour({ colours }: Palette, wanted: Rgb): number {
  const distances = colours.map((colour) => colour.reduce((sum, level, part) => sum + (level - wanted[part]) ** 2, 0));
  return distances.indexOf(Math.min(...distances));
}
