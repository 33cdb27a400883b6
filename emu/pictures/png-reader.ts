/**
 * The one PNG decoder. It is ours because with no library would a folder be compared as fast as odiff does it. For a
 * 640×400 screenshot, sharp, @napi-rs/image, @jsquash/png, lodepng, pngjs and fast-png take 3.5 to 8.5 ms, and odiff
 * needs under 5 ms for a pair. None can stop after inflating, which takes 0.2 ms and settles most pairs.
 * fast-png writes our files, but it scrambles interlaced ones of fewer than eight bits, and inflates without limit.
 */
import type { Size } from '../video/geometry.ts';
import { checkSize, indexedPicture, packedValue, readPalette, viewOf, wordsOf, type Picture } from './picture.ts';
import { damaged, inflatePixels, readChunks, type Chunk, type QuickInflate } from './png-chunks.ts';
import { unfilter, unfilterTrueColour } from './png-filters.ts';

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

/** A PNG whose chunks and rows have been checked, but whose pixels have not been worked out. */
export interface InflatedPng extends Header {
  /** The chunks that say what the rows mean: IHDR, PLTE and tRNS. */
  readonly header: Uint8Array;
  readonly table?: Uint8Array;
  readonly opacities?: Uint8Array;
  /** Each row as it was filtered, after the number of its filter. */
  readonly rows: Uint8Array;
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

interface Layout {
  readonly pass: Pass;
  readonly columns: number;
  readonly rows: number;
  readonly rowBytes: number;
}

const layoutsOf = ({ width, height, depth, channels, passes }: Header): Layout[] =>
  passes
    .map((pass) => {
      const [left, top, across, down] = pass;
      const columns = Math.ceil((width - left) / across);
      const rowBytes = Math.ceil((columns * channels * depth) / 8);
      return { pass, columns, rowBytes, rows: Math.ceil((height - top) / down) };
    })
    .filter(({ columns }) => columns > 0);

function checkFilters(data: Uint8Array, layouts: readonly Layout[]): void {
  let offset = 0;
  for (const { rows, rowBytes } of layouts) {
    for (let row = 0; row < rows; row++, offset += rowBytes + 1)
      if (data[offset] > 4) throw damaged(`a row has the unknown filter ${data[offset]}`);
  }
}

export function inflatePng(bytes: Uint8Array, quickly?: QuickInflate): InflatedPng {
  const chunks = readChunks(bytes);
  const dataOf = (wanted: string): Uint8Array | undefined => chunks.find(({ name }) => name === wanted)?.data;
  const header = readHeader(chunks.at(0));
  const layouts = layoutsOf(header);
  const length = layouts.reduce((sum, { rows, rowBytes }) => sum + rows * (rowBytes + 1), 0);
  const rows = inflatePixels(chunks, length, quickly);
  checkFilters(rows, layouts);
  return { ...header, header: chunks[0].data, table: dataOf('PLTE'), opacities: dataOf('tRNS'), rows };
}

/** Gives each unfiltered row, with its count of pixels, the place of the first and the distance between them. */
function forEachRow(
  png: InflatedPng,
  take: (row: Uint8Array, count: number, first: number, stride: number) => void,
): void {
  const { width, height, depth, channels, rows } = png;
  let offset = 0;
  for (const { pass, columns, rowBytes } of layoutsOf(png)) {
    const [left, top, across, down] = pass;
    let previous: Uint8Array = new Uint8Array(rowBytes);
    for (let y = top; y < height; y += down, offset += rowBytes + 1) {
      const row = rows.subarray(offset + 1, offset + 1 + rowBytes);
      unfilter(rows[offset], row, previous, Math.ceil((channels * depth) / 8));
      take(row, columns, y * width + left, across);
      previous = row;
    }
  }
}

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

/** Whether it is sure, without unpacking, that every pixel has a colour. */
export function isSurelyWhole(png: InflatedPng): boolean {
  const { indexed, table, depth, passes, width, rows } = png;
  if (!indexed) return true;
  if (!table || table.length > 3 * 256) return false;
  const colours = Math.floor(table.length / 3);
  if (colours >= 2 ** depth) return true;
  if (depth !== 8 || passes !== WHOLE) return false;
  for (let at = 0; at < rows.length; at += width + 1) if (rows[at] !== 0) return false;
  return boundOf(rows) < colours;
}

function readIndexed(png: InflatedPng): Picture {
  const { width, height, depth, table, opacities } = png;
  if (!table || table.length > 3 * 256) throw damaged('it has no usable palette');
  const palette = readPalette(table).map((colour, entry) => (colour | (~(opacities?.[entry] ?? 0xff) << 24)) >>> 0);
  const pixels = new Uint8Array(width * height);
  forEachRow(png, (row, count, first, stride) => {
    if (depth === 8 && stride === 1) pixels.set(row, first);
    else for (let place = 0; place < count; place++) pixels[first + place * stride] = packedValue(row, 0, place, depth);
  });
  checkEntries(pixels, palette.length);
  return indexedPicture(png, pixels, palette);
}

function readDirect(png: InflatedPng): Picture {
  const { width, height, depth, channels, opacities: key } = png;
  const [green, blue] = channels >= 3 ? [1, 2] : [0, 0];
  const most = 2 ** depth - 1;
  const sample = (row: Uint8Array, at: number): number =>
    depth === 16 ? (row[2 * at] << 8) | row[2 * at + 1] : packedValue(row, 0, at, depth);
  const level = (value: number): number => (depth === 8 ? value : Math.round((value * 0xff) / most));
  // A picture with no opacity channel may name one colour as transparent.
  const keyed =
    key?.length === 2 * channels && Array.from({ length: channels }, (_, part) => viewOf(key).getUint16(2 * part));
  const opacity = (row: Uint8Array, at: number): number => {
    if (channels % 2 === 0) return sample(row, at + channels - 1);
    return keyed && keyed.every((value, part) => sample(row, at + part) === value) ? 0 : most;
  };

  const rgb = new Uint32Array(width * height);
  const samples = depth === 16 ? new Uint16Array(4 * rgb.length) : undefined;
  forEachRow(png, (row, count, first, stride) => {
    for (let place = 0, at = 0, pixel = first; place < count; place++, at += channels, pixel += stride) {
      const r = sample(row, at);
      const g = sample(row, at + green);
      const b = sample(row, at + blue);
      const a = opacity(row, at);
      rgb[pixel] = (~level(a) << 24) | (level(r) << 16) | (level(g) << 8) | level(b);
      if (!samples) continue;
      samples[4 * pixel] = r;
      samples[4 * pixel + 1] = g;
      samples[4 * pixel + 2] = b;
      samples[4 * pixel + 3] = a;
    }
  });
  return { width, height, rgb, ...(samples && { samples }) };
}

/** Overwrites the rows, so it can be called only once. It may throw unless the PNG `isSurelyWhole`. */
export function unpackPng(png: InflatedPng): Picture {
  const { width, height, depth, channels, passes, opacities, rows } = png;
  if (png.indexed) return readIndexed(png);
  if (depth !== 8 || channels < 3 || passes !== WHOLE || opacities) return readDirect(png);
  return { width, height, rgb: unfilterTrueColour(rows, png, channels) };
}

export const decodePng = (bytes: Uint8Array, quickly?: QuickInflate): Picture => unpackPng(inflatePng(bytes, quickly));
