/**
 * The player looks through every way of playing out the row and favours the one that leaves the fewest cards
 * blocking lower ones. In the last rows it tries each move against possible orders of the stock.
 */
import { cardLabel, rankOf } from '../../../cards/card.ts';
import { Budget } from '../../../search/budget.ts';
import type { Advice } from '../../../engine/engine.ts';
import { chooseBySampling, type Effort } from '../../shared/search/sampling.ts';
import type { Move } from '../../../table/rules.ts';
import { t, type Phrase } from '../../../text/phrase.ts';
import { cardsOfMove, STOCK } from '../../../cards/moves.ts';
import { playLegal } from '../../shared/search/play-legal.ts';
import { LEADS_TO_WIN, NOTHING_TO_PLAY, PLAYS_ON, WINS_MORE_OFTEN } from '../../shared/search/reasons.ts';
import { Clutter } from './clutter.ts';
import { auldLangSyne, type AuldLangSynePosition } from '../rules.ts';
import { AuldLangSyneSearch } from './search.ts';
import { solveAuldLangSyne } from './solver.ts';

const QUICK: Effort = { work: 400, workPerTrial: 20, orders: 40, margin: 1.4, odds: 1 };
const CAREFUL: Effort = { work: 40_000, workPerTrial: 100, orders: 2000, margin: 4, odds: 4 };
const EXACT_WORK = 50_000;
/** With more cards unseen than this, too few orders can be won to tell the moves apart. */
const MOST_CARDS_SAMPLED = 20;

const HOLD_BACK = t('Keep the foundation free for another card.');

function cannotHurt(move: Move): Phrase {
  const [card] = cardsOfMove(move).map(cardLabel);
  return t("{card} takes no other card's place.", { card });
}

function leavesBestOrder(move: Move): Phrase {
  const [card] = cardsOfMove(move).map(cardLabel);
  return t('Playing {card} leaves the piles in the best order.', { card });
}

function sampleMoves(sight: AuldLangSynePosition, moves: readonly Move[], strong: boolean): Move {
  const search = new AuldLangSyneSearch();
  return chooseBySampling(
    moves,
    sight.stock,
    strong ? [QUICK, CAREFUL] : [QUICK],
    (move, stock, budget) => search.run(playLegal(auldLangSyne, { ...sight, stock }, move), budget) === 'winnable',
  );
}

export function adviseAuldLangSyne(sight: AuldLangSynePosition, strong: boolean): Advice | undefined {
  const plays = auldLangSyne.legalMoves(sight).filter((move) => move !== STOCK);
  if (plays.length === 0) return sight.stock.length > 0 ? { move: STOCK, reason: NOTHING_TO_PLAY } : undefined;
  const safe = plays.find((move) =>
    sight.foundations.every(({ length }) => length >= rankOf(cardsOfMove(move)[0]) - 1),
  );
  if (safe) return { move: safe, reason: cannotHurt(safe) };

  const clutter = new Clutter(sight);
  const ranked = plays
    .map((move) => ({ move, left: clutter.leastAfter(cardsOfMove(move)[0]) }))
    .sort((first, second) => first.left - second.left)
    .map(({ move }) => move);
  if (sight.stock.length === 0) {
    const winning = solveAuldLangSyne(sight, new Budget({ work: EXACT_WORK })).moves.at(0);
    return winning ? { move: winning, reason: LEADS_TO_WIN } : { move: ranked[0], reason: PLAYS_ON };
  }
  const move = sight.stock.length > MOST_CARDS_SAMPLED ? ranked[0] : sampleMoves(sight, [...ranked, STOCK], strong);
  if (move === STOCK) return { move, reason: HOLD_BACK };
  return { move, reason: move === ranked[0] ? leavesBestOrder(move) : WINS_MORE_OFTEN };
}
