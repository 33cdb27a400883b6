/** Where the screen can lie in a border whose widths are not known. */
import { centredIn, clamp, HEIGHT, rect, WIDTH, type Rect, type Size } from '../../video/geometry.ts';
import type { Picture } from '../picture.ts';
import { CORRECTED_HEIGHT } from './layout.ts';

/** The smallest rectangle round all that differs from the border, in any of the pictures. Undefined if nothing does. */
function boxOf(
  pictures: readonly Picture[],
  borderAt: (picture: Picture, y: number) => number,
  heightOf: (picture: Picture) => number,
): Rect | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const picture of pictures) {
    const { width, rgb } = picture;
    for (let y = 0, height = heightOf(picture); y < height; y++) {
      const border = borderAt(picture, y);
      let [first, last] = [0, width];
      while (first < last && rgb[y * width + first] === border) first++;
      while (first < last && rgb[y * width + last - 1] === border) last--;
      if (first === last) continue;
      [left, right] = [Math.min(left, first), Math.max(right, last)];
      [top, bottom] = [Math.min(top, y), Math.max(bottom, y + 1)];
    }
  }
  return right === 0 ? undefined : rect(left, top, right - left, bottom - top);
}

/** What lies within a border of one colour. That is the last pixel's, since a window often covers the first. */
export const contentOf = (pictures: readonly Picture[]): Rect | undefined =>
  boxOf(
    pictures,
    ({ rgb }) => rgb[rgb.length - 1],
    ({ height }) => height,
  );

function heightAboveBar({ width, height, rgb }: Picture): number {
  const bar = rgb[(height - 1) * width];
  let above = height;
  while (bar !== rgb[0] && rgb[(above - 1) * width] === bar) above--;
  return above;
}

/** What lies within a border that may be striped, and may have a status bar under it. */
export const contentInStripes = (pictures: readonly Picture[]): Rect | undefined =>
  boxOf(pictures, ({ width, rgb }, y) => rgb[y * width], heightAboveBar);

/** Whether content of this size must be the whole screen, so that it proves the screen's place. */
export function isWholeScreen({ width, height }: Size): boolean {
  const [across, down] = [width / WIDTH, height / HEIGHT];
  if (!Number.isInteger(across)) return false;
  return height === across * CORRECTED_HEIGHT || (Number.isInteger(down) && down <= 2 * across && across <= 2 * down);
}

/** A border is smaller than the screen. This keeps a box on a blank screen from being taken for a screen. */
export const fillsMostOf = (picture: Size, { width, height }: Size): boolean =>
  2 * width > picture.width && 2 * height > picture.height;

/** The sizes that the screen can have within a border, largest first. */
export function screenSizes(picture: Size): Size[] {
  const most = Math.floor(picture.width / WIDTH);
  return Array.from({ length: most }, (_, step) => most - step)
    .flatMap((across) =>
      [across * HEIGHT, (across * HEIGHT) / 2, across * CORRECTED_HEIGHT].map((height) => ({
        width: across * WIDTH,
        height,
      })),
    )
    .filter((size) => isWholeScreen(size) && size.height <= picture.height && fillsMostOf(picture, size));
}

export const middleOf = ({ width, height }: Size, screen: Size): Rect => centredIn(rect(0, 0, width, height), screen);

export const holds = (window: Rect, content: Rect | undefined): boolean =>
  !content ||
  (content.x >= window.x &&
    content.y >= window.y &&
    content.x + content.width <= window.x + window.width &&
    content.y + content.height <= window.y + window.height);

/** The place nearest the middle that holds the content and is in step with its pixels. */
export function nearestToMiddle(picture: Size, screen: Size, content: Rect): Rect {
  const middle = middleOf(picture, screen);
  const place = (wanted: number, start: number, spare: number, step: number): number =>
    start - step * clamp(Math.floor((start - wanted) / step), 0, Math.max(0, Math.floor(spare / step)));
  return rect(
    place(middle.x, content.x, screen.width - content.width, screen.width / WIDTH),
    place(middle.y, content.y, screen.height - content.height, Math.floor(screen.height / HEIGHT)),
    screen.width,
    screen.height,
  );
}
