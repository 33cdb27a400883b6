import type { Solvers } from '../../../src/engine/solvers.ts';
import { IMMEDIATE_SOLVERS } from '../../../src/programs/headless.ts';

/** The real engines, but each demonstration is worked out once however many cabinets ask for it. */
export function rememberingSolvers(): Solvers {
  const answers = new Map<unknown, unknown>();
  return {
    ask(task, request, done) {
      if (task !== 'autoplay') return IMMEDIATE_SOLVERS.ask(task, request, done);
      if (!answers.has(request)) IMMEDIATE_SOLVERS.ask(task, request, (answer) => answers.set(request, answer));
      done(answers.get(request) as never);
      return () => {};
    },
  };
}
