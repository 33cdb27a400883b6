import type { Move, Rules } from '../table/rules.ts';
import type { Phrase } from '../text/phrase.ts';
import type { Budget } from './budget.ts';

export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

export interface Solution {
  readonly verdict: Verdict;
  /** A line that wins. With another verdict it is empty, or in Poker the best arrangement found. */
  readonly moves: readonly Move[];
}

export interface Advice {
  readonly move: Move;
  /** One short line, at most 58 characters. */
  readonly reason: Phrase;
}

/** One game's solver and player. `Sight` is what a person at the table could know. */
export interface Engine<Position = unknown, Sight = unknown> {
  readonly rules: Rules<Position>;
  /** Sees every card. `unwinnable` comes only from an exhaustive search or a sound argument. */
  solve(position: Position, budget: Budget): Solution;
  /** Like `solve`, but spends the budget on the best score. */
  solveBest?(position: Position, budget: Budget): Solution;
  see(position: Position): Sight;
  /**
   * The next move: a pure function of the sight, with a fixed amount of work. Following it always ends.
   * Undefined means that no move is legal, or that none leads anywhere and the player gives up.
   */
  advise(sight: Sight, strong: boolean): Advice | undefined;
  /** The moves that the player makes from here to its end, for an engine that plans them all at once. */
  plan?(sight: Sight, strong: boolean): readonly Move[];
}
