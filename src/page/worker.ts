import { expose } from 'comlink';
import type { Engine } from '../engine/engine.ts';
import { gameOfRequest, perform, type Request, type Task } from '../engine/tasks.ts';

declare global {
  /** A placeholder. `--add` writes its modules' engines over this name in the built site. */
  var LOWREZ_ADDED_ENGINES:
    Map<string, () => Promise<{ default: (task: Task, request: Request<Task>) => unknown }>> | undefined;
}

const ADDED = globalThis.LOWREZ_ADDED_ENGINES;
const ENGINES = import.meta.glob<Engine>('../games/*/engine.ts', { import: 'engine' });

// The browser lets this lock go when the worker dies, which is the only sign that a killed one gives.
navigator.locks?.request(self.name, () => new Promise(() => {})).catch(() => {});

expose(async (task: Task, request: Request<Task>) => {
  const game = gameOfRequest(request);
  const added = await ADDED?.get(game)?.();
  return added ? added.default(task, request) : perform(await ENGINES[`../games/${game}/engine.ts`]?.(), task, request);
});
