import type { Solvers } from '../../../src/engine/solvers.ts';
import { readRecord } from '../../../src/games/rulebook.ts';
import { IMMEDIATE_SOLVERS } from '../../built-in.ts';

/** The real engines, except that a demonstration is twenty thoughtless moves, which cost nothing to find. */
export const QUICK_SOLVERS: Solvers = {
  ask(task, request, done) {
    if (task !== 'autoplay') return IMMEDIATE_SOLVERS.ask(task, request, done);
    const table = readRecord(request as string);
    while (table.log.length < 20 && table.status === 'playing') table.play(table.legalMoves()[0]);
    done({ moves: table.log, status: table.status, score: table.score } as never);
    return () => {};
  },
};
