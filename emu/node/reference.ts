/** One screen against its reference picture. */
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { detectProvider } from 'std-env';
import { readScreenshot, ScreenshotError, type Hardware } from '../pictures/align.ts';
import { describeDifference, diffPicture, type Difference } from '../pictures/compare.ts';
import { compareAligned, sentences, type Comparison } from '../pictures/comparison.ts';
import { likenessOf, type Likeness } from '../pictures/likeness.ts';
import { PictureError, type Picture } from '../pictures/picture.ts';
import { masked } from '../text.ts';
import type { Rect } from '../video/geometry.ts';
import { withFile, writeOut } from './files.ts';
import { readFullSize } from './read-picture.ts';
import { misspeltReference } from './layout.ts';
import type { Subject } from './subject.ts';

/** Which references may be written: any that differ, only those that are missing, or none. */
export type Update = 'all' | 'new' | 'none';

export interface ScreenOptions {
  /** Regions that may differ. */
  readonly ignore?: readonly Rect[];
  /** Reads the screen and its reference as an emulator's screenshots of this hardware. */
  readonly as?: Hardware;
  /** The part to compare, in the picture's own pixels. */
  readonly crop?: Rect;
}

export interface CheckOptions extends ScreenOptions {
  /** The PNG file. */
  readonly reference: string;
  /** A failure writes this path followed by `.actual.png` and `.diff.png`. */
  readonly evidence: string;
  readonly update?: Update;
  /** Names the test. `checkScreen` then throws if another test has taken this reference. */
  readonly test?: string;
  /** Another name for `ignore`. */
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
  /** What may explain a failure. */
  readonly note?: string;
  /** By which a report groups it with others. */
  readonly likeness?: Likeness;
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

const sizeText = ({ width, height }: Picture): string => `${width}×${height}`;

/** Throws a `PictureError` if the reference is damaged, unless all may be updated. */
export function checkSubject({ picture, png, upright }: Subject, options: CheckOptions): Check {
  const { reference: expected, evidence, update = usualUpdate(), as, crop } = options;
  const align = { as, crop, ignore: [...(options.ignore ?? []), ...(options.ignored ?? [])] };
  const [actual, diff] = [`${evidence}.actual.png`, `${evidence}.diff.png`];
  const save = (path: string, check: Omit<Check, 'expected'>): Check => {
    // Throws, rather than make a reference that no later run could read.
    if (path === expected && (as ?? crop)) readScreenshot(picture, align);
    writeOut(path, png());
    return { ...check, expected, ...(upright && { upright }) };
  };
  const reject = (outcome: Check['outcome'], details: Partial<Check> = {}): Check =>
    update === 'all'
      ? save(expected, { outcome: 'updated', ...details })
      : save(actual, { outcome, actual, ...details });
  /** For a reference that cannot be used. */
  const replaceOrThrow = (message: string): Check => {
    const check = reject('different');
    if (update === 'all') return check;
    throw new PictureError(`${message} The actual screen is in ${masked(actual)}`);
  };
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
  let comparison: Comparison;
  try {
    before = readFullSize(expected);
  } catch (error) {
    if (!(error instanceof PictureError)) throw error;
    return replaceOrThrow(error.message);
  }
  try {
    comparison = compareAligned(before, picture, align);
  } catch (error) {
    if (!(error instanceof ScreenshotError) || error.side === 'actual') throw error;
    return replaceOrThrow(`${masked(expected)}: ${error.message}`);
  }

  const note = comparison.note === undefined ? {} : { note: comparison.note };
  if (!comparison.difference) {
    const problem = `The reference is ${sizeText(before)}, and the screen is ${sizeText(picture)}.`;
    return reject('different', { problem, ...note });
  }
  const { difference, aligned } = comparison;
  if (difference.pixels === 0) return { outcome: 'matched', expected };
  const likeness = likenessOf(aligned, difference);
  if (update === 'all') return reject('different', { difference, likeness });
  writeOut(diff, diffPicture(aligned.expected, aligned.actual, aligned.ignore));
  return reject('different', { difference, diff, likeness, ...note });
}

const SUMMARIES = {
  matched: 'The screen matches its reference.',
  written: 'A new reference was written.',
  updated: 'The reference could not be read.',
  different: 'The screen differs from its reference.',
  missing: 'There is no reference, and none is written in CI.',
};

export const summaryOf = ({ outcome, difference, problem, note }: Check): string =>
  sentences(problem ?? (difference ? describeDifference(difference) : SUMMARIES[outcome]), note);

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
