/**
 * fast-png writes our files but cannot be trusted to read others': it scrambles interlaced pictures of fewer than
 * eight bits, fills in missing pixels without a word, and inflates without limit.
 */
import type { Size } from '../video/geometry.ts';
import { checkSize, indexedPicture, packedValue, readPalette, viewOf, wordsOf, type Picture } from './picture.ts';
import { damaged, inflatePixels, readChunks, type Chunk, type QuickInflate } from './png-chunks.ts';

const INDEXED = 3;
const COLOUR_TYPES: Readonly<Partial<Record<number, { channels: number; depths: number[] }>>> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  [INDEXED]: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};

type Pass = readonly [left: number, top: number, across: number, down: number];
const WHOLE: readonly Pass[] = [[0, 0, 1, 1]];
// prettier-ignore
const ADAM7: readonly Pass[] = [
  [0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2],
];

interface Header extends Size {
  readonly depth: number;
  readonly channels: number;
  readonly indexed: boolean;
  readonly passes: readonly Pass[];
}

interface Png extends Header {
  readonly inflate: (length: number) => Uint8Array;
}

function readHeader(chunk: Chunk | undefined): Header {
  if (chunk?.name !== 'IHDR' || chunk.data.length !== 13) throw damaged('it does not start with a header');
  const size = { width: viewOf(chunk.data).getUint32(0), height: viewOf(chunk.data).getUint32(4) };
  checkSize('PNG', size);
  const [depth, colourType, compression, filtering, interlacing] = chunk.data.subarray(8);
  const type = COLOUR_TYPES[colourType];
  if (!type?.depths.includes(depth)) throw damaged(`no PNG has colour type ${colourType} at ${depth} bits`);
  if (compression > 0 || filtering > 0 || interlacing > 1) throw damaged('its header names an unknown method');
  const passes = interlacing ? ADAM7 : WHOLE;
  return { ...size, depth, channels: type.channels, indexed: colourType === INDEXED, passes };
}

function paeth(left: number, above: number, corner: number): number {
  const fromLeft = Math.abs(above - corner);
  const fromAbove = Math.abs(left - corner);
  const fromCorner = Math.abs(left + above - 2 * corner);
  return fromLeft <= fromAbove && fromLeft <= fromCorner ? left : fromAbove <= fromCorner ? above : corner;
}

function unfilter(filter: number, row: Uint8Array, previous: Uint8Array, pixelBytes: number): void {
  if (filter === 0) return;
  if (filter > 4) throw damaged(`a row has the unknown filter ${filter}`);
  for (let at = 0; at < row.length; at++) {
    const left = at < pixelBytes ? 0 : row[at - pixelBytes];
    if (filter === 1) row[at] += left;
    else if (filter === 2) row[at] += previous[at];
    else if (filter === 3) row[at] += (left + previous[at]) >> 1;
    else row[at] += paeth(left, previous[at], at < pixelBytes ? 0 : previous[at - pixelBytes]);
  }
}

/** Gives each unfiltered row, with its count of pixels, the place of the first and the distance between them. */
function forEachRow(
  { width, height, depth, channels, passes, inflate }: Png,
  take: (row: Uint8Array, count: number, first: number, stride: number) => void,
): void {
  const layouts = passes
    .map(([left, top, across, down]) => {
      const columns = Math.ceil((width - left) / across);
      const rowBytes = Math.ceil((columns * channels * depth) / 8);
      return { left, top, across, down, columns, rowBytes, rows: Math.ceil((height - top) / down) };
    })
    .filter(({ columns }) => columns > 0);
  const length = layouts.reduce((sum, { rows, rowBytes }) => sum + rows * (rowBytes + 1), 0);
  const data = inflate(length);
  let offset = 0;
  for (const { left, top, across, down, columns, rowBytes } of layouts) {
    let previous: Uint8Array = new Uint8Array(rowBytes);
    for (let y = top; y < height; y += down, offset += rowBytes + 1) {
      const row = data.subarray(offset + 1, offset + 1 + rowBytes);
      unfilter(data[offset], row, previous, Math.ceil((channels * depth) / 8));
      take(row, columns, y * width + left, across);
      previous = row;
    }
  }
}

