import type { Collection } from '../../../src/collection/collection.ts';
import { readRecordIn } from '../../../src/collection/records.ts';
import type { Solvers } from '../../../src/engine/solvers.ts';
import { gameOfRequest } from '../../../src/engine/tasks.ts';
import { immediateSolvers } from '../../../src/programs/headless.ts';

/** The real engines, except that a demonstration is the first legal move twenty times, which costs nothing to find. */
export const quickSolvers = (collection: Collection): Solvers => ({
  ask(task, request, done) {
    const isDemonstration =
      task === 'autoplay' || (task === 'solution' && collection.game(gameOfRequest(request)).winnableDeals);
    if (!isDemonstration) return immediateSolvers(collection).ask(task, request, done);
    const table = readRecordIn(collection, request as string);
    while (table.log.length < 20 && table.status === 'playing') table.play(table.legalMoves()[0]);
    done({ moves: table.log, status: table.status, score: table.score } as never);
    return () => {};
  },
});
