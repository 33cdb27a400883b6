import { plainPhrase, t, type Phrase, type Values, type Words } from '../text/phrase.ts';
import type { Deal } from './deal.ts';
import type { GameOption, Options } from './options.ts';

/** A move as records spell it, such as `6S-7D`. It has no spaces. */
export type Move = string;

export type Status = 'playing' | 'won' | 'lost';

/** Why a move cannot be played, in one line. */
export class Refusal {
  readonly reason: Phrase;

  constructor(reason: Words) {
    this.reason = plainPhrase(reason);
  }
}

export const refuse = (text: string, values?: Values): Refusal => new Refusal(t(text, values));

/** The time allowed for a part of a game, such as a level. */
export interface TimeLimit {
  /** The clock starts afresh whenever this changes. */
  readonly period: number;
  readonly seconds: number;
}

/** Something that the player controls, which puts wins of equal score in order. */
export interface TieBreak<Position = unknown> {
  /** A short heading for its column in the score table. */
  readonly label: Words;
  /** One sentence, shown with the table. */
  readonly explanation: Words;
  readonly lowerIsBetter?: boolean;
  /** A whole number, from the winning position and the moves that stand. */
  of(position: Position, line: readonly Move[]): number;
}

/** How scores are put in order. */
export interface Ranking<Position = unknown> {
  readonly lowerScoreIsBetter?: boolean;
  /** Only wins are ranked, the fastest first. */
  readonly ranksByTime?: boolean;
  readonly tieBreak?: TieBreak<Position>;
  /** Of wins that are still equal, the faster ranks first. */
  readonly breaksTiesByTime?: boolean;
}

/** One game's rules: pure functions over immutable positions. */
export interface GameRules<Position = unknown> extends Ranking<Position> {
  readonly id: string;
  readonly options?: readonly GameOption[];
  /** True if playing shows the player something, so that an undo, a restart or a second attempt can be practice. */
  readonly hidesInformation?: boolean;
  /**
   * True if the move between these positions shows something that no earlier move did. Taking back any other move is
   * not practice. Without this, every move of a game that hides information is taken to show something.
   */
  reveals?(before: Position, after: Position): boolean;
  /** False for a game in which a move cannot be taken back. */
  readonly allowsUndo?: boolean;
  /** Sample moves, for the message about one that cannot be read. */
  readonly moveExamples?: string;
  /** The first position. `deal` is a list only in a game that has `readDealt`. */
  setUp(deal: Deal, options: Options): Position;
  /** The usual spelling of a typed move, or undefined if no position has such a move. By default, its lower case. */
  readMove?(text: string): Move | undefined;
  /** Every legal move but groups, in any order. With none, a game that is not won is lost. */
  legalMoves(position: Position): Move[];
  /** `move` comes from `readMove` or `legalMoves`. Once the game is lost, every move must be refused. */
  play(position: Position, move: Move): Position | Refusal;
  isWon(position: Position): boolean;
  /** A whole number. One below zero enters no table. */
  score(position: Position): number;
  /** The position as lines of text, for the command line. */
  diagram?(position: Position): string[];
  /** The names of the deal's pieces in dealing order. Two deals that agree in these are the same deal. */
  dealt?(deal: Deal, options: Options): string[];
  /** Reads such names from a record's `cards:` line. `index` is that of the name at fault. */
  readDealt?(names: readonly string[]): number[] | { readonly problem: Words; readonly index?: number };
  /** When it runs out, the move `timeout` is played. */
  timeLimit?(position: Position): TimeLimit | undefined;
  /** True for options that make the game practice. */
  isPractice?(options: Options): boolean;
  /** True where giving up is the game's own forfeit. */
  isForfeit?(position: Position): boolean;
  /** What playing this move and taking it back adds to the score. */
  undoPenalty?(move: Move): number;
}

export function statusOf<Position>(
  rules: Pick<GameRules<Position>, 'isWon' | 'legalMoves'>,
  position: Position,
): Status {
  if (rules.isWon(position)) return 'won';
  return rules.legalMoves(position).length > 0 ? 'playing' : 'lost';
}
