import type { Model } from '../machines/model.ts';
import type { Point } from '../video/geometry.ts';
import { nearestColour, type Palette } from '../video/palette.ts';
import type { Sprite } from '../video/sprite.ts';

const SIZE = 16;
const LEFTMOST = 0x8000;

export interface PointerShape {
  readonly hotSpot: Point;
  /** Up to 16×16: `#` black, `o` white, `.` transparent, `x` inverted. GEM cannot invert, and shows `x` as black. */
  readonly drawing: string;
}

/** Sixteen words with a bit set for each pixel that is one of `characters`. */
function planeOf({ drawing }: PointerShape, characters: string): number[] {
  const rows = drawing.trim().split(/\s+/);
  return Array.from({ length: SIZE }, (_, y) =>
    [...(rows[y] ?? '')].reduce((word, pixel, x) => (characters.includes(pixel) ? word | (LEFTMOST >> x) : word), 0),
  );
}

type Combine = (pixel: number, bit: number, row: number) => number;

/** GEM paints the mask in one pen, then the data in another. */
function maskAndData(shape: PointerShape, palette: Palette): Combine {
  const mask = planeOf(shape, '#ox');
  const data = planeOf(shape, '#x');
  const maskPen = nearestColour(palette, [255, 255, 255]);
  const dataPen = nearestColour(palette, [0, 0, 0]);
  return (pixel, bit, row) => (data[row] & bit ? dataPen : mask[row] & bit ? maskPen : pixel);
}

/** A DOS mouse driver ANDs the screen with one mask, then XORs it with another. */
function andThenXor(shape: PointerShape, palette: Palette): Combine {
  const and = planeOf(shape, '#o').map((word) => ~word);
  const xor = planeOf(shape, 'ox');
  const allBits = palette.colours.length - 1;
  return (pixel, bit, row) => (and[row] & bit ? pixel : 0) ^ (xor[row] & bit ? allBits : 0);
}

/** Draws the pointer into a frame's pixels, with its hot spot at the point. */
export function drawPointer(
  { width, height, pixels }: Sprite,
  model: Model,
  palette: Palette,
  shape: PointerShape,
  at: Point,
): void {
  const combine = (model.system === 'gem' ? maskAndData : andThenXor)(shape, palette);
  for (let row = 0; row < SIZE; row++) {
    for (let column = 0; column < SIZE; column++) {
      const x = at.x - shape.hotSpot.x + column;
      const y = at.y - shape.hotSpot.y + row;
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      pixels[y * width + x] = combine(pixels[y * width + x], LEFTMOST >> column, row);
    }
  }
}
