import { KING, rankOf, type Card } from '../../cards/card.ts';
import type { Budget } from '../../search/budget.ts';
import type { Solution } from '../../search/engine.ts';
import type { Move } from '../../table/rules.ts';
import { cardsMove, STOCK } from '../moves.ts';
import { playLegal } from '../play-legal.ts';
import { uncoveredCards } from '../triangle.ts';
import { pyramid, type PyramidPosition } from './rules.ts';
import { PyramidSearch } from './search.ts';

/** The next move on the way to a pair: any king, then the pair itself, or else the stock. */
export function stepTowards({ triangle, waste }: PyramidPosition, pair: readonly Card[] | undefined): Move {
  const available = [...uncoveredCards(triangle), ...waste.slice(-1)];
  const king = available.find((card) => rankOf(card) === KING);
  if (king !== undefined) return cardsMove(king);
  const within = (cards: readonly Card[]): boolean => pair?.every((card) => cards.includes(card)) ?? false;
  return pair && (within(available) || within(waste.slice(-2))) ? cardsMove(...pair) : STOCK;
}

export function solvePyramid(start: PyramidPosition, budget: Budget): Solution {
  const search = new PyramidSearch(start);
  const verdict = search.run(start, budget);
  const moves: Move[] = [];
  for (let position = start; verdict === 'winnable' && !pyramid.isWon(position);) {
    const move = stepTowards(position, search.pairs.at(-1));
    if (move.includes('-')) search.pairs.pop();
    moves.push(move);
    position = playLegal(pyramid, position, move);
  }
  return { verdict, moves };
}
