/** What the programs ask of the engines. Requests and answers are plain data, so that they can cross to a worker. */
import { readRecord, rulesOf } from '../games/rulebook.ts';
import type { Advice, Verdict } from '../search/engine.ts';
import { autoplay, hint, solve, turningPoint, type Played, type Solved, type TurningPoint } from './analysis.ts';
import { dealsToOffer, type FindKind } from './find.ts';

/** About a second on a desktop core. Work is counted, not time, so every device gives the same answer. */
const SECOND = 1_000_000;

const TASKS = {
  hint: (record: string): { advice?: Advice } => ({ advice: hint(readRecord(record)) }),
  verdict: (record: string): Verdict => solve(readRecord(record), { work: 3 * SECOND }).verdict,
  /** The best line known from the record's position. */
  solution(record: string): Solved {
    const table = readRecord(record);
    const best = solve(table, { best: true, work: 3 * SECOND });
    return best.verdict === 'unknown' && best.moves.length === 0 ? solve(table, { work: 10 * SECOND }) : best;
  },
  turningPoint: (record: string): TurningPoint => turningPoint(readRecord(record), { work: 2 * SECOND }),
  autoplay: (record: string): Played => autoplay(readRecord(record)),
  find({ game, kind, from }: { game: string; kind: FindKind; from: number }): { deal?: number } {
    const [deal] = dealsToOffer(rulesOf(game), kind, from);
    return { deal };
  },
};

export type Task = keyof typeof TASKS;
export type Request<Name extends Task> = Parameters<(typeof TASKS)[Name]>[0];
export type Answer<Name extends Task> = ReturnType<(typeof TASKS)[Name]>;

export function perform<Name extends Task>(task: Name, request: Request<Name>): Answer<Name> {
  return (TASKS[task] as (request: Request<Name>) => Answer<Name>)(request);
}