const dataOf = (chunks: readonly Chunk[], wanted: string): Uint8Array | undefined =>
  chunks.find(({ name }) => name === wanted)?.data;

/** No pixel exceeds the bits of all the pixels together, and those can be gathered four pixels at a time. */
function boundOf(pixels: Uint8Array): number {
  const words = wordsOf(pixels);
  let bits = pixels.subarray(4 * words.length).reduce((all, pixel) => all | pixel, 0);
  for (let at = 0; at < words.length; at++) bits |= words[at];
  return (bits | (bits >> 8) | (bits >> 16) | (bits >> 24)) & 0xff;
}

function checkEntries(pixels: Uint8Array, colours: number): void {
  if (boundOf(pixels) < colours) return;
  for (let pixel = 0; pixel < pixels.length; pixel++) {
    if (pixels[pixel] >= colours)
      throw damaged(`a pixel has entry ${pixels[pixel]}, but the palette has only ${colours} colours`);
  }
}

function readIndexed(chunks: readonly Chunk[], header: Png): Picture {
  const table = dataOf(chunks, 'PLTE');
  if (!table || table.length > 3 * 256) throw damaged('it has no usable palette');
  const opacities = dataOf(chunks, 'tRNS');
  const palette = readPalette(table).map((colour, entry) => (colour | (~(opacities?.[entry] ?? 0xff) << 24)) >>> 0);
  const pixels = new Uint8Array(header.width * header.height);
  forEachRow(header, (row, count, first, stride) => {
    if (header.depth === 8 && stride === 1) pixels.set(row, first);
    else
      for (let place = 0; place < count; place++)
        pixels[first + place * stride] = packedValue(row, 0, place, header.depth);
  });
  checkEntries(pixels, palette.length);
  return indexedPicture(header, pixels, palette);
}

function readDirect(chunks: readonly Chunk[], header: Png): Picture {
  const { width, height, depth, channels } = header;
  const [green, blue] = channels >= 3 ? [1, 2] : [0, 0];
  const scale = 0xff / (2 ** depth - 1);
  const sample = (row: Uint8Array, at: number): number =>
    depth === 16 ? (row[2 * at] << 8) | row[2 * at + 1] : packedValue(row, 0, at, depth);
  const level = (row: Uint8Array, at: number): number => (depth === 8 ? row[at] : Math.round(sample(row, at) * scale));
  // A picture with no opacity channel may name one colour as transparent.
  const key = dataOf(chunks, 'tRNS');
  const keyed =
    key?.length === 2 * channels && Array.from({ length: channels }, (_, part) => viewOf(key).getUint16(2 * part));
  const opacity = (row: Uint8Array, at: number): number => {
    if (channels % 2 === 0) return level(row, at + channels - 1);
    return keyed && keyed.every((value, part) => sample(row, at + part) === value) ? 0 : 0xff;
  };

  const rgb = new Uint32Array(width * height);
  forEachRow(header, (row, count, first, stride) => {
    for (let place = 0, at = 0; place < count; place++, at += channels) {
      rgb[first + place * stride] =
        (~opacity(row, at) << 24) | (level(row, at) << 16) | (level(row, at + green) << 8) | level(row, at + blue);
    }
  });
  return { width, height, rgb };
}

export function decodePng(bytes: Uint8Array, quickly?: QuickInflate): Picture {
  const chunks = readChunks(bytes);
  const header = { ...readHeader(chunks.at(0)), inflate: (length: number) => inflatePixels(chunks, length, quickly) };
  return header.indexed ? readIndexed(chunks, header) : readDirect(chunks, header);
}
