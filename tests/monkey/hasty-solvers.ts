import type { Random } from '../../emu/random.ts';
import { LAST_DEAL } from '../../src/table/deal.ts';
import { hint, readRecord, solve, turningPoint } from '../../src/games/rulebook.ts';
import type { Solvers } from '../../src/engine/solvers.ts';

/** Engines that think very little, answer late, and sometimes fail. `deliver` lets the oldest answer through. */
export function hastySolvers(random: Random): Solvers & { deliver: () => void } {
  const limits = { work: 3000 };
  const answers = {
    hint(record: string) {
      const table = readRecord(record);
      if (random.below(200) === 0) return { advice: hint(table) };
      return {
        advice: {
          move: random.pick(table.legalMoves()),
          reason: { en: 'Any move will do.', fr: 'Tout coup convient.' },
        },
      };
    },
    verdict: (record: string) => solve(readRecord(record), limits).verdict,
    solution: (record: string) => solve(readRecord(record), limits),
    turningPoint: (record: string) => turningPoint(readRecord(record), limits),
    autoplay(record: string) {
      const table = readRecord(record);
      for (let left = 40; left > 0 && table.status === 'playing'; left--) table.play(random.pick(table.legalMoves()));
      return { moves: table.log, status: table.status, score: table.score };
    },
    find: () => ({ deal: 1 + random.below(LAST_DEAL) }),
    findNow: () => ({ deal: 1 + random.below(LAST_DEAL) }),
  };
  const waiting = new Set<() => void>();
  return {
    ask(task, request, done) {
      const answer = () => {
        waiting.delete(answer);
        done(random.below(15) === 0 ? undefined : (answers[task](request as never) as never));
      };
      waiting.add(answer);
      return () => waiting.delete(answer);
    },
    deliver: () => [...waiting][0]?.(),
  };
}
