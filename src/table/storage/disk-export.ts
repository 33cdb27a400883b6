/** The whole disk as one file. */
import * as v from 'valibot';
import type { Disk, Files } from '../../../emu/disk/disk.ts';
import { decodeText } from '../../../emu/text.ts';
import { inputError, type InputError } from '../../text/input-error.ts';
import { checksum } from './checksum.ts';
import { COUNT, makeFile, parseFile, type FileFormat } from './format.ts';

export const DISK_LIMIT_BYTES = 8 * 1024 * 1024;
const MOST_FILES = 500;
const KIND = 'lowrez-disk';

const FILE = v.object({
  name: v.pipe(v.string(), v.regex(/^[A-Z0-9_-]{1,8}\.[A-Z0-9]{1,3}$/)),
  text: v.string(),
  crc: v.optional(v.string()),
});

/** Version 1 has no `count` and no `crc`. */
const SCHEMA = v.object({
  version: v.optional(v.number()),
  kind: v.literal(KIND),
  count: v.optional(COUNT),
  files: v.pipe(v.array(FILE), v.maxLength(MOST_FILES)),
});

const FORMAT: FileFormat<v.InferOutput<typeof SCHEMA>> = {
  version: 2,
  schema: SCHEMA,
  empty: { kind: KIND, files: [] },
};

const checksumOf = (name: string, text: string): string => checksum(`${name}\n${text}`);

export const diskTooLarge = (): InputError => inputError('A disk export may be 8 MB at most, and this is larger.');

const damagedExport = (): InputError => inputError('This is not a disk export, or it is damaged or cut short.');

export const damagedFileInExport = (name: string): InputError =>
  inputError('{name} is damaged in this disk export. Nothing has been imported.', { name });

export function exportDisk(disk: Disk): string {
  const files = disk.names().map((name) => {
    const text = disk.read(name) ?? '';
    return { name, text, crc: checksumOf(name, text) };
  });
  return makeFile(FORMAT, { kind: KIND, count: files.length, files });
}

/** `isVerified` is false for an export of version 1, which has no checksums. */
export function parseDiskExport(bytes: Uint8Array): { files: Files; isVerified: boolean } {
  if (bytes.length > DISK_LIMIT_BYTES) throw diskTooLarge();
  const reading = parseFile(FORMAT, decodeText(bytes));
  if (reading.state === 'damaged') throw damagedExport();
  if (reading.state === 'newer') throw inputError('This disk export comes from a newer version.');
  const { version, count, files: list } = reading.content;
  const isVerified = version !== 1 || count !== undefined;
  const changed = isVerified && list.find(({ name, text, crc }) => crc !== checksumOf(name, text));
  if (changed) throw damagedFileInExport(changed.name);
  const files = new Map(list.map(({ name, text }) => [name, text]));
  if (files.size !== (isVerified ? count : list.length)) throw damagedExport();
  return { files, isVerified };
}
