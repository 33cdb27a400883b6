import type { LoadedGame } from '../../collection/collection.ts';
import { t } from '../../text/phrase.ts';
import type { Routes } from '../routes.ts';
import type { System } from '../system.ts';
import { dailyAttempt } from './attempts.ts';

/** Plays a day's deal, or resumes it. */
export function playDaily(system: System, routes: Routes, game: LoadedGame, day: string): void {
  const attempt = dailyAttempt(system, game, day);
  if (attempt) routes.play(attempt);
  else system.stage.tell(t('{name} has no daily deal.', { name: game.about.name }));
}
