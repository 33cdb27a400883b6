import { decodeText } from '../../emu/text.ts';
import type { FileKind } from './host.ts';

export const FILE_START_BYTES = 4096;

/** Goes by the content, and by what was expected only where the content does not tell. Undefined: it is empty. */
export function kindOfFile(bytes: Uint8Array, expected?: FileKind): FileKind | undefined {
  const start = decodeText(bytes.subarray(0, FILE_START_BYTES));
  // The second test finds an export that has lost its beginning.
  if (/^\s*\{/.test(start) || /^[^#]*"(?:name|text|crc|\w+\\)":/.test(start)) return 'disk';
  if (/^[^#\n]*game\s*:/im.test(start)) return 'record';
  return expected ?? (bytes.length > 0 ? 'record' : undefined);
}
