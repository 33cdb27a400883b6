import type { ModelId } from '../../emu/machines/model.ts';
import type { Game } from '../games/game.ts';
import type { Attempt } from './play/attempt.ts';

export type ProgramName = Game['program'];

export const HOME_MACHINES: Readonly<Record<ProgramName | 'desktop', ModelId>> = {
  desktop: 'st',
  xvn: 'st',
  variations: 'pc',
};

/** The ways from one screen to another. They are gathered here so that the screens need not import each other. */
export interface Routes {
  desktop(): void;
  /** Starts a program from its title. */
  launch(program: ProgramName): void;
  play(attempt: Attempt): void;
  /** Leaves a game for the screen that it was chosen on. */
  leave(game: Game): void;
}
