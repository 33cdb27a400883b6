/** Hatari's screenshots, in which the screen's place follows from their size. */
import { HEIGHT, rect, WIDTH, type Rect } from '../../video/geometry.ts';
import type { Picture } from '../picture.ts';

/** In the machine's pixels. Hatari narrows the borders to fit `--max-width` and `--max-height`. */
const SIDES = [0, 16, 32, 48];
const MOST_ABOVE = 29;
const MOST_BELOW = 47;
/** The status bar's height in the file, at each zoom. */
const BAR_HEIGHTS = [0, 20, 36];
const BAR_GREY = 0xc0c0c0;
/** The light that shows disk activity when there is no status bar is lower than this. */
const MOST_LINES_DRAWN_ON = 8;

export interface HatariFrame {
  readonly window: Rect;
  /** The picture without its status bar. */
  readonly height: number;
  /** Otherwise the size is one that other emulators use too. */
  readonly isCertain: boolean;
}

function hasBar({ width, height, rgb }: Picture, barHeight: number): boolean {
  const isGrey = (top: number, rows: number): boolean => {
    let greys = 0;
    for (let at = top * width; at < (top + rows) * width; at++) if (rgb[at] === BAR_GREY) greys++;
    return greys > (rows * width) / 2;
  };
  const top = height - barHeight;
  return isGrey(top, 1) && !isGrey(top - 1, 1) && isGrey(top, barHeight);
}

export function hatariFrame(picture: Picture): HatariFrame | undefined {
  const zoom = picture.width >= 2 * WIDTH ? 2 : 1;
  const side = (picture.width / zoom - WIDTH) / 2;
  if (!SIDES.includes(side)) return undefined;
  const usualHeight = zoom * (side === 0 ? HEIGHT : MOST_ABOVE + HEIGHT + MOST_BELOW);
  const isUsualWidth = side === 0 || side === SIDES.at(-1);
  const bar = BAR_HEIGHTS[zoom];
  const showsBar = (isUsualWidth && picture.height === usualHeight + bar) || hasBar(picture, bar);
  const height = picture.height - (showsBar ? bar : 0);
  const spare = height / zoom - HEIGHT;
  if (!Number.isInteger(spare) || spare < 0 || spare > MOST_ABOVE + MOST_BELOW) return undefined;
  return {
    window: rect(zoom * side, zoom * Math.min(MOST_ABOVE, spare >> 1), zoom * WIDTH, zoom * HEIGHT),
    height,
    isCertain: showsBar || (side > 0 && isUsualWidth && height === usualHeight),
  };
}

/** Changing the border's colour leaves stripes. Only something drawn there gives way to the colour before it. */
function returnsToAColour(rgb: Uint32Array, start: number, end: number): boolean {
  let left: number[] | undefined;
  for (let at = start + 1; at < end; at++) {
    if (rgb[at] === rgb[at - 1]) continue;
    if (left?.includes(rgb[at])) return true;
    (left ??= []).push(rgb[at - 1]);
  }
  return false;
}

/** Whether the program has opened a border and drawn there. */
export function isOverscanned({ width, rgb }: Picture, { window, height }: HatariFrame): boolean {
  let rows = 0;
  for (let y = 0; y < height; y++) {
    const [start, end] = [y * width, (y + 1) * width];
    const isBeside = y >= window.y && y < window.y + window.height;
    const isDrawnOn = isBeside
      ? returnsToAColour(rgb, start, start + window.x) || returnsToAColour(rgb, end - window.x, end)
      : returnsToAColour(rgb, start, end);
    if (isDrawnOn) rows++;
  }
  return rows > (MOST_LINES_DRAWN_ON * window.height) / HEIGHT;
}
