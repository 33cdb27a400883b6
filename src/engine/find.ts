import { Budget } from '../search/budget.ts';
import { LAST_DEAL } from '../table/deal.ts';
import type { Options } from '../table/options.ts';
import { GameTable } from '../table/table.ts';
import { autoplay, solverOf } from './analysis.ts';
import type { Engine, Verdict } from './engine.ts';

export const FIND_KINDS = ['winnable', 'fair'] as const;
export type FindKind = (typeof FIND_KINDS)[number];

export interface FindRequest {
  readonly kind: FindKind;
  /** The first deal to try. */
  readonly from: number;
  readonly options?: Options;
  /** Hears of every deal that is looked at. */
  readonly onTried?: (deal: number) => void;
}

/** Counted in work, so that every host finds the same deals. A deal that stays unknown is passed over. */
export const WORK_FOR_A_VERDICT = 20_000_000;
/** The least that the lamp or Where was it lost spends on a position. */
export const WORK_FOR_A_LOOK = 2_000_000;
/** A short search rules out most hopeless deals faster than playing them would. */
const WORK_FOR_A_GLANCE = 5000;

/** Fair: our player wins it without peeking. Where nothing is hidden, that is any winnable deal. */
export function isOfKind(engine: Engine, table: GameTable, kind: FindKind): boolean {
  const verdictWithin = (work: number): Verdict => solverOf(engine)(table.position, new Budget({ work })).verdict;
  if (kind === 'fair' && engine.isFair) return engine.isFair(table.position);
  if (kind === 'winnable' || (!table.rules.hidesInformation && engine.solve))
    return verdictWithin(WORK_FOR_A_VERDICT) === 'winnable';
  // A game that is played for points has hardly a hopeless deal to rule out.
  if (engine.solve && !engine.solveBest && verdictWithin(WORK_FOR_A_GLANCE) === 'unwinnable') return false;
  return autoplay(engine, table).status === 'won';
}

/** The deals of a kind, in rising order. */
export function* findDeals(
  engine: Engine,
  { kind, from, options, onTried }: FindRequest,
  passes = isOfKind,
): Generator<number> {
  for (let deal = from; deal <= LAST_DEAL; deal++) {
    onTried?.(deal);
    if (passes(engine, new GameTable(engine.rules, deal, [], options), kind)) yield deal;
  }
}

/**
 * Whether the game deals this one by itself. Of the fair deals, those are the ones that the hints win too:
 * they come from the strong player, which loses three in five of Poker's fair deals. Of the winnable deals, they are
 * the ones that the lamp can see to be so.
 */
export function isOffered(engine: Engine, table: GameTable, kind: FindKind): boolean {
  if (kind === 'winnable')
    return solverOf(engine)(table.position, new Budget({ work: WORK_FOR_A_LOOK })).verdict === 'winnable';
  const hintsMustWin = engine.rules.hidesInformation && !engine.isFair;
  return isOfKind(engine, table, kind) && (!hintsMustWin || autoplay(engine, table, { strong: true }).status === 'won');
}

export const dealsToOffer = (engine: Engine, request: FindRequest): Generator<number> =>
  findDeals(engine, request, isOffered);
