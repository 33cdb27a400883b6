/** One screen against its reference picture. */
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { comparePictures, describeDifference, diffPicture, type Difference } from '../pictures/compare.ts';
import { encodePicture, PictureError, type Picture } from '../pictures/formats.ts';
import { indexedPicture, packColour } from '../pictures/picture.ts';
import type { Frame } from '../video/frame.ts';
import { SCREEN, type Rect } from '../video/geometry.ts';
import { readPicture, writeOut } from './files.ts';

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
  readonly actual?: string;
  readonly diff?: string;
  readonly difference?: Difference;
}

const isCi = (): boolean => !['', '0', 'false'].includes(process.env.CI?.toLowerCase() ?? '');

/** In CI nobody would see a new reference, so a missing one is a failure. */
export const usualUpdate = (): Update => (isCi() ? 'none' : 'new');

export const hasFailed = ({ outcome }: Check): boolean => outcome === 'different' || outcome === 'missing';

/** Keeps a folder of failures out of git, without a line in anyone's own .gitignore. */
export function ignoreInGit(folder: string): void {
  const path = join(folder, '.gitignore');
  if (!existsSync(path)) writeOut(path, '*\n');
}

function compareWith(reference: string, actual: Picture, ignored: readonly Rect[]): [Picture, Difference] {
  const expected = readPicture(reference);
  try {
    return [expected, comparePictures(expected, actual, ignored)];
  } catch (error) {
    throw error instanceof PictureError ? new PictureError(`${reference}: ${error.message}`) : error;
  }
}

/** Throws a `PictureError` if the reference is damaged, unless all may be updated. */
export function checkScreen(frame: Frame, options: CheckOptions): Check {
  const { reference: expected, evidence, update = usualUpdate(), ignored = [] } = options;
  const [actual, diff] = [`${evidence}.actual.png`, `${evidence}.diff.png`];
  const save = (path: string, check: Omit<Check, 'expected'>): Check => {
    writeOut(path, encodePicture(frame, 'png'));
    return { ...check, expected };
  };
  for (const stale of [actual, diff]) if (existsSync(stale)) rmSync(stale);
  if (!existsSync(expected))
    return update === 'none' ? save(actual, { outcome: 'missing', actual }) : save(expected, { outcome: 'written' });

  // Not copied, since it is done with before anything can draw again.
  const picture = indexedPicture(SCREEN, frame.pixels, frame.palette.colours.map(packColour));
  try {
    const [before, difference] = compareWith(expected, picture, ignored);
    if (difference.pixels === 0) return { outcome: 'matched', expected };
    if (update === 'all') return save(expected, { outcome: 'updated', difference });
    writeOut(diff, diffPicture(before, picture, ignored));
    return save(actual, { outcome: 'different', difference, actual, diff });
  } catch (error) {
    if (error instanceof PictureError && update === 'all') return save(expected, { outcome: 'updated' });
    throw error;
  }
}

const SUMMARIES = {
  matched: 'The screen matches its reference.',
  written: 'A new reference was written.',
  updated: 'The reference could not be read.',
  different: 'The screen differs from its reference.',
  missing: 'There is no reference, and none is written in CI.',
};

export const summaryOf = ({ outcome, difference }: Check): string =>
  difference ? describeDifference(difference) : SUMMARIES[outcome];

/** What happened, and then the files to look at. */
export const describeCheck = (check: Check): string =>
  [
    summaryOf(check),
    ...(['expected', 'actual', 'diff'] as const).flatMap((role) =>
      check[role] ? `${`${role}:`.padEnd(10)}${check[role]}` : [],
    ),
  ].join('\n');
