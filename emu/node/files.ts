/** Files, with failures worded for a person. */
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { decodePicture, MOST_PICTURE_BYTES, PictureError, type Picture } from '../pictures/formats.ts';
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

/** Inflating is most of the cost of a passing test, and Node's zlib is several times as fast as fflate. */
function inflateNatively(parts: readonly Uint8Array[], length: number): Uint8Array | undefined {
  try {
    const inflated = inflateSync(Buffer.concat(parts), { maxOutputLength: length, chunkSize: length + 64 });
    return inflated.length === length ? new Uint8Array(inflated.buffer, inflated.byteOffset, length) : undefined;
  } catch {
    return undefined;
  }
}

/** Reads a PNG, PI1, NEO or PCX file. */
export function readPicture(path: string): Picture {
  try {
    return decodePicture(readUpTo(path, MOST_PICTURE_BYTES), inflateNatively, path);
  } catch (error) {
    throw error instanceof PictureError ? new PictureError(`${masked(path)}: ${error.message}`) : error;
  }
}
