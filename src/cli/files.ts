import { closeSync, mkdirSync, openSync, readSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { withFile } from './usage-error.ts';

/** Reads one byte past `limit` at most, so that a huge file or an endless pipe can be refused at once. `-` is standard input. */
export function readUpTo(path: string, limit: number): Uint8Array {
  return withFile(path, () => {
    const file = path === '-' ? 0 : openSync(path, 'r');
    try {
      const buffer = Buffer.allocUnsafe(limit + 1);
      let length = 0;
      for (let read = 1; read > 0 && length <= limit; length += read)
        read = readSync(file, buffer, length, limit + 1 - length, null);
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
