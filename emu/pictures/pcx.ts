import type { Frame } from '../video/frame.ts';
import { HEIGHT, WIDTH } from '../video/geometry.ts';
import { RGBI } from '../video/palette.ts';
import { flattened } from '../video/rasters.ts';
import {
  checkSize,
  indexedPicture,
  packColour,
  packedValue,
  PictureError,
  readPalette,
  viewOf,
  type Picture,
} from './picture.ts';

const HEADER = {
  version: 1,
  encoding: 2,
  depth: 3,
  left: 4,
  top: 6,
  right: 8,
  bottom: 10,
  resolution: 12,
  palette: 16,
  planes: 65,
  planeBytes: 66,
  paletteKind: 68,
  end: 128,
};
const SIGNATURE = 0x0a;
const NEWEST_VERSION = 5;
const VERSIONS_WITHOUT_PALETTE = [0, 3];
const RUN = 0xc0;
const LONGEST_RUN = 63;
/** A 256-colour file ends with this byte and then its palette. */
const PALETTE_MARK = 0x0c;
const TRAILER_BYTES = 1 + 256 * 3;
/** Writers round a plane's row up to a whole word, or at most to a few. */
const MOST_PADDING = 16;

function compress(row: Uint8Array, output: number[]): void {
  for (let start = 0, end = 1; start < row.length; start = end++) {
    while (end - start < LONGEST_RUN && row[end] === row[start]) end++;
    if (end - start > 1 || row[start] >= RUN) output.push(RUN + end - start);
    output.push(row[start]);
  }
}

/**
 * One palette is written as four one-bit planes on every machine: programs agree about that layout's palette, but not
 * about CGA's. Rasters need a byte for each pixel, and beyond 256 colours a plane each for red, green and blue.
 */
export function encodePcx(frame: Frame): Uint8Array {
  const { pixels, colours } = flattened(frame);
  const isTrueColour = colours.length > 256;
  const [depth, planes] = frame.rasters ? [8, isTrueColour ? 3 : 1] : [1, 4];
  const row = new Uint8Array((WIDTH * depth) / 8);
  const header = new Uint8Array(HEADER.end);
  const view = viewOf(header);
  header.set([SIGNATURE, NEWEST_VERSION, 1, depth]);
  view.setUint16(HEADER.right, WIDTH - 1, true);
  view.setUint16(HEADER.bottom, HEIGHT - 1, true);
  view.setUint16(HEADER.resolution, WIDTH, true);
  view.setUint16(HEADER.resolution + 2, HEIGHT, true);
  header.set(colours.slice(0, 16).flat(), HEADER.palette);
  header[HEADER.planes] = planes;
  view.setUint16(HEADER.planeBytes, row.length, true);
  header[HEADER.paletteKind] = 1;

  const output = [...header];
  for (let y = 0; y < HEIGHT; y++) {
    for (let plane = 0; plane < planes; plane++) {
      row.fill(0);
      for (let x = 0; x < WIDTH; x++) {
        const entry = pixels[y * WIDTH + x];
        if (depth === 1) row[x >> 3] |= ((entry >> plane) & 1) << (7 - (x & 7));
        else row[x] = isTrueColour ? colours[entry][plane] : entry;
      }
      compress(row, output);
    }
  }
  if (planes === 1) output.push(PALETTE_MARK, ...colours.flat(), ...new Uint8Array(3 * (256 - colours.length)));
  return Uint8Array.from(output);
}

export const looksLikePcx = (bytes: Uint8Array): boolean =>
  bytes[0] === SIGNATURE && bytes[HEADER.version] <= NEWEST_VERSION && bytes[HEADER.encoding] <= 1;

const cutShort = (): PictureError => new PictureError('This PCX is cut short.');

/** Returns the rows of every plane, and the rest of the file. */
function expand(bytes: Uint8Array, length: number): { rows: Uint8Array; rest: Uint8Array } {
  const compressed = bytes[HEADER.encoding] === 1;
  const rows = new Uint8Array(length);
  let from = HEADER.end;
  for (let to = 0; to < length;) {
    const count = compressed && bytes[from] >= RUN ? bytes[from++] - RUN : 1;
    if (from >= bytes.length) throw cutShort();
    const value = bytes[from++];
    for (const end = Math.min(to + count, length); to < end; to++) rows[to] = value;
  }
  return { rows, rest: bytes.subarray(from) };
}

function paletteOf(bytes: Uint8Array, rest: Uint8Array, bits: number): number[] {
  if (bits === 8) {
    // The palette follows the pixels. A file may be padded after it, or less often before.
    if (rest[0] === PALETTE_MARK && rest.length >= TRAILER_BYTES) return readPalette(rest.subarray(1, TRAILER_BYTES));
    if (rest.at(-TRAILER_BYTES) === PALETTE_MARK) return readPalette(rest.subarray(1 - TRAILER_BYTES));
    throw new PictureError('This PCX is cut short: the palette at its end is missing.');
  }
  const stated = readPalette(bytes.subarray(HEADER.palette, HEADER.palette + (3 << bits)));
  const unstated = VERSIONS_WITHOUT_PALETTE.includes(bytes[HEADER.version]);
  if (bits === 1 && (unstated || stated[0] === stated[1])) return [0x000000, 0xffffff];
  return unstated ? RGBI.map(packColour) : stated;
}

export function decodePcx(bytes: Uint8Array): Picture {
  if (bytes.length < HEADER.end) throw cutShort();
  const word = (offset: number): number => viewOf(bytes).getUint16(offset, true);
  const width = word(HEADER.right) - word(HEADER.left) + 1;
  const height = word(HEADER.bottom) - word(HEADER.top) + 1;
  checkSize('PCX', { width, height });

  const depth = bytes[HEADER.depth];
  const planes = bytes[HEADER.planes];
  const bits = depth * planes;
  const trueColour = depth === 8 && (planes === 3 || planes === 4);
  if (!trueColour && !([1, 2, 4, 8].includes(depth) && [1, 2, 3, 4, 8].includes(bits))) {
    throw new PictureError(`This PCX is damaged: no PCX has ${planes} planes of ${depth} bits.`);
  }
  const planeBytes = word(HEADER.planeBytes);
  const padding = planeBytes - Math.ceil((width * depth) / 8);
  if (padding < 0 || padding > MOST_PADDING) {
    throw new PictureError(`This PCX is damaged: rows of ${planeBytes} bytes do not suit a width of ${width}.`);
  }

  const { rows, rest } = expand(bytes, height * planes * planeBytes);
  const values = new Uint32Array(width * height);
  for (let plane = 0; plane < planes; plane++) {
    // True colour comes as red, green, blue and perhaps opacity. An index comes lowest bit first.
    const shift = trueColour ? [16, 8, 0, 24][plane] : plane * depth;
    const inversion = shift === 24 ? 0xff : 0;
    for (let y = 0; y < height; y++) {
      const start = (y * planes + plane) * planeBytes;
      for (let x = 0; x < width; x++)
        values[y * width + x] |= (packedValue(rows, start, x, depth) ^ inversion) << shift;
    }
  }
  if (trueColour) return { width, height, rgb: values };
  return indexedPicture({ width, height }, new Uint8Array(values), paletteOf(bytes, rest, bits));
}
