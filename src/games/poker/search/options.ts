// An option is a set of the cards to come that would fill one line, packed with the points that it makes.
import { HANDS } from '../hands.ts';
import { CARD_KEYS, pointsOfKey } from './keys.ts';
import type { Puzzle } from './puzzle.ts';

export const POINTS_SHIFT = 25;

/** The option's cards, one bit for each place in the puzzle's list. */
export const cardsOfOption = (option: number): number => option & ((1 << POINTS_SHIFT) - 1);
export const pointsOfOption = (option: number): number => option >> POINTS_SHIFT;

/** Hands worth this or less are too many to list. They are settled last, cell by cell. */
const SMALL_POINTS = HANDS.onePair.points;

export interface LineOptions {
  /** Best first. */
  readonly listed: Int32Array;
  /** The most that an option left off the list makes, or −1 if there is none. */
  readonly unlistedPoints: number;
  readonly examined: number;
}

export function optionsOf({ cards, keys }: Puzzle, line: number, vacancies: number): LineOptions {
  const listed: number[] = [];
  let unlistedPoints = -1;
  let examined = 0;
  const choose = (from: number, needed: number, chosen: number, key: number): void => {
    if (needed > 0) {
      for (let index = from; index <= cards.length - needed; index++)
        choose(index + 1, needed - 1, chosen | (1 << index), key + CARD_KEYS[cards[index]]);
      return;
    }
    const points = pointsOfKey(key);
    examined++;
    if (points > SMALL_POINTS) listed.push((points << POINTS_SHIFT) | chosen);
    else unlistedPoints = Math.max(unlistedPoints, points);
  };
  choose(0, vacancies, 0, keys[line]);
  return { listed: Int32Array.from(listed).sort().reverse(), unlistedPoints, examined };
}
