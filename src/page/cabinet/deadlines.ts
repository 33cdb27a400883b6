import type { Solvers } from '../../engine/solvers.ts';

/** A search for the next fair deal may rightly take minutes, and nothing waits for it. */
const DEADLINE_SECONDS = { find: 600, other: 20 };

/** A worker that the browser kills says nothing, so silence for too long counts as a failure. */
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
