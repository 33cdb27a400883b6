import type { Remote } from 'comlink';
import type { Solvers } from '../engine/solvers.ts';
import type { Answer, Task } from '../engine/tasks.ts';
// oxlint-disable-next-line import/default -- The bundler makes this export.
import EngineWorker from './worker.ts?worker';

/** An idle worker is kept this long, and then its memory is given back. */
const IDLE_MILLISECONDS = 60_000;

export type WorkerWatch = (lock: string, onDeath: () => void) => () => void;

export interface WorkerOptions {
  /** Ends every worker, and with it every request. */
  readonly signal?: AbortSignal;
  readonly startWorker?: (name: string) => Worker;
}

type Perform = (task: Task, request: unknown) => unknown;

interface Runner {
  readonly worker: Worker;
  /** Of the lock that it holds for as long as it lives. */
  readonly name: string;
  perform(task: Task, request: unknown): Promise<unknown>;
}

/**
 * Runs each request in a worker of its own, started on demand. A search cannot be interrupted from outside, so
 * cancelling ends its worker. `onFault` hears why one failed. `watch` is told of each worker that is given a request,
 * and returns the way to stop watching.
 */
export function workerSolvers(
  onFault: (cause: string) => void = () => {},
  watch?: WorkerWatch,
  { signal, startWorker = (name) => new EngineWorker({ name }) }: WorkerOptions = {},
): Solvers {
  const requests = new Set<() => void>();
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
    const name = `engine ${Math.random()}`;
    const worker = startWorker(name);
    let remote: Remote<Perform> | undefined;
    const perform: Runner['perform'] = async (task, request) => {
      // Fetched beside the worker, as the first frame needs neither.
      const { wrap } = await import('comlink');
      return (remote ??= wrap<Perform>(worker))(task, request);
    };
    return { worker, name, perform };
  };

  signal?.addEventListener('abort', () => {
    for (const cancel of requests) cancel();
    takeSpare()?.worker.terminate();
  });

  // A worker that started sooner would slow the first frame.
  const firstFrame = new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));

  return {
    ask(task, request, done) {
      let runner: Runner | undefined;
      let open = !signal?.aborted;
      let stopWatching: (() => void) | undefined;
      const cancel = (): void => {
        requests.delete(cancel);
        stopWatching?.();
        if (open) runner?.worker.terminate();
        open = false;
      };
      const work = (): Promise<unknown> =>
        new Promise((resolve, reject) => {
          runner = takeSpare() ?? hire();
          runner.worker.onerror = (event) => reject(new Error(event.message || 'The worker could not be loaded.'));
          stopWatching = watch?.(runner.name, () => reject(new Error('The worker died.')));
          runner.perform(task, request).then(resolve, reject);
        });
      requests.add(cancel);
      firstFrame
        .then(() => open && work())
        .then(
          (answer) => {
            if (!open || !runner) return;
            open = false;
            cancel();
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
