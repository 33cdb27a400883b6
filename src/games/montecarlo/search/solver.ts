import type { Budget } from '../../../search/budget.ts';
import type { Solution } from '../../../engine/engine.ts';
import { Refusal, type Move } from '../../../table/rules.ts';
import { cardsMove, STOCK } from '../../../cards/moves.ts';
import { without } from '../../shared/places.ts';
import { monteCarlo, type MonteCarloPosition } from '../rules.ts';
import { MonteCarloSearch } from './search.ts';

export function solveMonteCarlo(start: MonteCarloPosition, budget: Budget): Solution {
  const search = new MonteCarloSearch();
  const verdict = search.run(start.grid, start.stock, budget);
  const moves: Move[] = [];
  if (verdict !== 'winnable') return { verdict, moves };
  let position = start;
  for (const pairs of search.rounds.toReversed()) {
    for (const pair of pairs) {
      moves.push(cardsMove(...pair));
      position = { ...position, grid: without(position.grid, pair) };
    }
    // With the stock spent, gaps at the very end of the table leave nothing to consolidate.
    const consolidated = monteCarlo.play(position, STOCK);
    if (consolidated instanceof Refusal) continue;
    moves.push(STOCK);
    position = consolidated;
  }
  return { verdict, moves };
}
