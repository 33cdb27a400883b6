import { clamp, HEIGHT } from '../../../emu/video/geometry.ts';
import type { Rasters } from '../../../emu/video/rasters.ts';
import { shadedPalette, type Paints, type Shades } from '../paints.ts';

/** Red, green and blue step at different places, and odd lines a little before even ones, which hides the bands. */
const ROUNDING = [
  [0.2, 0.5, 0.35],
  [0.55, 0.85, 0.7],
];

/** The ST colour of a line, among colours laid out `0xRGB` that are given for some lines. */
export function gradient(stops: Readonly<Record<number, number>>, line: number): number {
  const lines = Object.keys(stops).map(Number);
  const from = lines.findLast((stop) => stop <= line) ?? lines[0];
  const to = lines.find((stop) => stop > line) ?? from;
  const share = to === from ? 0 : clamp((line - from) / (to - from), 0, 1);
  return [8, 4, 0].reduce((word, shift, part) => {
    const [first, second] = [(stops[from] >> shift) & 7, (stops[to] >> shift) & 7];
    return word | (Math.floor(first + (second - first) * share + ROUNDING[line & 1][part]) << shift);
  }, 0);
}

/** Rasters that give some paints another colour on each scanline. Only the ST has them. */
export const shadedRasters = (paints: Paints, shadesAt: (line: number) => Shades): Rasters | undefined =>
  paints.palette.machine === 'st'
    ? Array.from({ length: HEIGHT }, (_, line) => shadedPalette(paints, shadesAt(line)))
    : undefined;
