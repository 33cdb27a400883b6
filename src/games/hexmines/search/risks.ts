import { closedCells, MINE, type Sight } from '../rules.ts';
import { deduce, numbersInPlay } from './clues.ts';
import { countLayouts } from './sweep.ts';

function choose(from: number, count: number): number {
  let ways = count < 0 || count > from ? 0 : 1;
  for (let taken = 0; taken < count; taken++) ways = (ways * (from - taken)) / (taken + 1);
  return ways;
}

/**
 * For each closed cell, the share of the layouts that put a mine there, among all that fit `numbers` and the count of
 * mines. Without `countsMines` only a zero has a meaning: the numbers alone prove that cell safe.
 */
export function risksOf(sight: Sight, numbers = numbersInPlay(sight), countsMines = true): Map<number, number> {
  const { known, clues } = deduce(sight, numbers);
  const closed = closedCells(sight);
  const free = closed.length - known.size - new Set(clues.flatMap(({ cells }) => cells)).size;
  const found = sight.shown.filter((value) => value === MINE).length + [...known.values()].filter(Boolean).length;
  const unfound = sight.mineCount - found;
  const weightOf = (laid: number): number => (countsMines ? choose(free, unfound - laid) : 1);
  const { withMine, ways } = countLayouts(clues, weightOf);
  const all = ways.reduce((sum, count, laid) => sum + count * weightOf(laid), 0);
  const withFreeMine = countsMines
    ? ways.reduce((sum, count, laid) => sum + count * choose(free - 1, unfound - laid - 1), 0)
    : all;
  return new Map(closed.map((cell) => [cell, known.get(cell) ?? (withMine.get(cell) ?? withFreeMine) / all]));
}

const withNoRisk = (risks: ReadonlyMap<number, number>): number[] =>
  [...risks].filter(([, risk]) => risk === 0).map(([cell]) => cell);

export const safeCells = (sight: Sight): number[] => withNoRisk(risksOf(sight));

/** The safe cells that are easiest to find. It is empty only if there is none at all. */
export function someSafeCells(sight: Sight): number[] {
  const easy = withNoRisk(deduce(sight, numbersInPlay(sight)).known);
  return easy.length > 0 ? easy : safeCells(sight);
}
