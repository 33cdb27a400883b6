/** What the programs ask of the engines. Requests and answers are plain data, so that they can cross to a worker. */
import type { Options } from '../table/options.ts';
import { fieldsOfRecord, tableOfFields } from '../table/record.ts';
import type { GameTable } from '../table/table.ts';
import { autoplay, hint, solve, turningPoint, type Played, type Solved, type TurningPoint } from './analysis.ts';
import type { Advice, Engine, Verdict } from './engine.ts';
import { dealsToOffer, WORK_FOR_A_LOOK, WORK_FOR_A_VERDICT, type FindKind } from './find.ts';

/** About a second on a desktop core. Work is counted, not time, so every device gives the same answer. */
const SECOND = 1_000_000;

interface DealRequest {
  readonly game: string;
  readonly kind: FindKind;
  readonly from: number;
  readonly options?: Options;
}

const tableOf = ({ rules }: Engine, record: string): GameTable => tableOfFields(rules, fieldsOfRecord(record));

function find(engine: Engine, request: DealRequest): { deal?: number } {
  const [deal] = dealsToOffer(engine, request);
  return { deal };
}

const TASKS = {
  hint: (engine: Engine, record: string): { advice?: Advice } => ({ advice: hint(engine, tableOf(engine, record)) }),
  verdict: (engine: Engine, record: string): Verdict =>
    solve(engine, tableOf(engine, record), { work: 3 * SECOND }).verdict,
  /** The best line known from the record's position. */
  solution(engine: Engine, record: string): Solved {
    const table = tableOf(engine, record);
    const best = engine.solveBest && solve(engine, table, { best: true, work: 3 * SECOND });
    if (best && (best.verdict !== 'unknown' || best.moves.length > 0)) return best;
    // As much work as `lowrez find` spends, so that a deal that it lists has its solution.
    return solve(engine, table, { work: WORK_FOR_A_VERDICT });
  },
  turningPoint: (engine: Engine, record: string): TurningPoint =>
    turningPoint(engine, tableOf(engine, record), { work: WORK_FOR_A_LOOK }),
  autoplay: (engine: Engine, record: string): Played => autoplay(engine, tableOf(engine, record)),
  /** For the deal after this one. A host that must be repeatable leaves it unanswered. */
  find,
  /** For a deal that the player is waiting for. */
  findNow: find,
};

export type Task = keyof typeof TASKS;
export type Request<Name extends Task> = Parameters<(typeof TASKS)[Name]>[1];
export type Answer<Name extends Task> = ReturnType<(typeof TASKS)[Name]>;

/** Whose engine a request is for. Its record comes from `makeRecord`. */
export const gameOfRequest = (request: Request<Task>): string =>
  typeof request === 'string' ? (/^game: (\S+)/m.exec(request)?.[1] ?? '') : request.game;

export function perform<Name extends Task>(
  engine: Engine | undefined,
  task: Name,
  request: Request<Name>,
): Answer<Name> {
  if (!engine) throw new Error(`${gameOfRequest(request)} has no engine.`);
  return (TASKS[task] as (engine: Engine, request: Request<Name>) => Answer<Name>)(engine, request);
}
