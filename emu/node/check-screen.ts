import { resolve } from 'node:path';
import { sentences } from '../pictures/comparison.ts';
import { masked } from '../text.ts';
import { looseName } from './layout.ts';
import { checkSubject, hasFailed, type Check, type CheckOptions } from './reference.ts';
import { subjectOf, type Screen } from './subject.ts';

/** The test that took each reference in this process, and the references that a screen has passed with. */
const takers = new Map<string, string>();
const passed = new Set<string>();

const USED_TWICE = 'The name is used twice: earlier in this run, another screen passed with this reference.';

/**
 * Compares a screen with its reference, at once: there is nothing to await. Throws a `PictureError` if the reference is
 * damaged, unless all may be updated.
 */
export function checkScreen(screen: Screen, options: CheckOptions): Check {
  const { reference, test } = options;
  const subject = subjectOf(screen);
  const key = looseName(resolve(reference));
  if (test !== undefined) {
    const first = takers.get(key) ?? test;
    if (first !== test) throw new Error(masked(`The name ${reference} is used twice: by "${first}" and by "${test}".`));
    takers.set(key, test);
  }
  const isAgain = passed.has(key);
  // Without a test's name, the caller may well mean to replace a reference that it has just checked.
  const check = checkSubject(subject, isAgain && test !== undefined ? { ...options, update: 'none' } : options);
  if (!hasFailed(check)) passed.add(key);
  const isOther = check.outcome === 'different' || check.outcome === 'updated';
  return isAgain && isOther ? { ...check, note: sentences(check.note, USED_TWICE) } : check;
}
