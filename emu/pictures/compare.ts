import { intersection, rect, type Rect, type Size } from '../video/geometry.ts';
import type { Rgb } from '../video/palette.ts';
import { PictureError, wordsOf, type Picture } from './picture.ts';
import { encodePng } from './png.ts';
import { paletteChanges, type PaletteChange } from './recolouring.ts';
import { isMultipleOf, resized } from './scale.ts';

export type { PaletteChange } from './recolouring.ts';

export interface Difference {
  /** How many pixels differ in colour. The pictures match if this is 0. */
  readonly pixels: number;
  /** The smallest rectangle that holds them. */
  readonly box: Rect | null;
  readonly kind: 'none' | 'palette' | 'drawing' | 'both';
  readonly paletteChanges: readonly PaletteChange[];
  /** How many of the differing pixels the palette changes do not explain. */
  readonly redrawn: number;
}

const MARK = { same: 0, ignored: 1, recoloured: 2, redrawn: 3 } as const;

interface Marked extends Size {
  /** One `MARK` for each pixel. */
  readonly marks: Uint8Array;
  readonly changes: readonly PaletteChange[];
  /** The first and the last marked pixel. The last is less than the first if there is none. */
  readonly first: number;
  readonly last: number;
}

/** An enlargement that could not be reduced is compared in full. Each block with a change counts as one pixel. */
function sizesOf(expected: Size, actual: Size): { small: Size; large: Size } {
  if (isMultipleOf(actual, expected)) return { small: expected, large: actual };
  if (isMultipleOf(expected, actual)) return { small: actual, large: expected };
  throw new PictureError(
    `The pictures are ${expected.width}×${expected.height} and ${actual.width}×${actual.height}, ` +
      'and neither is a whole-number enlargement of the other.',
  );
}

/** Not 0 for each pixel in one of the regions. */
export function ignoredMarks({ width, height }: Size, ignored: readonly Rect[], across = 1, down = 1): Uint8Array {
  const marks = new Uint8Array(width * height);
  for (const area of ignored) {
    const scaled = rect(area.x * across, area.y * down, area.width * across, area.height * down);
    const part = intersection(scaled, rect(0, 0, width, height));
    for (let y = part.y; y < part.y + part.height; y++) {
      marks.fill(MARK.ignored, y * width + part.x, y * width + part.x + part.width);
    }
  }
  return marks;
}

function mark(expected: Picture, actual: Picture, ignored: readonly Rect[]): Marked {
  const { small, large } = sizesOf(expected, actual);
  const [across, down] = [large.width / small.width, large.height / small.height];
  const [before, after] = [resized(expected, large), resized(actual, large)];
  const skipped = ignoredMarks(large, ignored, across, down);
  const { changes, explains } = paletteChanges(before, after, skipped);
  const marks = ignoredMarks(small, ignored);
  const old = before.rgb;
  const fresh = after.rgb;
  let first = marks.length;
  let last = -1;
  for (let pixel = 0; pixel < skipped.length; pixel++) {
    if (old[pixel] === fresh[pixel] || skipped[pixel]) continue;
    const block = Math.floor(pixel / large.width / down) * small.width + Math.floor((pixel % large.width) / across);
    marks[block] = Math.max(marks[block], explains(pixel) ? MARK.recoloured : MARK.redrawn);
    first = Math.min(first, block);
    last = Math.max(last, block);
  }
  return { width: small.width, height: small.height, marks, changes, first, last };
}

/** The usual outcome of a test, so it is worth finding quickly: four pixels at a time, and without their colours. */
function sameIndices(expected: Picture, actual: Picture): boolean {
  const [before, after] = [expected.indexed, actual.indexed];
  if (!before || !after || expected.width !== actual.width || expected.height !== actual.height) return false;
  const { length } = before.pixels;
  if (length % 4 !== 0 || before.palette.some((colour, entry) => colour !== after.palette[entry])) return false;
  const [old, fresh] = [wordsOf(before.pixels), wordsOf(after.pixels)];
  for (let at = 0; at < old.length; at++) if (old[at] !== fresh[at]) return false;
  return true;
}

const NO_DIFFERENCE: Difference = { pixels: 0, box: null, kind: 'none', paletteChanges: [], redrawn: 0 };

