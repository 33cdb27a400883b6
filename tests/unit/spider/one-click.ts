import { bestMove } from '../../../src/games/spider/best-move.ts';
import { parseShift } from '../../../src/games/spider/moves.ts';

/** True for a move that a click makes. Any other needs a drag. */
export function isOneClick(position, move: string) {
  if (move === 'stock') return true;
  const { from, to, count } = parseShift(move);
  return bestMove(position, from, count)?.to === to;
}
