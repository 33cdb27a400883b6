import type { Setup } from '../../emu/script/player.ts';
import type { Solvers } from '../engine/solvers.ts';
import { gameOfRequest, perform, type Answer } from '../engine/tasks.ts';
import { headlessHost } from '../programs/headless.ts';
import type { Host } from '../programs/host.ts';
import { chooseLanguage } from '../text/languages.ts';
import type { Collection } from '../collection/collection.ts';

const MOST_REMEMBERED = 200;

/** A script asks the same questions on each machine, and the engines count work and not time, so answers keep. */
const answersOf = new WeakMap<object, Map<string, unknown>>();

/** It never looks for the next deal, so a new deal depends on the seed alone, and not on how fast a search was. */
export const withoutFinding = (solvers: Solvers): Solvers => ({
  ask: (task, request, done) => (task === 'find' ? () => {} : solvers.ask(task, request, done)),
});

const scriptSolvers = (collection: Collection, answers: Setup['answers']): Solvers => ({
  ask: (task, request, done) =>
    answers.request(() => {
      const engine = collection.part(gameOfRequest(request), 'engine');
      const remembered = answersOf.get(engine ?? collection) ?? new Map<string, unknown>();
      answersOf.set(engine ?? collection, remembered);
      const key = JSON.stringify([task, request]);
      if (remembered.size > MOST_REMEMBERED) remembered.clear();
      if (!remembered.has(key)) remembered.set(key, perform(engine, task, request));
      done(structuredClone(remembered.get(key)) as Answer<typeof task>);
    }),
});

/** A host that knows only what the script says. */
export const scriptHost = (collection: Collection, { seed, date, language, reducedMotion, answers }: Setup): Host =>
  headlessHost(collection, {
    seed,
    language: chooseLanguage([language]),
    today: () => date,
    prefersReducedMotion: () => reducedMotion,
    solvers: withoutFinding(scriptSolvers(collection, answers)),
  });
