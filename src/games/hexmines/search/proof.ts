/** Finds a short proof that a cell is safe. */
import { distance } from '../grid.ts';
import type { Sight } from '../rules.ts';
import { numbersInPlay } from './clues.ts';
import { risksOf } from './risks.ts';

export interface Proof {
  readonly cell: number;
  /** The cells of the numbers that it rests on. None of them can be left out. */
  readonly numbers: readonly number[];
  /** It needs the count of mines too. */
  readonly countsMines: boolean;
}

/** How far from the cell the numbers may lie, in the order tried. */
const REACHES = [1, 2, 3, 5, Infinity];
/** A wide proof costs much more to shorten, so fewer cells compete. */
const MOST_CELLS = { near: 8, wide: 2 };

function proofWithin(sight: Sight, inPlay: number[], cell: number, reach: number, countsMines: boolean): Proof[] {
  const away = (number: number): number => distance(sight.grid, cell, number);
  const proves = (some: number[]): boolean => risksOf(sight, some, countsMines).get(cell) === 0;
  let numbers = inPlay.filter((number) => away(number) <= reach);
  if (!proves(numbers)) return [];
  for (const dropped of numbers.toSorted((first, second) => away(second) - away(first))) {
    const fewer = numbers.filter((number) => number !== dropped);
    if (proves(fewer)) numbers = fewer;
  }
  return [{ cell, numbers, countsMines }];
}

/** The shortest proof that it finds for one of these safe cells. Of equals, it takes the earlier cell. */
export function simplestProof(sight: Sight, safe: readonly number[]): Proof {
  const inPlay = numbersInPlay(sight);
  for (const reach of REACHES) {
    const cells = safe.slice(0, MOST_CELLS[reach === Infinity ? 'wide' : 'near']);
    const proofs = cells.flatMap((cell) => proofWithin(sight, inPlay, cell, reach, false));
    if (proofs.length > 0) return proofs.sort((first, second) => first.numbers.length - second.numbers.length)[0];
  }
  return proofWithin(sight, inPlay, safe[0], Infinity, true)[0];
}
