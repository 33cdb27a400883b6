/** Files, with failures worded for a person. */
import { closeSync, fstatSync, mkdirSync, openSync, readSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { inflateSync } from 'node:zlib';
import { decodePicture, MOST_PICTURE_BYTES, PictureError, type Picture } from '../pictures/formats.ts';

/** A file that cannot be read or written. The message gives its path and the cause. */
export class FileError extends Error {
  override readonly name = 'FileError';
}

const PROBLEMS: Readonly<Record<string, string | undefined>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'part of the path is not a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

export function withFile<Result>(path: string, use: () => Result): Result {
  try {
    return use();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (typeof code !== 'string') throw error;
    throw new FileError(`${path}: ${PROBLEMS[code] ?? message}.`);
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
        read = readSync(file, buffer, length, buffer.length - length, null);
      return buffer.subarray(0, length);
    } finally {
      if (path !== '-') closeSync(file);
    }
  });
}

/** Makes the folder if need be. */
export function writeOut(path: string, content: Uint8Array | string): void {
  withFile(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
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
    return decodePicture(readUpTo(path, MOST_PICTURE_BYTES), inflateNatively);
  } catch (error) {
    throw error instanceof PictureError ? new PictureError(`${path}: ${error.message}`) : error;
  }
}
