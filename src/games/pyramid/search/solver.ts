import type { Card } from '../../../cards/card.ts';
import type { Budget } from '../../../search/budget.ts';
import type { Solution } from '../../../engine/engine.ts';
import type { Move } from '../../../table/rules.ts';
import { cardsMove, STOCK } from '../../../cards/moves.ts';
import { playLegal } from '../../shared/search/play-legal.ts';
import { uncoveredCards } from '../../shared/triangle.ts';
import { pyramid, type PyramidPosition } from '../rules.ts';
import { isKing, PyramidSearch } from './search.ts';

/** The next move of a win with these pairs. Taking a card early never hurts, so the stock comes last. */
export function stepTowards({ triangle, waste }: PyramidPosition, pairs: readonly (readonly Card[])[]): Move {
  const available = [...uncoveredCards(triangle), ...waste.slice(-1)];
  const king = available.find(isKing);
  if (king !== undefined) return cardsMove(king);
  const topOfWaste = waste.slice(-2);
  const pair = pairs.findLast(([first, second]) =>
    [available, topOfWaste].some((cards) => cards.includes(first) && cards.includes(second)),
  );
  return pair ? cardsMove(...pair) : STOCK;
}

export function solvePyramid(start: PyramidPosition, budget: Budget): Solution {
  const search = new PyramidSearch(start);
  const verdict = search.run(start, budget);
  const moves: Move[] = [];
  for (let position = start; verdict === 'winnable' && !pyramid.isWon(position);) {
    const move = stepTowards(position, search.pairs);
    moves.push(move);
    position = playLegal(pyramid, position, move);
  }
  return { verdict, moves };
}