/** Compares colours exactly. Pictures that look the same match, whatever the order of their palettes. */
export function comparePictures(expected: Picture, actual: Picture, ignored: readonly Rect[] = []): Difference {
  if (sameIndices(expected, actual)) return NO_DIFFERENCE;
  const { width, height, marks, changes, first, last } = mark(expected, actual, ignored);
  let [pixels, redrawn, left, top, right, bottom] = [0, 0, width, height, 0, 0];
  for (let y = Math.floor(first / width); y * width <= last; y++) {
    for (let x = 0; x < width; x++) {
      const found = marks[y * width + x];
      if (found < MARK.recoloured) continue;
      pixels++;
      if (found === MARK.redrawn) redrawn++;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  if (pixels === 0) return NO_DIFFERENCE;
  const kind = changes.length === 0 ? 'drawing' : redrawn === 0 ? 'palette' : 'both';
  return { pixels, box: rect(left, top, right - left + 1, bottom - top + 1), kind, paletteChanges: changes, redrawn };
}

const MOST_CHANGES_NAMED = 16;

/** As in CSS, so with the opacity last if there is any to tell. */
export function colourName(colour: number): string {
  const hex = (value: number, digits: number): string => value.toString(16).padStart(digits, '0');
  return `#${hex(colour & 0xffffff, 6)}${colour >>> 24 ? hex(~colour >>> 24, 2) : ''}`;
}

export function describeDifference({ pixels, box, kind, paletteChanges: changes, redrawn }: Difference): string {
  if (!box) return 'The pictures are the same.';
  const extent =
    pixels === 1
      ? `1 pixel differs, at (${box.x}, ${box.y})`
      : `${pixels} pixels differ, within ${box.width}×${box.height} at (${box.x}, ${box.y})`;
  if (kind === 'drawing') return `${extent}: the drawing changed.`;
  const named = changes
    .slice(0, MOST_CHANGES_NAMED)
    .map(
      ({ entry, from, to }) =>
        `${entry === null ? '' : `entry ${entry} from `}${colourName(from)} to ${colourName(to)}`,
    );
  if (changes.length > named.length) named.push(`and ${changes.length - named.length} more`);
  const drawing = kind === 'both' ? `, and the drawing changed in ${redrawn} of them` : '';
  return `${extent}: the palette changed (${named.join(', ')})${drawing}.`;
}

const GREYS = 8;
const HALO_RADIUS = 3;
const DIFF = { ignored: GREYS, recoloured: GREYS + 1, redrawn: GREYS + 2, halo: GREYS + 3 };
const DIFF_COLOURS: readonly Rgb[] = [
  ...Array.from({ length: GREYS }, (_, grey): Rgb => [16 + 12 * grey, 16 + 12 * grey, 16 + 12 * grey]),
  [40, 80, 160],
  [255, 200, 0],
  [255, 64, 255],
  [88, 0, 88],
];

function greyOf(colour: number): number {
  const brightness = 0.3 * ((colour >> 16) & 0xff) + 0.59 * ((colour >> 8) & 0xff) + 0.11 * (colour & 0xff);
  return Math.floor((brightness * GREYS) / 256);
}

/**
 * A PNG of the actual picture in dim grey, with redrawn pixels in magenta, recoloured ones in amber and ignored areas
 * hatched in blue. A dark halo round the redrawn pixels makes even a single one easy to find.
 */
export function diffPicture(expected: Picture, actual: Picture, ignored: readonly Rect[] = []): Uint8Array {
  const marked = mark(expected, actual, ignored);
  const { width, height, marks, first, last } = marked;
  const { rgb } = resized(actual, marked);
  const shown = new Uint8Array(marks.length);
  for (let pixel = 0; pixel < marks.length; pixel++) {
    const found = marks[pixel];
    if (found === MARK.recoloured) shown[pixel] = DIFF.recoloured;
    else if (found === MARK.ignored && ((pixel % width) + Math.floor(pixel / width)) % 4 === 0)
      shown[pixel] = DIFF.ignored;
    else shown[pixel] = greyOf(rgb[pixel]);
  }
  for (let pixel = first; pixel <= last; pixel++) {
    if (marks[pixel] !== MARK.redrawn) continue;
    const x = pixel % width;
    const y = Math.floor(pixel / width);
    for (let row = Math.max(0, y - HALO_RADIUS); row <= Math.min(height - 1, y + HALO_RADIUS); row++) {
      for (let column = Math.max(0, x - HALO_RADIUS); column <= Math.min(width - 1, x + HALO_RADIUS); column++)
        shown[row * width + column] = DIFF.halo;
    }
  }
  for (let pixel = first; pixel <= last; pixel++) if (marks[pixel] === MARK.redrawn) shown[pixel] = DIFF.redrawn;
  return encodePng(marked, shown, DIFF_COLOURS);
}
