/** The garden front of Versailles. */
import { rect, type Point } from 'lowrez-patience/machine';
import type { Canvas } from 'lowrez-patience/toolkit';

/** Paint letters: two each for the stone and the roof, and one for the glass. */
export interface Masonry {
  readonly stone: string;
  readonly roof: string;
  readonly glass: string;
}

/** A wing of the palace: bays of tall windows, under a slate roof. */
function drawWing(
  canvas: Canvas,
  { x, y }: Point,
  bays: number,
  floors: number,
  { stone, roof, glass }: Masonry,
): void {
  const [half, height] = [(bays * 7 + 3) >> 1, floors * 10 + 2];
  canvas.shade(rect(x - half, y - height - 7, 2 * half + 1, height + 7), (left, top) => {
    const [across, down] = [left - x + half, top - y + height];
    const within = half - Math.abs(left - x);
    if (down < 0)
      return within < -down / 2 ? '.' : down === -7 ? stone[0] : across % 7 === 5 && down > -4 ? 'w' : roof[top & 1];
    if (within === 0 || down === 0) return 'k';
    if (down % 10 === 1) return stone[1];
    const [column, row] = [(across + 4) % 7, down % 10];
    const isWindow = within > 1 && column < 3 && row > 2 && row < 9 && (row > 3 || column === 1);
    return isWindow ? glass : column === 5 ? 'w' : stone[0];
  });
}

/** `step` is the middle of its foot. */
export function drawPalace(canvas: Canvas, step: Point, masonry: Masonry): void {
  drawWing(canvas, step, 25, 2, masonry);
  for (const side of [-1, 1]) drawWing(canvas, { ...step, x: step.x + side * 77 }, 3, 3, masonry);
  drawWing(canvas, step, 9, 3, masonry);
}
