/** Reading a picture from its file. */
import { inflateRawSync } from 'node:zlib';
import { decodeFullSize, MOST_PICTURE_BYTES, PictureError, type Picture } from '../pictures/formats.ts';
import { reduced } from '../pictures/scale.ts';
import { masked } from '../text.ts';
import { readUpTo } from './files.ts';

/**
 * Inflating is most of the cost of a passing test, and Node's zlib is several times as fast as fflate. It is spared the
 * stream's checksum, as fflate is, since the chunks' checksums cover the same bytes.
 */
export function inflateNatively(parts: readonly Uint8Array[], length: number): Uint8Array | undefined {
  const stream = Buffer.concat(parts);
  const [method, flags] = stream;
  const isPlainZlib = (method & 0x8f) === 8 && (flags & 0x20) === 0 && ((method << 8) | flags) % 31 === 0;
  if (!isPlainZlib) return undefined;
  try {
    const inflated = inflateRawSync(stream.subarray(2), { maxOutputLength: length, chunkSize: length + 64 });
    return inflated.length === length ? new Uint8Array(inflated.buffer, inflated.byteOffset, length) : undefined;
  } catch {
    return undefined;
  }
}

/** Puts the file's path in front of a `PictureError`. */
export function withPicture<Result>(path: string, use: () => Result): Result {
  try {
    return use();
  } catch (error) {
    throw error instanceof PictureError ? new PictureError(`${masked(path)}: ${error.message}`) : error;
  }
}

/** Reads a picture file at its own size. */
export const readFullSize = (path: string): Picture =>
  withPicture(path, () => decodeFullSize(readUpTo(path, MOST_PICTURE_BYTES), inflateNatively, path));

/** Reads a PNG, PI1, NEO or PCX file. */
export const readPicture = (path: string): Picture => reduced(readFullSize(path));
