/** Two pictures as they were decoded, aligned and compared: what `lowrez diff` and `checkScreen` both do. */
import { HEIGHT, SCREEN, WIDTH, type Size } from '../video/geometry.ts';
import { alignPictures, suggestAs, type Aligned, type AlignOptions } from './align.ts';
import { comparePictures, type Difference } from './compare.ts';
import { PictureError, type Picture } from './picture.ts';
import { isMultipleOf } from './scale.ts';

export type Comparison = { readonly note?: string } & (
  | { readonly difference: Difference; readonly aligned: Aligned }
  /** Their sizes do not fit. */
  | { readonly difference?: undefined; readonly problem: string }
);

/** Where two 16-bit pictures differ by less than a level of `rgb`, this moves the actual colour by one, so that it counts. */
function withFineDifferences(expected: Picture, actual: Picture): Picture {
  const [before, after] = [expected.samples, actual.samples];
  if (!before || !after || expected.width !== actual.width || expected.height !== actual.height) return actual;
  const rgb = actual.rgb.slice();
  for (let at = 0; at < after.length; at++) {
    if (before[at] !== after[at] && rgb[at >> 2] === expected.rgb[at >> 2]) rgb[at >> 2] ^= 1;
  }
  return { ...actual, rgb };
}

/** Between emulators, sizes or colours differ, or much of the picture. Seeking one behind every change would be slow. */
function isPlainChange(expected: Size, actual: Size, { kind, pixels }: Difference): boolean {
  const isSameSize = expected.width === actual.width && expected.height === actual.height;
  return isSameSize && isMultipleOf(actual, SCREEN) && kind === 'drawing' && pixels < (WIDTH * HEIGHT) / 4;
}

/** Throws a `ScreenshotError` if one of them cannot be read as the options ask. */
export function compareAligned(expected: Picture, actual: Picture, options: AlignOptions): Comparison {
  const aligned = alignPictures(expected, withFineDifferences(expected, actual), options);
  let difference: Difference;
  try {
    difference = comparePictures(aligned.expected, aligned.actual, aligned.ignore);
  } catch (error) {
    if (!(error instanceof PictureError)) throw error;
    return { problem: error.message, note: suggestAs(expected, actual, options) };
  }
  if (difference.pixels === 0) return { difference, aligned };
  const advice = isPlainChange(expected, actual, difference) ? undefined : suggestAs(expected, actual, options);
  return { difference, aligned, note: sentences(aligned.note, advice) || undefined };
}

/** The size that a difference counts in. */
export const comparedSize = ({ expected, actual }: Aligned): Size => ({
  width: Math.min(expected.width, actual.width),
  height: Math.min(expected.height, actual.height),
});

/** Sentences in one line, without those that are absent. */
export const sentences = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(' ');
