import { intersection, rect, type Rect } from '../../../../emu/video/geometry.ts';

/** A thinner piece cannot be aimed at. */
const THINNEST = 3;

export const sizeOf = (area: Rect | undefined): number => (area ? area.width * area.height : 0);

export const largest = (areas: readonly (Rect | undefined)[]): Rect | undefined =>
  areas.toSorted((first, second) => sizeOf(second) - sizeOf(first)).at(0);

/** The largest rectangle of an area that none of the covers hides. */
export function uncovered(area: Rect, [cover, ...others]: readonly Rect[]): Rect | undefined {
  const { x, y, width, height } = area;
  if (width < THINNEST || height < THINNEST) return undefined;
  if (!cover) return rect(x, y, width, height);
  const hidden = intersection(area, cover);
  if (hidden.width === 0 || hidden.height === 0) return uncovered(area, others);
  const [right, bottom] = [hidden.x + hidden.width, hidden.y + hidden.height];
  const sides = [
    rect(x, y, width, hidden.y - y),
    rect(x, bottom, width, y + height - bottom),
    rect(x, y, hidden.x - x, height),
    rect(right, y, x + width - right, height),
  ];
  return largest(sides.map((side) => uncovered(side, others)));
}
