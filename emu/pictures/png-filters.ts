/** Undoes the filters that a PNG puts on each row. */
import type { Size } from '../video/geometry.ts';
import { viewOf } from './picture.ts';

const [NONE, SUB, UP, AVERAGE, PAETH] = [0, 1, 2, 3, 4];

function paeth(left: number, above: number, corner: number): number {
  const fromLeft = Math.abs(above - corner);
  const fromAbove = Math.abs(left - corner);
  const fromCorner = Math.abs(left + above - 2 * corner);
  return fromLeft <= fromAbove && fromLeft <= fromCorner ? left : fromAbove <= fromCorner ? above : corner;
}

/** One row of any kind of PNG, in place. */
export function unfilter(filter: number, row: Uint8Array, previous: Uint8Array, pixelBytes: number): void {
  if (filter === NONE) return;
  for (let at = 0; at < row.length; at++) {
    const left = at < pixelBytes ? 0 : row[at - pixelBytes];
    if (filter === SUB) row[at] += left;
    else if (filter === UP) row[at] += previous[at];
    else if (filter === AVERAGE) row[at] += (left + previous[at]) >> 1;
    else row[at] += paeth(left, previous[at], at < pixelBytes ? 0 : previous[at - pixelBytes]);
  }
}

// The rest works on a whole pixel at a time, as the four bytes of one integer.

const addBytes = (first: number, second: number): number =>
  ((first & 0x7f7f7f7f) + (second & 0x7f7f7f7f)) ^ ((first ^ second) & ~0x7f7f7f7f);

const averageBytes = (first: number, second: number): number =>
  ((first & second) + (((first ^ second) >>> 1) & 0x7f7f7f7f)) | 0;

function paethBytes(left: number, above: number, corner: number): number {
  let chosen = 0;
  for (let shift = 0; shift < 32; shift += 8)
    chosen |= paeth((left >> shift) & 0xff, (above >> shift) & 0xff, (corner >> shift) & 0xff) << shift;
  return chosen;
}

/** The picture being read. Its pixels hold opacity, which the filters work on, XORed with `flip`. */
interface Reading {
  readonly bytes: DataView;
  readonly pixels: Int32Array;
  readonly width: number;
  readonly channels: number;
  readonly flip: number;
}

/** Reads the pixels from `pixel` up to `end`, whose bytes start at `at`. `left` is the pixel before, and the one above that. */
type RowReader = (reading: Reading, at: number, pixel: number, end: number, left: number) => void;

/** A pixel's bytes as `0xAARRGGBB`. With three channels the byte before it is read too, and there always is one. */
function storedAt(bytes: DataView, at: number, channels: number): number {
  const word = bytes.getInt32(at + channels - 4);
  return channels === 3 ? word & 0xffffff : (word >>> 8) | (word << 24);
}

// A function for each filter, so that each is compiled whole as soon as it is hot.

const readNone: RowReader = ({ bytes, pixels, channels, flip }, at, pixel, end) => {
  for (; pixel < end; pixel++, at += channels) pixels[pixel] = storedAt(bytes, at, channels) ^ flip;
};

const readSub: RowReader = ({ bytes, pixels, channels, flip }, at, pixel, end, left) => {
  for (; pixel < end; pixel++, at += channels) {
    left = addBytes(left, storedAt(bytes, at, channels));
    pixels[pixel] = left ^ flip;
  }
};

const readUp: RowReader = ({ bytes, pixels, width, channels, flip }, at, pixel, end) => {
  for (; pixel < end; pixel++, at += channels)
    pixels[pixel] = addBytes(pixels[pixel - width] ^ flip, storedAt(bytes, at, channels)) ^ flip;
};

const readAverage: RowReader = ({ bytes, pixels, width, channels, flip }, at, pixel, end, left) => {
  for (; pixel < end; pixel++, at += channels) {
    left = addBytes(averageBytes(left, pixels[pixel - width] ^ flip), storedAt(bytes, at, channels));
    pixels[pixel] = left ^ flip;
  }
};

const readPaeth: RowReader = ({ bytes, pixels, width, channels, flip }, at, pixel, end, left) => {
  for (let corner = left; pixel < end; pixel++, at += channels) {
    const above = pixels[pixel - width] ^ flip;
    const stored = storedAt(bytes, at, channels);
    if (above !== corner) left = left === corner ? above : paethBytes(left, above, corner);
    if (stored !== 0) left = addBytes(left, stored);
    pixels[pixel] = left ^ flip;
    corner = above;
  }
};

const READERS = [readNone, readSub, readUp, readAverage, readPaeth];

/** How many whole pixels at the start of a row are stored as zeros, or a few less. */
function leadingZeros({ bytes, width, channels }: Reading, start: number): number {
  const last = start + width * channels - 8;
  let at = start;
  while (at <= last && (bytes.getInt32(at, true) | bytes.getInt32(at + 4, true)) === 0) at += 8;
  return Math.floor((at - start) / channels);
}

function readRow(reading: Reading, y: number): void {
  const { bytes, pixels, width, channels, flip } = reading;
  const start = y * (width * channels + 1) + 1;
  const first = y * width;
  const filter = bytes.getUint8(start - 1);
  // Until the first byte that is not zero, these two repeat the row above, as half the rows of a doubled picture do.
  const copied = filter === UP || filter === PAETH ? leadingZeros(reading, start) : 0;
  if (copied > 0) pixels.copyWithin(first, first - width, first - width + copied);
  const left = copied > 0 ? pixels[first + copied - 1] ^ flip : 0;
  READERS[filter](reading, start + copied * channels, first + copied, first + width, left);
}

/** The usual screenshot, 8-bit RGB or RGBA and not interlaced, as the `rgb` of a picture. */
export function unfilterTrueColour(rows: Uint8Array, { width, height }: Size, channels: number): Uint32Array {
  const pixels = new Int32Array(width * height);
  const reading = { bytes: viewOf(rows), pixels, width, channels, flip: channels === 4 ? 0xff << 24 : 0 };
  // The top row has none above it to read.
  unfilter(rows[0], rows.subarray(1, 1 + width * channels), new Uint8Array(width * channels), channels);
  rows[0] = NONE;
  for (let y = 0; y < height; y++) readRow(reading, y);
  return new Uint32Array(pixels.buffer);
}
