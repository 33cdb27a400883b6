/** File names as DOS reads them. */
import { ROOT } from '../drive.ts';

export function splitName(name: string): [stem: string, extension: string] {
  const dot = name.lastIndexOf('.');
  return dot > 0 ? [name.slice(0, dot), name.slice(dot + 1)] : [name, ''];
}

export const hasWildcards = (pattern: string): boolean => /[*?]/.test(pattern);

function partMatches(pattern: string, part: string): boolean {
  const source = pattern.replace(/\*+|\W/g, (sign) =>
    sign[0] === '*' ? '.*' : sign === '?' ? '(?:.|$)' : `\\${sign}`,
  );
  return new RegExp(`^${source}$`, 'i').test(part);
}

/** A pattern with no dot takes any extension, and one that starts with its dot takes any stem. */
export function matches(pattern: string, name: string): boolean {
  const dot = pattern.lastIndexOf('.');
  const wanted = dot < 0 ? [pattern, '*'] : [pattern.slice(0, dot) || '*', pattern.slice(dot + 1)];
  return splitName(name).every((part, index) => partMatches(wanted[index], part));
}

export interface Place {
  readonly folder: string;
  /** Empty if the path names the folder itself. */
  readonly pattern: string;
}

/** Follows a path in capitals from the folder `from`. */
export function resolve(path: string, from: string, folders: readonly string[]): Place | 'no drive' | 'no folder' {
  const [, drive = 'A', rest] = /^(?:([A-Z]):)?(.*)$/.exec(path)!;
  if (drive !== 'A') return 'no drive';
  const steps = rest.split('\\').filter((step) => step !== '' && step !== '.');
  let folder = rest.startsWith('\\') ? ROOT : from;
  for (const [index, step] of steps.entries()) {
    if (step === '..') folder = ROOT;
    else if (folder === ROOT && folders.includes(step)) folder = step;
    else return index === steps.length - 1 ? { folder, pattern: step } : 'no folder';
  }
  return { folder, pattern: '' };
}
