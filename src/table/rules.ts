import type { Card } from '../cards/card.ts';
import { say, type Phrase } from '../text/phrase.ts';

/** A move as records spell it, such as `6S-7D`. */
export type Move = string;

export type Status = 'playing' | 'won' | 'lost';

/** Why a move cannot be played, in one line. */
export class Refusal {
  constructor(readonly reason: Phrase) {}
}

export const refuse = (en: string, fr: string): Refusal => new Refusal(say(en, fr));

/** One game's rules: pure functions over immutable positions. */
export interface Rules<Position = unknown> {
  readonly id: string;
  readonly name: Phrase;
  readonly packs: 1 | 2;
  /** True when taking a move back can leave the player knowing a face-down card. */
  readonly hidesCards: boolean;
  readonly lowerScoreIsBetter: boolean;
  /** Sample moves, for the message about one that cannot be read. */
  readonly moveExamples: string;
  start(cards: readonly Card[]): Position;
  /** The usual spelling of a typed move, or undefined if no position has such a move. */
  readMove(text: string): Move | undefined;
  /** Every legal move but groups, in any order. */
  legalMoves(position: Position): Move[];
  /** `move` comes from `readMove` or `legalMoves`. */
  play(position: Position, move: Move): Position | Refusal;
  isWon(position: Position): boolean;
  score(position: Position): number;
  /** True where giving up is the game's own forfeit. */
  isForfeit?(position: Position): boolean;
  /** What playing this move and taking it back adds to the score. */
  undoPenalty?(move: Move): number;
  /** Every card of the deal, wherever it is now. */
  allCards(position: Position): Card[];
  /** The table as lines of text. */
  diagram(position: Position): string[];
}

export function statusOf<Position>(rules: Rules<Position>, position: Position): Status {
  if (rules.isWon(position)) return 'won';
  return rules.legalMoves(position).length > 0 ? 'playing' : 'lost';
}
