/** Files, with failures worded for a person. */
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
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
