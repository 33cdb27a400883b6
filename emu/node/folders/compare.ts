/** Compares one pair of files. It only reads, and its result is plain data, so any thread can do it. */
import { join } from 'node:path';
import { readScreenshot, ScreenshotError, type AlignOptions } from '../../pictures/align.ts';
import { describeDifference, type Difference } from '../../pictures/compare.ts';
import { compareAligned, comparedSize, sentences } from '../../pictures/comparison.ts';
import { MOST_PICTURE_BYTES } from '../../pictures/formats.ts';
import { likenessOf, type Likeness } from '../../pictures/likeness.ts';
import { PictureError } from '../../pictures/picture.ts';
import type { Size } from '../../video/geometry.ts';
import { FileError, readUpTo } from '../files.ts';
import { areEqual, PictureFile } from '../picture-file.ts';
import type { Folders, Pair, Side } from './pairs.ts';

export const STATUSES = ['same', 'changed', 'new', 'missing', 'unreadable'] as const;

export interface FileResult extends Pair {
  readonly status: (typeof STATUSES)[number];
  readonly difference?: Difference;
  /** The size that the difference counts in. */
  readonly size?: Size;
  /** In place of a difference, if the pictures' sizes do not fit. */
  readonly sizes?: Readonly<Record<Side, Size>>;
  /** Advice on what may explain the change. */
  readonly note?: string;
  readonly likeness?: Likeness;
  /** What `--update` or `--prune` did about it. */
  readonly action?: 'updated' | 'written' | 'deleted';
  /** Why they could not. */
  readonly refusal?: string;
}

export interface FolderSetting {
  readonly folders: Folders;
  readonly align: AlignOptions;
  /** Whether a report will group the changes. */
  readonly grouping?: boolean;
}

export interface FolderRun extends FolderSetting {
  readonly files: readonly FileResult[];
  readonly seconds: number;
}

export const pathOf = (folders: Folders, pair: Pair, side: Side): string =>
  join(folders[side], pair[side] ?? pair.name);

export function openPicture(path: string, twin?: PictureFile): PictureFile {
  const bytes = readUpTo(path, MOST_PICTURE_BYTES);
  return twin && areEqual(bytes, twin.bytes) ? twin : new PictureFile(bytes, path);
}

function changeOf(expected: PictureFile, actual: PictureFile, setting: FolderSetting): Omit<FileResult, 'name'> {
  const comparison = compareAligned(expected.picture, actual.picture, setting.align);
  const { difference, note } = comparison;
  if (!comparison.difference) {
    const [before, after] = [expected, actual].map(({ picture: { width, height } }) => ({ width, height }));
    return { status: 'changed', sizes: { expected: before, actual: after }, note };
  }
  if (comparison.difference.pixels === 0) return { status: 'same' };
  const { aligned } = comparison;
  const likeness = setting.grouping ? likenessOf(aligned, comparison.difference) : undefined;
  return { status: 'changed', difference, size: comparedSize(aligned), note, likeness };
}

export function comparePair(pair: Pair, setting: FolderSetting): FileResult {
  const { folders, align } = setting;
  const isRead = Boolean(align.as ?? align.crop);
  if (pair.fault) return { ...pair, status: 'unreadable' };
  if (pair.actual === undefined) return { ...pair, status: 'missing' };
  // The actual picture is opened first, so a fault of the expected one means that there is a picture to replace it.
  let side: Side = 'actual';
  try {
    const actual = openPicture(pathOf(folders, pair, side));
    if (pair.expected === undefined) {
      if (isRead) readScreenshot(actual.picture, align);
      return { ...pair, status: 'new' };
    }
    side = 'expected';
    const expected = openPicture(pathOf(folders, pair, side), actual);
    // With those options, even equal pictures may have to be refused.
    if (!isRead && expected.looksLike(actual)) return { ...pair, status: 'same' };
    return { ...pair, ...changeOf(expected, actual, setting) };
  } catch (error) {
    if (error instanceof FileError) return { ...pair, status: 'unreadable', fault: { side, message: error.message } };
    if (!(error instanceof PictureError)) throw error;
    if (error instanceof ScreenshotError && pair.expected !== undefined) side = error.side;
    const message = `${pathOf(folders, pair, side)}: ${error.message}`;
    return { ...pair, status: 'unreadable', fault: { side, message, isDamage: true } };
  }
}

export const describeSizes = ({ expected, actual }: Readonly<Record<Side, Size>>): string =>
  `The size changed from ${expected.width}×${expected.height} to ${actual.width}×${actual.height}`;

const SUMMARIES = {
  same: 'The pictures are the same.',
  new: 'There is no expected picture.',
  missing: 'There is no actual picture.',
};

export function describeFile({ status, difference, sizes, fault, note }: FileResult): string {
  if (difference) return sentences(describeDifference(difference), note);
  if (sizes) return sentences(`${describeSizes(sizes)}.`, note);
  return fault?.message ?? SUMMARIES[status as keyof typeof SUMMARIES];
}

export const isSettled = ({ status, action }: FileResult): boolean => status === 'same' || action !== undefined;

export const wasCompared = ({ status }: FileResult): boolean => status === 'same' || status === 'changed';

export function summariseFiles(files: readonly FileResult[]): string {
  if (files.length === 0) return 'Nothing was compared: neither folder holds a PNG, PI1, NEO or PCX file.';
  const counts = [...STATUSES, 'updated', 'written', 'deleted'].flatMap((wanted) => {
    const count = files.filter(({ status, action }) => (action ?? status) === wanted).length;
    return count > 0 ? `${count} ${wanted}` : [];
  });
  const warning = files.some((file) => wasCompared(file) || file.action) ? '' : ' Nothing was compared.';
  return `${files.length} picture${files.length === 1 ? '' : 's'}: ${counts.join(', ')}.${warning}`;
}
