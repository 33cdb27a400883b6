import type { Deal } from '../table/deal.ts';
import type { Options } from '../table/options.ts';
import type { Move } from '../table/rules.ts';
import type { Words } from '../text/phrase.ts';
import type { Topic } from '../ui/pages.ts';

/** One thing to read or to do in a guided opening. */
export interface GuideStep {
  /** A sentence or two. It should name no key or button, since it is shown on every device. */
  readonly text: Words;
  /** What the player must play: a move, or the moves of one action. Without it, the step is only read. */
  readonly move?: Move | readonly Move[];
  /** Moves that are made for the player first. */
  readonly before?: readonly Move[];
  /** The ids of the targets that make the move, in order, if not the view's `targetsFor`. They are ringed. */
  readonly targets?: readonly string[];
  /** The move is its target's second action. The guide adds how to make that on the device in use. */
  readonly isSecondAction?: boolean;
  /** The ids of more targets that the player may use, such as a switch. All others are refused. */
  readonly allows?: readonly string[];
  /** The ids of targets that the text speaks of. They are marked, and kept in view. */
  readonly shows?: readonly string[];
}

/** How a game is taught: a few moves on a prepared deal, and its rules to read. */
export interface Guide {
  readonly deal: Deal;
  readonly options?: Options;
  /** The goal first, and how the game is won and scored last. */
  readonly steps: readonly GuideStep[];
  /** It stands in for the game's own `help`, and is fetched only with the guide. */
  readonly help?: readonly Topic[];
}
