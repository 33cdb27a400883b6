/** The whole disk as one file. */
import * as v from 'valibot';
import type { Disk, Files } from '../../../emu/disk/disk.ts';
import { decodeText } from '../../../emu/text.ts';
import { inputError, type InputError } from '../../text/input-error.ts';
import { makeFile, parseFile, type FileFormat } from './format.ts';

export const DISK_LIMIT_BYTES = 8 * 1024 * 1024;
const MOST_FILES = 500;
const KIND = 'lowrez-disk';

const FILE = v.object({ name: v.pipe(v.string(), v.regex(/^[A-Z0-9_-]{1,8}\.[A-Z0-9]{1,3}$/)), text: v.string() });
const SCHEMA = v.object({ kind: v.literal(KIND), files: v.pipe(v.array(FILE), v.maxLength(MOST_FILES)) });

const FORMAT: FileFormat<v.InferOutput<typeof SCHEMA>> = {
  version: 1,
  schema: SCHEMA,
  empty: { kind: KIND, files: [] },
};

export const diskTooLarge = (): InputError =>
  inputError('A disk export may be 8 MB at most, and this is larger.', 'Un disque exporté ne peut pas dépasser 8 Mo.');

export const exportDisk = (disk: Disk): string =>
  makeFile(FORMAT, { kind: KIND, files: disk.names().map((name) => ({ name, text: disk.read(name) ?? '' })) });

/** Tells a disk export from a record by its first character. */
export const looksLikeDiskExport = (bytes: Uint8Array): boolean =>
  bytes.subarray(0, 64).find((byte) => byte > 0x20 && byte < 0x7f) === '{'.charCodeAt(0);

export function parseDiskExport(bytes: Uint8Array): Files {
  if (bytes.length > DISK_LIMIT_BYTES) throw diskTooLarge();
  const reading = parseFile(FORMAT, decodeText(bytes));
  if (reading.state === 'sound') return new Map(reading.content.files.map(({ name, text }) => [name, text]));
  throw reading.state === 'newer'
    ? inputError('This disk export comes from a newer version.', "Ce disque exporté vient d'une version plus récente.")
    : inputError(
        'This is not a disk export, or it is damaged or cut short.',
        "Ce fichier n'est pas un disque exporté, ou il est abîmé ou tronqué.",
      );
}
