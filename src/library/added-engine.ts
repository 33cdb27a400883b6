/** Not public. It is bundled with an added module, so that in the worker its engine and the table share their classes. */
import { partsOf } from '../collection/added-parts.ts';
import type { GameModule } from '../collection/game.ts';
import { perform, type Request, type Task } from '../engine/tasks.ts';

export function performerOf(source: string, module: GameModule): (task: Task, request: Request<Task>) => unknown {
  const { engine } = partsOf(module);
  return (task, request) => {
    try {
      return perform(engine, task, request);
    } catch (error) {
      // The page hears only that there is no answer.
      console.error(`${source} failed:`, error);
      throw error;
    }
  };
}
