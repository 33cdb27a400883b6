/** Lines drawn with a shaped nib, for the titles of Spider and Mariant. */
import { rect, Surface, type Point } from 'lowrez-patience/machine';

/** The pixels along a path such as `0,0 ~5,0 5,5 5,9`. The line bends towards a point that has a tilde. */
export function pointsAlong(path: string, scale = 1): Point[] {
  const corners = path.split(' ').map((text) => {
    const [x, y] = text.replace('~', '').split(',').map(Number);
    return { x: x * scale, y: y * scale, bends: text.startsWith('~') };
  });
  const points = corners.flatMap((to, index) => {
    if (index === 0 || to.bends) return [];
    const pull = corners[index - 1];
    const from = pull.bends ? corners[index - 2] : pull;
    const steps =
      2 * Math.ceil(Math.hypot(pull.x - from.x, pull.y - from.y) + Math.hypot(to.x - pull.x, to.y - pull.y));
    return Array.from({ length: steps + 1 }, (_, step) => {
      const way = step / steps;
      const along = (axis: 'x' | 'y'): number =>
        Math.round((1 - way) ** 2 * from[axis] + 2 * way * (1 - way) * pull[axis] + way ** 2 * to[axis]);
      return { x: along('x'), y: along('y') };
    });
  });
  return points.filter(({ x, y }, index) => x !== points[index - 1]?.x || y !== points[index - 1].y);
}

/** Strokes made with one nib, which is a line `thickness` thick from the path to `across` and `down` of it. */
export interface Penning {
  readonly nib: readonly [across: number, down: number, thickness: number];
  readonly paths: readonly string[];
}

/** A drawing for `raisedWord`. */
export function lettering(pennings: readonly Penning[], scale: number): string {
  const sheet = new Surface(320, 80);
  let [width, height] = [0, 0];
  for (const { nib, paths } of pennings) {
    const thickness = Math.max(1, Math.round(nib[2] * scale));
    const edge = nib[0] > 0 ? pointsAlong(`0,0 ${nib[0]},${nib[1]}`, scale) : [{ x: 0, y: 0 }];
    for (const point of paths.flatMap((path) => pointsAlong(path, scale))) {
      for (const { x, y } of edge) {
        sheet.fill(rect(point.x + x, point.y + y, thickness, thickness), 0);
        width = Math.max(width, point.x + x + thickness);
        height = Math.max(height, point.y + y + thickness);
      }
    }
  }
  const rowAt = (y: number): string =>
    Array.from({ length: width }, (_, x) => (sheet.pixels[y * sheet.width + x] === 0 ? '#' : '.')).join('');
  return Array.from({ length: height }, (_, y) => rowAt(y)).join(' ');
}
