import { cardLabel } from '../../../cards/card.ts';
import type { Advice } from '../../../engine/engine.ts';
import type { Move } from '../../../table/rules.ts';
import { t, type Phrase } from '../../../text/phrase.ts';
import { cardsOfMove, STOCK } from '../../../cards/moves.ts';
import { NOTHING_TO_PLAY } from '../../shared/search/reasons.ts';
import { shapeOf } from '../../shared/search/shapes.ts';
import { Odds } from './odds.ts';
import { soliTree, type SoliTreePosition } from '../rules.ts';

const QUICK_STATES = 6000;
const CAREFUL_STATES = 600_000;
/** The careful reckoning overrules the quick one only for this much more chance, so that fair deals stay won. */
const CLEAR_GAIN = 1.25;
/** Equal chances can differ by rounding, and then a card is played rather than kept. */
const ROUNDING = 1 + 1e-9;

const ONLY_MOVE = t('It is the only move left.');
const KEEP_CARDS = t('The cards that fit are worth more later on.');

function bestProspects(move: Move): Phrase {
  const [card] = cardsOfMove(move).map(cardLabel);
  return t('{card} leaves the best prospects for the cards to come.', { card });
}

/** The first of the moves, unless another's chance is more than `gain` times as good. */
function bestOf(sight: SoliTreePosition, moves: readonly Move[], states: number, gain: number): Move {
  const odds = new Odds(sight.triangle, sight.stock, states);
  const shape = shapeOf(sight.triangle);
  const chances = moves.map((move) =>
    move === STOCK ? odds.afterTurning(shape) : odds.afterPlaying(shape, sight.triangle.indexOf(cardsOfMove(move)[0])),
  );
  const best = Math.max(...chances);
  return moves[best > chances[0] * gain ? chances.findIndex((chance) => chance * ROUNDING >= best) : 0];
}

export function adviseSoliTree(sight: SoliTreePosition, strong: boolean): Advice | undefined {
  const moves = soliTree.legalMoves(sight);
  if (moves.length === 0) return undefined;
  if (moves.length === 1) return { move: moves[0], reason: moves[0] === STOCK ? NOTHING_TO_PLAY : ONLY_MOVE };
  const quick = bestOf(sight, moves, QUICK_STATES, ROUNDING);
  const move = strong ? bestOf(sight, [quick, ...moves], CAREFUL_STATES, CLEAR_GAIN) : quick;
  return { move, reason: move === STOCK ? KEEP_CARDS : bestProspects(move) };
}
