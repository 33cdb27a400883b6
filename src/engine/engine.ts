import type { Random } from '../../emu/random.ts';
import type { Budget, Verdict } from '../search/budget.ts';
import type { GameRules, Move } from '../table/rules.ts';
import type { Phrase } from '../text/phrase.ts';

export type { Verdict };

export interface Solution {
  readonly verdict: Verdict;
  /** A line that wins. With another verdict it is empty, or in Poker the best arrangement found. */
  readonly moves: readonly Move[];
}

export interface Advice {
  readonly move: Move;
  /** One short line, at most 58 characters. */
  readonly reason: Phrase;
  /** Ids of further targets to ring, such as those that the reason speaks of. */
  readonly evidence?: readonly string[];
}

export interface CarelessGame {
  readonly won: boolean;
  /** How far it got, from 0 to 1. */
  readonly progress: number;
}

/** One game's solver, its player, or both. `Sight` is what a person at the table could know. */
export interface Engine<Position = unknown, Sight = unknown> {
  readonly rules: GameRules<Position>;
  /** Sees everything. `unwinnable` comes only from an exhaustive search or a sound argument. */
  solve?(position: Position, budget: Budget): Solution;
  /** Like `solve`, but spends the budget on the best score. */
  solveBest?(position: Position, budget: Budget): Solution;
  /** Without it, the player is given the whole position. */
  see?(position: Position): Sight;
  /**
   * The next move: a pure function of the sight, with a fixed amount of work. Following it always ends.
   * Undefined means that no move is legal, or that none leads anywhere and the player gives up.
   */
  advise?(sight: Sight, strong: boolean): Advice | undefined;
  /** The moves that the player makes from here to its end, for an engine that plans them all at once. */
  plan?(sight: Sight, strong: boolean): readonly Move[];
  /** Whether a first position is fair, for a game that has its own test. By default: the player wins it. */
  isFair?(position: Position): boolean;
  /** Plays a first position out as a person might who does not look ahead. Deals are graded by how that goes. */
  playCarelessly?(start: Position, random: Random): CarelessGame;
}

/** An engine that has both a solver and a player. */
export type FullEngine<Position, Sight> = Engine<Position, Sight> &
  Required<Pick<Engine<Position, Sight>, 'solve' | 'see' | 'advise'>>;
