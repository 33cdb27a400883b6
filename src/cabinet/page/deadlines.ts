import type { Solvers } from '../../engine/solvers.ts';
import type { WorkerWatch } from '../../page/worker-solvers.ts';

/** A search for the next fair deal may rightly take minutes, and nothing waits for it. */
const DEADLINE_SECONDS = { find: 600, other: 20 };

const WATCH_MILLISECONDS = 1000;
/** A new worker has to load before it takes its lock, which on a busy computer takes several seconds. */
const MISSES_FOR_DEATH = { starting: 15, running: 3 };

/** Notices within four seconds that a worker no longer holds its lock. Locks need HTTPS or loopback. */
export const watchLock: WorkerWatch = (lock, onDeath) => {
  let misses = 0;
  let allowed = MISSES_FOR_DEATH.starting;
  const look = async (): Promise<void> => {
    const locks = await navigator.locks?.query().catch(() => undefined);
    misses = !locks || locks.held?.some(({ name }) => name === lock) ? 0 : misses + 1;
    if (misses === 0) allowed = MISSES_FOR_DEATH.running;
    if (misses === allowed) onDeath();
  };
  const timer = setInterval(look, WATCH_MILLISECONDS);
  return () => clearInterval(timer);
};

/** A worker that hangs keeps its lock, so silence for too long counts as a failure too. */
export function withDeadlines(solvers: Solvers, onFault: (cause: string) => void): Solvers {
  return {
    ask(task, request, done) {
      const seconds = DEADLINE_SECONDS[task === 'find' ? 'find' : 'other'];
      const timer = setTimeout(() => {
        cancel();
        onFault(`The ${task} engine gave no answer in ${seconds} s.`);
        done(undefined);
      }, seconds * 1000);
      const cancel = solvers.ask(task, request, (answer) => {
        clearTimeout(timer);
        done(answer);
      });
      return () => {
        clearTimeout(timer);
        cancel();
      };
    },
  };
}
