/** Makes the expected folder follow the actual one, and never at the cost of a good picture. */
import { lstatSync, realpathSync, rmSync } from 'node:fs';
import { readScreenshot } from '../../pictures/align.ts';
import { PictureError } from '../../pictures/picture.ts';
import { FileError, withFile, writeOut } from '../files.ts';
import { withPicture } from '../read-picture.ts';
import { signalsReleased } from '../signals.ts';
import { openPicture, pathOf, wasCompared, type FileResult, type FolderSetting } from './compare.ts';
import type { Folders } from './pairs.ts';

export interface Changes {
  /** Copy the changed and the new pictures. */
  readonly update?: boolean;
  /** Delete the expected pictures that have no actual one. */
  readonly prune?: boolean;
}

const isAcceptable = ({ status, fault }: FileResult): boolean =>
  status === 'changed' || status === 'new' || (fault?.side === 'expected' && fault.isDamage === true);

/** A run that was cut short looks like one whose screens were removed, so any sign of trouble stops the pruning. */
function doubtAbout(files: readonly FileResult[]): string | undefined {
  if (files.some(({ status }) => status === 'unreadable')) return 'some files are unreadable';
  return files.some(wasCompared) ? undefined : 'no picture is in both folders';
}

/** For each expected picture that links make one file with another, the other's name. */
function sharedAmong(files: readonly FileResult[], folders: Folders): Map<string, string> {
  const owners = new Map<string, string>();
  const shared = new Map<string, string>();
  for (const file of files) {
    if (file.expected === undefined || (file.fault?.side === 'expected' && !file.fault.isDamage)) continue;
    const path = pathOf(folders, file, 'expected');
    const real = realPathOf(path);
    const owner = owners.get(real);
    if (owner === undefined) owners.set(real, file.name);
    else shared.set(file.name, owner).set(owner, file.name);
  }
  return shared;
}

/** A link that leads nowhere shares nothing. */
function realPathOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

function accept(file: FileResult, { folders, align }: FolderSetting): FileResult['action'] {
  const [from, to] = [pathOf(folders, file, 'actual'), pathOf(folders, file, 'expected')];
  if (file.status === 'new' && withFile(to, () => lstatSync(to, { throwIfNoEntry: false })))
    throw new FileError(`${to}: something of that name is in the way.`);
  // It is checked again, and alone: an emulator may still be writing, and the next run must be able to read it.
  const actual = withPicture(from, () => openPicture(from));
  if (align.as ?? align.crop) withPicture(from, () => readScreenshot(actual.picture, align));
  writeOut(to, actual.bytes);
  return file.status === 'new' ? 'written' : 'updated';
}

/** Gives the results again, each with what was done or why it was not. */
export async function applyChanges(
  files: readonly FileResult[],
  setting: FolderSetting,
  { update, prune }: Changes,
): Promise<FileResult[]> {
  const { folders } = setting;
  const doubt = doubtAbout(files);
  const shared = sharedAmong(files, folders);

  function apply(file: FileResult): FileResult['action'] {
    const isUnwanted = prune && file.status === 'missing';
    if (!isUnwanted && !(update && isAcceptable(file))) return undefined;
    const path = pathOf(folders, file, 'expected');
    const other = shared.get(file.name);
    if (other) throw new FileError(`${path} was kept, since a link makes it one file with ${other}. Make it a copy.`);
    if (!isUnwanted) return accept(file, setting);
    if (doubt) throw new FileError(`${path} was kept, since ${doubt}.`);
    withFile(path, () => rmSync(path));
    return 'deleted';
  }

  const results: FileResult[] = [];
  for (const file of files) {
    try {
      results.push({ ...file, action: apply(file) });
    } catch (error) {
      if (!(error instanceof FileError || error instanceof PictureError)) throw error;
      results.push({ ...file, refusal: error.message });
    }
    await signalsReleased();
  }
  return results;
}
