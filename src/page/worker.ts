import { expose } from 'comlink';
import type { Engine } from '../engine/engine.ts';
import { gameOfRequest, perform, type Request, type Task } from '../engine/tasks.ts';

const ENGINES = import.meta.glob<Engine>('../games/*/engine.ts', { import: 'engine' });

// The browser lets this lock go when the worker dies, which is the only sign that a killed one gives.
navigator.locks?.request(self.name, () => new Promise(() => {})).catch(() => {});

expose(async (task: Task, request: Request<Task>) =>
  perform(await ENGINES[`../games/${gameOfRequest(request)}/engine.ts`]?.(), task, request),
);
