/**
 * In the first pass the player makes the pairs that cannot be wrong and mostly saves the others, because once the
 * stock has been seen it can search exactly. In Beginner Play that is perfect. In Standard Play it costs a pass, so
 * each open pair is first tried against possible orders of the stock.
 */
import { cardLabel, KING, rankOf } from '../../../cards/card.ts';
import { Budget } from '../../../search/budget.ts';
import type { Advice } from '../../../engine/engine.ts';
import { chooseBySampling, type Effort } from '../../shared/search/sampling.ts';
import type { Move } from '../../../table/rules.ts';
import { t, type Phrase } from '../../../text/phrase.ts';
import { cardsOfMove, STOCK } from '../../../cards/moves.ts';
import { playLegal } from '../../shared/search/play-legal.ts';
import { LEADS_TO_WIN, PLAYS_ON, WINS_MORE_OFTEN } from '../../shared/search/reasons.ts';
import { uncoveredCards } from '../../shared/triangle.ts';
import { Pairings } from './pairings.ts';
import { pyramid, type PyramidPosition } from '../rules.ts';
import { isKing, PyramidSearch } from './search.ts';
import { stepTowards } from './solver.ts';

const QUICK: Effort = { work: 800, workPerTrial: 25, orders: 24, margin: 1, odds: 1 };
const CAREFUL: Effort = { work: 50_000, workPerTrial: 100, orders: 400, margin: 2.5, odds: 4 };
const EXACT_WORK = 80_000;

const KING_GOES = t('A king goes alone, and is no use to keep.');
const NO_PAIR = t('There is no pair on the table.');
const WOULD_STRAND = t('Pairing now would leave a card with no partner.');
const LOOK_FIRST = t('See more of the stock before choosing a pair.');
const EARNS_REDEAL = t('This pass needs a match to earn a redeal.');

function mustPair(move: Move): Phrase {
  const [first, second] = cardsOfMove(move).map(cardLabel);
  return t('Any win has to pair {first} with {second}.', { first, second });
}

export const stockIsKnown = ({ redeals, stock }: PyramidPosition): boolean => redeals > 0 || stock.length <= 1;

/** True when turning the stock, round and round, brings up a match. */
function matchLiesAhead({ triangle, waste, stock }: PyramidPosition): boolean {
  const wanted = uncoveredCards(triangle).map((card) => KING - rankOf(card));
  const ranks = [...waste, ...stock].map(rankOf);
  return ranks.some((rank, slot) => rank === KING || wanted.includes(rank) || rank + ranks[slot + 1] === KING);
}

function adviseKnowingAll(sight: PyramidPosition, pairs: readonly Move[]): Advice {
  const search = new PyramidSearch(sight);
  const verdict = search.run(sight, new Budget({ work: EXACT_WORK }));
  if (verdict !== 'winnable') return { move: pairs[0], reason: PLAYS_ON };
  return { move: stepTowards(sight, search.pairs), reason: LEADS_TO_WIN };
}

function sampleMoves(sight: PyramidPosition, moves: readonly Move[], strong: boolean): Move {
  const options = moves.map((move) => ({ move, search: new PyramidSearch(playLegal(pyramid, sight, move)) }));
  const rounds = strong ? [QUICK, CAREFUL] : [QUICK];
  return chooseBySampling(options, sight.stock, rounds, ({ move, search }, stock, budget) => {
    const next = playLegal(pyramid, { ...sight, stock }, move);
    return search.run(next, budget) === 'winnable';
  }).move;
}

function adviseInFirstPass(sight: PyramidPosition, pairs: readonly Move[], strong: boolean): Advice {
  const pairings = new Pairings(sight.triangle, [...sight.waste, ...sight.stock]);
  if (!pairings.everyCardHasPartner()) return { move: pairs[0], reason: PLAYS_ON };
  const pairsThat = (test: 'allows' | 'forces', moves: readonly Move[]): Move[] =>
    moves.filter((move) => {
      const [first, second] = cardsOfMove(move);
      return pairings[test](first, second);
    });
  const allowed = pairsThat('allows', pairs);
  const [forced] = pairsThat('forces', allowed);
  if (forced) return { move: forced, reason: mustPair(forced) };
  if (allowed.length === 0) return { move: STOCK, reason: WOULD_STRAND };
  if (sight.beginner) return { move: STOCK, reason: LOOK_FIRST };

  const needsMatch = !sight.matchedThisPass && !sight.stock.some(isKing);
  const move = sampleMoves(sight, needsMatch ? [...allowed, STOCK] : [STOCK, ...allowed], strong);
  if (move === STOCK) return { move, reason: LOOK_FIRST };
  return { move, reason: needsMatch ? EARNS_REDEAL : WINS_MORE_OFTEN };
}

export function advisePyramid(sight: PyramidPosition, strong: boolean): Advice | undefined {
  const moves = pyramid.legalMoves(sight);
  const king = moves.find((move) => cardsOfMove(move).length === 1);
  if (king) return { move: king, reason: KING_GOES };
  const pairs = moves.filter((move) => move !== STOCK);
  if (pairs.length > 0) {
    return stockIsKnown(sight) ? adviseKnowingAll(sight, pairs) : adviseInFirstPass(sight, pairs, strong);
  }
  const goesRoundForever = sight.beginner && stockIsKnown(sight) && !matchLiesAhead(sight);
  return moves.length === 0 || goesRoundForever ? undefined : { move: STOCK, reason: NO_PAIR };
}
