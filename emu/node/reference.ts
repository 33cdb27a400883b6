/** One screen against its reference picture. */
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { detectProvider } from 'std-env';
import { comparePictures, describeDifference, diffPicture, type Difference } from '../pictures/compare.ts';
import { encodePicture, PictureError, pictureOf, type Picture } from '../pictures/formats.ts';
import { isMultipleOf } from '../pictures/scale.ts';
import { masked } from '../text.ts';
import { sizeOf, type Frame } from '../video/frame.ts';
import type { Rect } from '../video/geometry.ts';
import { readPicture, withFile, writeOut } from './files.ts';
import { misspeltReference } from './layout.ts';

/** Which references may be written: any that differ, only those that are missing, or none. */
export type Update = 'all' | 'new' | 'none';

export interface CheckOptions {
  /** The PNG file. */
  readonly reference: string;
  /** A failure writes this path followed by `.actual.png` and `.diff.png`. */
  readonly evidence: string;
  readonly update?: Update;
  readonly ignored?: readonly Rect[];
}

export interface Check {
  readonly outcome: 'matched' | 'written' | 'updated' | 'different' | 'missing';
  readonly expected: string;
  /** The screen was 200×320. */
  readonly upright?: boolean;
  readonly actual?: string;
  readonly diff?: string;
  readonly difference?: Difference;
  /** What was wrong with the reference, if its pixels were not. */
  readonly problem?: string;
}

/** `CI=false` and `CI=0` have the last word. std-env's own `isCI` would take them for true. */
function isCi(): boolean {
  const said = process.env.CI?.toLowerCase();
  return said ? !['0', 'false'].includes(said) : detectProvider().ci !== false;
}

/** In CI nobody would see a new reference, so a missing one is a failure. */
export const usualUpdate = (): Update => (isCi() ? 'none' : 'new');

export const hasFailed = ({ outcome }: Check): boolean => outcome === 'different' || outcome === 'missing';

/** Keeps a folder of failures out of git, without a line in anyone's own .gitignore. */
export function ignoreInGit(folder: string): void {
  const path = join(folder, '.gitignore');
  if (!existsSync(path)) writeOut(path, '*\n');
}

function rename(from: string, to: string): void {
  withFile(from, () => {
    mkdirSync(dirname(to), { recursive: true });
    renameSync(from, to);
  });
}

/** Throws a `PictureError` if the reference is damaged, unless all may be updated. */
export function checkScreen(frame: Frame, options: CheckOptions): Check {
  const { reference: expected, evidence, update = usualUpdate(), ignored = [] } = options;
  const [actual, diff] = [`${evidence}.actual.png`, `${evidence}.diff.png`];
  const save = (path: string, check: Omit<Check, 'expected'>): Check => {
    writeOut(path, encodePicture(frame, 'png'));
    return { ...check, expected, ...(frame.upright && { upright: true }) };
  };
  const reject = (outcome: Check['outcome'], details: Partial<Check> = {}): Check =>
    update === 'all'
      ? save(expected, { outcome: 'updated', ...details })
      : save(actual, { outcome, actual, ...details });
  for (const stale of [actual, diff]) if (existsSync(stale)) withFile(stale, () => rmSync(stale));

  const found = misspeltReference(expected);
  if (found === undefined) return update === 'none' ? reject('missing') : save(expected, { outcome: 'written' });
  if (found !== expected) {
    const problem = `The name of ${found} differs from the shot's in letter case or Unicode form.`;
    if (update !== 'all') return reject('missing', { problem: `${problem} Rename it.` });
    rename(found, expected);
    return reject('missing', { problem });
  }

  let before: Picture;
  try {
    before = readPicture(expected);
  } catch (error) {
    if (!(error instanceof PictureError)) throw error;
    const check = reject('different');
    if (update === 'all') return check;
    throw new PictureError(`${error.message} The actual screen is in ${masked(actual)}`);
  }
  const screen = sizeOf(frame);
  if (!isMultipleOf(before, screen) && !isMultipleOf(screen, before)) {
    const sizes = `${before.width}×${before.height}, and the screen is ${screen.width}×${screen.height}`;
    return reject('different', { problem: `The reference is ${sizes}.` });
  }

  const picture = pictureOf(frame);
  const difference = comparePictures(before, picture, ignored);
  if (difference.pixels === 0) return { outcome: 'matched', expected };
  if (update === 'all') return reject('different', { difference });
  writeOut(diff, diffPicture(before, picture, ignored));
  return reject('different', { difference, diff });
}

const SUMMARIES = {
  matched: 'The screen matches its reference.',
  written: 'A new reference was written.',
  updated: 'The reference could not be read.',
  different: 'The screen differs from its reference.',
  missing: 'There is no reference, and none is written in CI.',
};

export const summaryOf = ({ outcome, difference, problem }: Check): string =>
  problem ?? (difference ? describeDifference(difference) : SUMMARIES[outcome]);

/** What happened, and then the files to look at. */
export const describeCheck = (check: Check): string =>
  [
    summaryOf(check),
    ...(['expected', 'actual', 'diff'] as const).flatMap((role) =>
      check[role] ? `${`${role}:`.padEnd(10)}${check[role]}` : [],
    ),
  ]
    .map(masked)
    .join('\n');
