/** Which pixels of a screenshot show each pixel of the machine. */
import { HEIGHT, intersection, rect, WIDTH, type Rect, type Size } from '../../video/geometry.ts';
import type { Picture } from '../picture.ts';

export interface Layout {
  /** Where each of the machine's columns starts in the file, and then where the last one ends. */
  readonly columns: Int32Array;
  readonly rows: Int32Array;
  readonly isHatari?: boolean;
  /** The screen's edge has the border's colour, so the picture does not prove this place. */
  readonly isAssumed?: boolean;
}

export const screenOf = ({ columns, rows }: Layout): Rect => rect(0, 0, columns.length - 1, rows.length - 1);

export const windowOf = ({ columns, rows }: Layout): Rect =>
  rect(columns[0], rows[0], columns[columns.length - 1] - columns[0], rows[rows.length - 1] - rows[0]);

/** Where pixel `index` of `count` starts, once they are stretched over `length`. */
type Rule = (index: number, count: number, length: number) => number;

/** The ways in which nearest-neighbour scaling rounds. */
const RULES: readonly Rule[] = [
  // The source of each pixel is rounded down.
  (index, count, length) => Math.ceil((index * length) / count),
  // It is taken at the pixel's centre, and a tie goes either way.
  (index, count, length) => Math.ceil((index * length) / count - 0.5),
  (index, count, length) => Math.floor((index * length) / count + 0.5),
  // DOSBox repeats a line whenever it has fallen a whole one behind.
  (index, count, length) => Math.floor((index * length) / count),
  // The source is rounded to the nearest.
  (index, count, length) => Math.ceil(((index - 0.5) * length) / count),
  // The step is cut to 16.16 fixed point, from the pixel's corner or from its centre.
  (index, count, length) => Math.ceil((index * 65_536) / Math.floor((count * 65_536) / length)),
  (index, count, length) => Math.ceil((index * 65_536) / Math.floor((count * 65_536) / length) - 0.5),
  // The first and last pixels are pinned to the corners.
  (index, count, length) => Math.ceil(((index - 0.5) * (length - 1)) / (count - 1)),
];

function edges(rule: Rule, count: number, start: number, length: number, enlargement = 1): Int32Array {
  const found = new Int32Array(count + 1).fill(start);
  const follow = length % count === 0 ? RULES[0] : rule;
  for (let index = 1; index < count; index++) {
    const edge = follow(index, count, length / enlargement);
    found[index] += enlargement * Math.min(edge, length / enlargement - (count - index));
  }
  found[count] += length;
  return found;
}

/** 200 lines at the shape of a 4:3 monitor. */
export const CORRECTED_HEIGHT = 240;

/** The ways in which the screen can fill an area: one if that is a whole-number enlargement. */
export function layoutsIn(area: Rect, screen: Size = { width: WIDTH, height: HEIGHT }): Layout[] {
  if (area.width < screen.width || area.height < screen.height) return [];
  const by = (rule: Rule, enlargement?: number): Layout => ({
    columns: edges(rule, screen.width, area.x, area.width),
    rows: edges(rule, screen.height, area.y, area.height, enlargement),
  });
  const isEven = area.height % screen.height === 0;
  if (isEven && area.width % screen.width === 0) return [by(RULES[0])];
  // The shape may have been corrected first, and the result enlarged.
  const enlargement = area.height / CORRECTED_HEIGHT;
  const inTwoSteps = !isEven && enlargement > 1 && Number.isInteger(enlargement) ? RULES : [];
  return [...RULES.map((rule) => by(rule)), ...inTwoSteps.map((rule) => by(rule, enlargement))];
}

/**
 * Where an edge falls exactly on a pixel's corner or centre, floating-point error may put it a pixel late, and not at
 * every such edge. The pictures, which the screen fills, show at which.
 */
export function layoutsWithErrors(pictures: readonly Picture[]): Layout[] {
  const { width, height } = pictures[0];
  const repeats = (start: number, back: number, step: number, count: number): boolean =>
    pictures.every(({ rgb }) => {
      for (let at = start; at < start + count * step; at += step) if (rgb[at] !== rgb[at - back]) return false;
      return true;
    });
  const along = (phase: number, count: number, length: number, isRepeat: (edge: number) => boolean): Int32Array => {
    const rule: Rule = (index) => {
      const edge = (index * length) / count - phase;
      return Number.isInteger(edge) && isRepeat(edge) ? edge + 1 : Math.ceil(edge);
    };
    return edges(rule, count, 0, length);
  };
  return [0, 0.5].map((phase) => ({
    columns: along(phase, WIDTH, width, (x) => repeats(x, 1, width, height)),
    rows: along(phase, HEIGHT, height, (y) => repeats(y * width, width, 1, width)),
  }));
}

/** Not 0 for each pixel that lies in a region. */
export function maskOf({ width, height }: Size, regions: readonly Rect[]): Uint8Array {
  const mask = new Uint8Array(width * height);
  for (const region of regions) {
    const part = intersection(region, rect(0, 0, width, height));
    for (let y = part.y; y < part.y + part.height; y++)
      mask.fill(1, y * width + part.x, y * width + part.x + part.width);
  }
  return mask;
}

/**
 * The colour of each of the machine's pixels. One that is not ignored and is shown in more than one colour is passed to
 * `goesOn`, and the result is undefined unless that returns true.
 */
export function sample(
  { rgb, width: stride }: Picture,
  layout: Layout,
  ignored: Uint8Array,
  goesOn?: (pixel: number, fileX: number, fileY: number) => boolean,
): Uint32Array | undefined {
  const { columns, rows } = layout;
  const { width, height } = screenOf(layout);
  const [left, right] = [columns[0], columns[width]];
  const columnAt = new Uint16Array(right);
  for (let x = 0; x < width; x++) columnAt.fill(x, columns[x], columns[x + 1]);
  const colours = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    const line = y * width;
    for (let x = 0, start = rows[y] * stride; x < width; x++) colours[line + x] = rgb[start + columns[x]];
    for (let fileY = rows[y]; fileY < rows[y + 1]; fileY++) {
      for (let fileX = left, start = fileY * stride; fileX < right; fileX++) {
        const pixel = line + columnAt[fileX];
        if (rgb[start + fileX] !== colours[pixel] && !ignored[pixel] && !goesOn?.(pixel, fileX, fileY))
          return undefined;
      }
    }
  }
  return colours;
}
