/** The desert of the title, which is Pyramid's table too. */
import { rect, type Point } from '../../../../emu/video/geometry.ts';
import { blend, type Canvas } from '../../../ui/art/brush.ts';

/** Paint letters: one for a dune's crest, and a ramp for each of its sides. */
export interface Sands {
  readonly ridge: string;
  readonly sand: string;
  readonly lee: string;
}

/** `foot` is under the apex. */
export function drawStonePyramid(canvas: Canvas, foot: Point, height: number, [lit, dark]: string): void {
  const top = foot.y - height;
  canvas.shade(rect(foot.x - 2 * height, top, 4 * height, height), (x, y) => {
    const [across, depth] = [x - foot.x, y - top];
    if (Math.abs(across) > depth * 1.15) return '.';
    return across < -depth * 0.3 && across > 1 - depth * 1.15 && depth % 3 !== 0 ? lit : dark;
  });
}

/** A row of dunes, lit on the side that faces the sun. */
export function drawDunes(
  canvas: Canvas,
  { ridge, sand, lee }: Sands,
  level: number,
  span: number,
  phase: number,
): void {
  canvas.shade(rect(0, level - 5, canvas.width, 26), (x, y) => {
    const depth = y - level - Math.sin(x / span + phase) * (span / 8);
    if (depth < 0) return '.';
    if (depth < 1) return ridge;
    const crest = Math.cos((x + depth * 3 + Math.sin(depth / 3) * 6) / span + phase);
    return crest > 0.35 ? blend(lee, depth / 24, x, y) : blend(sand, depth / 20, x, y);
  });
}
