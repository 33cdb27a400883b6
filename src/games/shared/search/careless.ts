import type { Random } from '../../../../emu/random.ts';
import { STOCK } from '../../../cards/moves.ts';
import type { Rules } from '../../../cards/rules.ts';
import type { CarelessGame } from '../../../engine/engine.ts';
import { playLegal } from './play-legal.ts';

/** More than two passes of any stock. Beginner Pyramid could redeal for ever. */
const MOST_TURNS_IN_VAIN = 50;

/**
 * Takes any card or pair that it can, and goes to the stock only when there is none.
 * `fullScore` is that of a win. In the share `haste` of its turns, the stock is as likely as any other move.
 */
export const takingAnything =
  <Position>(rules: Rules<Position>, fullScore: number, haste = 0) =>
  (start: Position, random: Random): CarelessGame => {
    let position = start;
    for (let turns = 0; turns < MOST_TURNS_IN_VAIN && !rules.isWon(position);) {
      const moves = rules.legalMoves(position);
      if (moves.length === 0) break;
      const takes = moves.filter((move) => move !== STOCK);
      const move = takes.length > 0 ? random.pick(random.fraction() < haste ? moves : takes) : STOCK;
      turns = move === STOCK ? turns + 1 : 0;
      position = playLegal(rules, position, move);
    }
    return { won: rules.isWon(position), progress: rules.score(position) / fullScore };
  };
