import { Refusal, type Move } from '../../../table/rules.ts';
import { type Rules } from '../../../cards/rules.ts';

/** Plays a move that is known to be legal. */
export function playLegal<Position>(rules: Rules<Position>, position: Position, move: Move): Position {
  const next = rules.play(position, move);
  if (next instanceof Refusal) throw new Error(`${move} is not legal in ${rules.name.en}: ${next.reason.en}`);
  return next;
}
