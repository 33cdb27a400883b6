/** Files, with failures worded for a person. */
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { inflateRawSync } from 'node:zlib';
import { decodeFullSize, MOST_PICTURE_BYTES, PictureError, type Picture } from '../pictures/formats.ts';
import { reduced } from '../pictures/scale.ts';
import { masked } from '../text.ts';
import { withFile } from './file-error.ts';

export { FileError, problemOf, withFile } from './file-error.ts';
export { checkWritable, isSameFile, writeOut } from './write.ts';

const RETRY_MILLISECONDS = 10;

/** Node makes a pipe or a terminal non-blocking, so a read fails whenever the writer is slower than we are. */
function readWhenReady(file: number, into: Uint8Array): number {
  for (;;) {
    try {
      return readSync(file, into);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // Windows reports the end of a pipe as an error.
      if (code === 'EOF') return 0;
      if (code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MILLISECONDS);
    }
  }
}

/** Reads one byte past `limit` at most, so that a huge file or an endless pipe can be refused at once. `-` is standard input. */
export function readUpTo(path: string, limit: number): Uint8Array {
  return withFile(path, () => {
    const file = path === '-' ? 0 : openSync(path, 'r');
    try {
      const facts = fstatSync(file);
      const buffer = Buffer.allocUnsafe(Math.min(facts.isFile() ? facts.size : limit, limit) + 1);
      let length = 0;
      for (let read = 1; read > 0 && length < buffer.length; length += read)
        read = readWhenReady(file, buffer.subarray(length));
      return buffer.subarray(0, length);
    } finally {
      if (path !== '-') closeSync(file);
    }
  });
}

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
