import { wrap, type Remote } from 'comlink';
import type { Solvers } from '../engine/solvers.ts';
import type { Answer, Task } from '../engine/tasks.ts';
// oxlint-disable-next-line import/default -- The bundler makes this export.
import EngineWorker from './worker.ts?worker';

/** An idle worker is kept this long, and then its memory is given back. */
const IDLE_MILLISECONDS = 60_000;

interface Runner {
  readonly worker: Worker;
  readonly perform: Remote<(task: Task, request: unknown) => unknown>;
}

/**
 * Runs each request in a worker of its own, started on demand. A search cannot be interrupted from outside, so
 * cancelling ends its worker. `onFault` hears why one failed.
 */
export function workerSolvers(onFault: (cause: string) => void = () => {}): Solvers {
  let spare: { runner: Runner; timer: ReturnType<typeof setTimeout> } | undefined;

  const takeSpare = (): Runner | undefined => {
    const taken = spare;
    spare = undefined;
    clearTimeout(taken?.timer);
    return taken?.runner;
  };
  const keep = (runner: Runner): void => {
    takeSpare()?.worker.terminate();
    spare = { runner, timer: setTimeout(() => takeSpare()?.worker.terminate(), IDLE_MILLISECONDS) };
  };
  const hire = (): Runner => {
    const worker = new EngineWorker();
    return { worker, perform: wrap(worker) };
  };

  // A worker that started sooner would slow the first frame.
  const firstFrame = new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));

  return {
    ask(task, request, done) {
      let runner: Runner | undefined;
      let open = true;
      const cancel = (): void => {
        if (open) runner?.worker.terminate();
        open = false;
      };
      const work = (): Promise<unknown> =>
        new Promise((resolve, reject) => {
          runner = takeSpare() ?? hire();
          runner.worker.onerror = (event) => reject(new Error(event.message || 'The worker could not be loaded.'));
          runner.perform(task, request).then(resolve, reject);
        });
      firstFrame
        .then(() => open && work())
        .then(
          (answer) => {
            if (!open || !runner) return;
            open = false;
            keep(runner);
            done(answer as Answer<typeof task>);
          },
          (cause: unknown) => {
            if (!open) return;
            cancel();
            onFault(`The ${task} engine failed: ${String(cause)}`);
            done(undefined);
          },
        );
      return cancel;
    },
  };
}
