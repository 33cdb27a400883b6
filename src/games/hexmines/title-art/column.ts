import { rect, type Point } from 'lowrez-patience/machine';
import { blend, type Canvas } from 'lowrez-patience/toolkit';

export const COLUMN = { pitch: 30, step: 11, tip: 4 };

/** A six-sided column of basalt. The paint letters are its top, its rim, and its lit and shaded sides. */
export function drawColumn(canvas: Canvas, { x, y }: Point, [top, rim, lit, shaded]: string): void {
  const { pitch, step, tip } = COLUMN;
  const half = pitch / 2;
  canvas.shade(rect(x - half, y - 8, pitch + 1, 40), (across, down) => {
    const aside = Math.abs(across - x);
    const slope = Math.round((aside * tip) / half);
    const [back, front] = [y - 8 + slope, y - 8 + step + tip - slope];
    if (down < back || down > front + 22) return '.';
    if (aside === half || down === back) return 'k';
    if (down < front) return down === back + 1 || across === x - half + 1 ? rim : top;
    if (across === x) return 'k';
    return across < x
      ? blend(lit + lit + shaded, (down - front) / 22, across, down)
      : blend(lit + shaded, 0.5 + (down - front) / 20, across, down);
  });
}
