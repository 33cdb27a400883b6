import checksums from 'crc-32';
import { Unzlib } from 'fflate';
import { PictureError, viewOf } from './picture.ts';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** A chunk's length, name and checksum. */
const FRAMING_BYTES = 12;
/** Deflate expands by at most 1,032 to 1, so a slice of this size overshoots by at most 17 MB. */
const SLICE_BYTES = 16_384;
const MOST_CHUNKS = 100_000;

export const crc32 = (bytes: Uint8Array): number => checksums.buf(bytes) >>> 0;

export const looksLikePng = (bytes: Uint8Array): boolean =>
  SIGNATURE.slice(0, 4).every((byte, at) => bytes[at] === byte);

export const damaged = (cause: string): PictureError => new PictureError(`This PNG is damaged: ${cause}.`);

export interface Chunk {
  readonly name: string;
  readonly data: Uint8Array;
}

export function readChunks(bytes: Uint8Array): Chunk[] {
  if (SIGNATURE.some((byte, at) => at < bytes.length && bytes[at] !== byte)) {
    throw damaged('its signature has been changed, as happens when line endings are converted');
  }
  const view = viewOf(bytes);
  const chunks: Chunk[] = [];
  for (let start = SIGNATURE.length; start + FRAMING_BYTES <= bytes.length;) {
    const end = start + FRAMING_BYTES + view.getUint32(start);
    if (end > bytes.length) break;
    if (crc32(bytes.subarray(start + 4, end - 4)) !== view.getUint32(end - 4)) {
      throw damaged(`the chunk at byte ${start} fails its checksum`);
    }
    const name = String.fromCharCode(bytes[start + 4], bytes[start + 5], bytes[start + 6], bytes[start + 7]);
    if (name === 'IEND') return chunks;
    if (chunks.length === MOST_CHUNKS) throw damaged(`it has more than ${MOST_CHUNKS} chunks`);
    chunks.push({ name, data: bytes.subarray(start + 8, end - 4) });
    start = end;
  }
  throw new PictureError('This PNG is cut short.');
}

/** A host's faster way to inflate. Whatever it gives up on is left to fflate, which finds the cause. */
export type QuickInflate = (parts: readonly Uint8Array[], length: number) => Uint8Array | undefined;

/** Inflates the pixel data, and gives up as soon as there is more of it than the header declared. */
export function inflatePixels(chunks: readonly Chunk[], length: number, quickly?: QuickInflate): Uint8Array {
  const parts = chunks.filter(({ name }) => name === 'IDAT').map(({ data }) => data);
  return quickly?.(parts, length) ?? inflateInSlices(parts, length);
}

function inflateInSlices(parts: readonly Uint8Array[], length: number): Uint8Array {
  const inflated = new Uint8Array(length);
  let filled = 0;
  const stream = new Unzlib((part) => {
    if (filled + part.length > length) throw damaged('it holds more pixels than its size allows');
    inflated.set(part, filled);
    filled += part.length;
  });
  try {
    for (const data of parts) {
      for (let start = 0; start < data.length; start += SLICE_BYTES) {
        // Only the stream's own checksum can follow the last pixel, and the chunks' checksums have covered that.
        if (filled === length) return inflated;
        stream.push(data.subarray(start, start + SLICE_BYTES));
      }
    }
  } catch (error) {
    throw error instanceof PictureError ? error : damaged('its pixels cannot be decompressed');
  }
  if (filled < length) throw damaged('it holds fewer pixels than its size needs');
  return inflated;
}
