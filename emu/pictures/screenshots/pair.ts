/** Reads two screenshots as two screens of one machine. */
import type { Rect } from '../../video/geometry.ts';
import type { Picture } from '../picture.ts';
import type { Hardware } from './colours.ts';
import { haveOneSize, offCentreReadings, readingsOf, screensOf, type Reading } from './readings.ts';
import { doubtOf, refusalOf } from './refusals.ts';

export interface Screens {
  readonly screens: readonly Picture[];
  /** How many pixels differ. */
  readonly pixels: number;
  readonly note?: string;
}

export interface Refusal {
  /** 0 for the first picture, and 1 for the second. */
  readonly side: number;
  /** Finding the cause takes longer than reading, and a suggestion does not need it. */
  readonly explain: () => string;
}

export function countDifferences(first: Uint32Array, second: Uint32Array, ignored: Uint8Array): number {
  let count = 0;
  for (let pixel = 0; pixel < first.length; pixel++) if (first[pixel] !== second[pixel] && !ignored[pixel]) count++;
  return count;
}

const isInColour = ({ widenings }: Reading): boolean => widenings.length > 0;

const areAlike = (first: Reading, second: Reading): boolean =>
  countDifferences(first.rgb, second.rgb, first.ignored) === 0;

function distinct(pairs: readonly Reading[][]): Reading[][] {
  const kept: Reading[][] = [];
  for (const pair of pairs)
    if (!kept.some((other) => pair.every((reading, side) => areAlike(reading, other[side])))) kept.push(pair);
  return kept;
}

/** Pictures of one size are given one layout if they can be, so that a screen that has moved is seen to. */
function pairsOf(pictures: readonly Picture[], hardware: Hardware, regions: readonly Rect[]): Reading[][] | Refusal {
  const usable = (found: Reading[][]): Reading[][] => distinct(found.filter((pair) => pair.every(isInColour)));
  const areOfOneSize = haveOneSize(pictures[0], pictures[1]);
  const together = areOfOneSize ? usable(readingsOf(pictures, hardware, regions)) : [];
  if (together.length > 0) return together;
  const apart = pictures.map((picture) => usable(readingsOf([picture], hardware, regions)).flat());
  const side = apart.findIndex((readings) => readings.length === 0);
  if (side < 0) return apart[0].flatMap((first) => apart[1].map((second) => [first, second]));
  const shifted = areOfOneSize ? usable(offCentreReadings(pictures, hardware, regions)) : [];
  return shifted.length > 0 ? shifted : { side, explain: () => refusalOf(pictures[side], hardware, regions) };
}

const ASSUMED_PLACE =
  "The screen's edge has the border's colour, so its place was assumed. If these coordinates are wrong, give it with --crop.";
const ASSUMED_LINES = 'There is too little detail to show how the screen was stretched, so this may be a pixel out.';

/** Where there are several readings, they must agree on whether the screens differ. */
export function readPair(
  pictures: readonly Picture[],
  hardware: Hardware,
  regions: readonly Rect[],
): Screens | Refusal {
  const pairs = pairsOf(pictures, hardware, regions);
  if (!Array.isArray(pairs)) return pairs;
  if (!haveOneSize(pairs[0][0], pairs[0][1]))
    return { side: 1, explain: () => 'One screen is upright, and the other is not.' };
  const results = pairs.map((pair) => {
    const screens = screensOf(pair, hardware);
    return { screens, pixels: countDifferences(screens[0].rgb, screens[1].rgb, pair[0].ignored) };
  });
  const closest = results.reduce((best, next) => (next.pixels < best.pixels ? next : best));
  const isBordered = pairs.flat().some(({ layout }) => layout.isAssumed);
  if (closest.pixels === 0 && results.some(({ pixels }) => pixels > 0)) {
    const side = pairs.some(([, second]) => second !== pairs[0][1]) ? 1 : 0;
    return { side, explain: () => doubtOf(pictures[side], isBordered) };
  }
  return { ...closest, note: isBordered ? ASSUMED_PLACE : pairs.length > 1 ? ASSUMED_LINES : undefined };
}
