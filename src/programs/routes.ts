import type { ModelId } from '../../emu/machines/model.ts';
import type { Listing, LoadedGame } from '../collection/collection.ts';
import type { Options } from '../table/options.ts';
import type { Attempt } from './play/attempt.ts';

export const DESKTOP_MACHINE: ModelId = 'st';

/** The ways from one screen to another. They are gathered here so that the screens need not import each other. */
export interface Routes {
  /** `from` is what was left, to be kept in view. */
  desktop(from?: Listing): void;
  /** Starts what a desktop icon stands for, from its title. */
  launch(listing: Listing): void;
  /** Goes on with a game's latest save, or else starts one. */
  resume(listing: Listing): void;
  /** Starts a program, with a seed of its own if none is given. */
  run(listing: Listing, seed?: number): void;
  play(attempt: Attempt): void;
  /** Deals a new game. `leaveLast` runs once there is one to go to. */
  deal(game: LoadedGame, options: Options, leaveLast?: () => void): void;
  /** Leaves a game for the screen that it was chosen on. */
  leave(listing: Listing): void;
}
