/** From the colours in a screenshot back to the hardware's. Every level must be exactly one that an emulator writes. */
import { RGBI } from '../../video/palette.ts';
import { packColour } from '../picture.ts';

export const HARDWARE = ['st', 'pc', 'cga', 'vga'] as const;
export type Hardware = (typeof HARDWARE)[number];

/**
 * One emulator's way of writing the hardware's colours, undone. It gives undefined for a colour that the emulator never
 * writes. An ST's colours come back as an STE's, with 17 to a level, so an ST's levels are the even ones.
 */
export type Widening = (colour: number) => number | undefined;

/** `written` has the byte for each level, and `meant` the byte that stands for that level here. */
function byLevel(written: readonly number[], meant: (level: number) => number, green = written): Widening {
  const [outer, middle] = [written, green].map((bytes) => {
    const table = new Int32Array(256).fill(-1);
    bytes.forEach((byte, level) => (table[byte] = meant(level)));
    return table;
  });
  return (colour) => {
    const found = (outer[(colour >> 16) & 255] << 16) | (middle[(colour >> 8) & 255] << 8) | outer[colour & 255];
    return found < 0 || colour >>> 24 ? undefined : found;
  };
}

const levels = (count: number, widen: (level: number) => number): number[] =>
  Array.from({ length: count }, (_, level) => widen(level));

const stWidening = (widen: (level: number) => number): Widening => byLevel(levels(8, widen), (level) => 34 * level);
const steWidening = (step: number): Widening =>
  byLevel(
    levels(16, (level) => step * level),
    (level) => 17 * level,
  );

/** An ST's come first, since 255 alone may be an ST's white or an STE's. */
const ST: readonly Widening[] = [
  // This project, netpbm and MAME, and then the same rounded down.
  stWidening((level) => Math.round((level * 255) / 7)),
  stWidening((level) => Math.floor((level * 255) / 7)),
  // Steem SSE's full spectrum.
  stWidening((level) => 36 * level),
  // Hatari, and then Steem.
  steWidening(17),
  steWidening(16),
];

const BROWN = 0xaa5500;
const DARK_YELLOW = 0xaaaa00;
const RGBI_COLOURS = new Set(RGBI.map(packColour));

/** The four levels of red and blue, and of green if it has another bit. */
const RGBI_LEVELS: readonly (readonly [number[], number[]?])[] = [
  [[0, 0x55, 0xaa, 0xff]],
  // Six bits, shifted.
  [[0, 0x54, 0xa8, 0xfc]],
  // A 16 or 15-bit display, spread to fill a byte or shifted.
  [
    [0, 0x52, 0xad, 0xff],
    [0, 0x55, 0xaa, 0xff],
  ],
  [
    [0, 0x50, 0xa8, 0xf8],
    [0, 0x54, 0xa8, 0xfc],
  ],
  [[0, 0x52, 0xad, 0xff]],
  [[0, 0x50, 0xa8, 0xf8]],
];

/** Colour 6 is brown on IBM's monitor and dark yellow on some others, but never both. */
const PC: readonly Widening[] = [BROWN, DARK_YELLOW].flatMap((six) =>
  RGBI_LEVELS.map(([written, green]): Widening => {
    const widening = byLevel(written, (level) => 0x55 * level, green);
    return (colour) => {
      const found = widening(colour);
      if (found === six) return BROWN;
      return found !== undefined && found !== BROWN && RGBI_COLOURS.has(found) ? found : undefined;
    };
  }),
);

const spreadSixBits = (level: number): number => (level << 2) | (level >> 4);

const VGA: readonly Widening[] = [
  spreadSixBits,
  (level: number) => level << 2,
  (level: number) => Math.round((level * 255) / 63),
  (level: number) => Math.floor((level * 255) / 63),
].map((widen) => byLevel(levels(64, widen), spreadSixBits));

export const WIDENINGS: Readonly<Record<Hardware, readonly Widening[]>> = { st: ST, pc: PC, cga: PC, vga: VGA };

export const channelsOf = (colour: number): number[] => [(colour >> 16) & 255, (colour >> 8) & 255, colour & 255];

/** How far apart two emulators can write one colour. Green has the most room, for brown and dark yellow. */
const WIDEST_GAPS = { outer: 0x20, green: 0x5a };

/** Whether some pixel differs by so little that the two colours could be one of the hardware's. */
export function mayBeWidenedApart(first: Uint32Array, second: Uint32Array): boolean {
  for (let pixel = 0; pixel < first.length; pixel++) {
    if (first[pixel] === second[pixel]) continue;
    const gap = (shift: number): number => Math.abs(((first[pixel] >> shift) & 255) - ((second[pixel] >> shift) & 255));
    if (gap(16) <= WIDEST_GAPS.outer && gap(0) <= WIDEST_GAPS.outer && gap(8) <= WIDEST_GAPS.green) return true;
  }
  return false;
}

/** Of a colour that a widening gave for `st`. */
export const needsSte = (colour: number): boolean => (colour & 0x010101) !== 0;

/** An ST's colour as this project's own pictures show it. */
export function asShownHere(colour: number): number {
  const [red, green, blue] = channelsOf(colour).map((byte) => Math.round((byte * 255) / 238));
  return packColour([red, green, blue]);
}

/** The colours of the pixels that are not ignored, from `start` to `end`. */
export function coloursIn(rgb: Uint32Array, ignored: Uint8Array, start = 0, end = rgb.length): Set<number> {
  const colours = new Set<number>();
  for (let pixel = start, last = -1; pixel < end; pixel++)
    if (rgb[pixel] !== last && !ignored[pixel]) colours.add((last = rgb[pixel]));
  return colours;
}

/** A colour that has no replacement stays. */
export function recoloured(rgb: Uint32Array, replacements: ReadonlyMap<number, number>): Uint32Array {
  if ([...replacements].every(([from, to]) => from === to)) return rgb;
  const result = new Uint32Array(rgb.length);
  for (let pixel = 0, from = -1, to = 0; pixel < rgb.length; pixel++) {
    if (rgb[pixel] !== from) to = replacements.get((from = rgb[pixel])) ?? from;
    result[pixel] = to;
  }
  return result;
}

const CGA_COLOURS = 4;

/** The first line with more colours than CGA shows at once, or -1. A program may change them between lines. */
export function crowdedLine(rgb: Uint32Array, ignored: Uint8Array, width: number, colours: number): number {
  if (colours <= CGA_COLOURS) return -1;
  for (let start = 0; start < rgb.length; start += width)
    if (coloursIn(rgb, ignored, start, start + width).size > CGA_COLOURS) return start / width;
  return -1;
}
