/** Circles and polygons as runs of pixels, a row at a time. */
import type { Point } from './geometry.ts';

/** The first pixel of a run and the one after its last. */
export type Run = readonly [left: number, right: number];

/** The pixels of one row whose centres are less than half a pixel outside the radius. */
export function circleRun(centre: Point, radius: number, y: number): Run | undefined {
  const square = radius * (radius + 1) - (y - centre.y) ** 2;
  if (radius < 0 || square < 0) return undefined;
  const reach = Math.floor(Math.sqrt(square));
  return [centre.x - reach, centre.x + reach + 1];
}

/** The pixels of one row whose centres are inside the polygon, by the even-odd rule. */
export function polygonRuns(corners: readonly Point[], y: number): Run[] {
  const crossings = corners
    .flatMap((from, index) => {
      const to = corners[(index + 1) % corners.length];
      return from.y <= y === to.y <= y ? [] : [from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y)];
    })
    .sort((first, second) => first - second);
  return crossings.flatMap((x, index): Run[] =>
    index % 2 === 0 ? [[Math.ceil(x), Math.floor(crossings[index + 1]) + 1]] : [],
  );
}
