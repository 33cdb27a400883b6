import type { Routes } from '../routes.ts';
import type { System } from '../system.ts';
import type { Adviser } from './adviser.ts';
import type { Attempt } from './attempt.ts';
import type { TableScene } from './table-scene.ts';

/** A player's game on the screen, as its menus and boxes see it. */
export interface PlayContext extends TableScene {
  readonly system: System;
  readonly routes: Routes;
  readonly attempt: Attempt;
  readonly adviser: Adviser;
  /** Starts the deal again, and plays these moves on it. */
  restart(moves?: readonly string[]): void;
}
