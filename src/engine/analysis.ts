/** Questions about a game in progress. None of them changes the table. */
import { Budget, type Limits } from '../search/budget.ts';
import type { Advice, Solution } from '../search/engine.ts';
import type { Move, Status } from '../table/rules.ts';
import { Table } from '../table/table.ts';
import { engineOf } from './engines.ts';

export interface SolveOptions extends Limits {
  /** Seek the best score, where the game has a par. */
  readonly best?: boolean;
}

/** `moves` holds only the new moves, and `score` is the score after them. */
export interface Solved extends Solution {
  readonly score: number;
}

export interface Played {
  readonly moves: readonly Move[];
  readonly status: Status;
  readonly score: number;
}

const after = ({ rules, deal, log }: Table, moves: readonly Move[]): Table =>
  new Table(rules, deal, [...log, ...moves]);

/** Searches on from the last move, seeing every card. */
export function solve(table: Table, { best, ...limits }: SolveOptions = {}): Solved {
  const { status, position, score } = table;
  if (status !== 'playing') return { verdict: status === 'won' ? 'winnable' : 'unwinnable', moves: [], score };
  const engine = engineOf(table.rules);
  const budget = new Budget(limits);
  const { verdict, moves } =
    (best ? engine.solveBest?.(position, budget) : undefined) ?? engine.solve(position, budget);
  return { verdict, moves, score: after(table, moves).score };
}

/** The strong player's next move, from what a person could have seen. Undefined if it would give up. */
export function hint(table: Table): Advice | undefined {
  const engine = engineOf(table.rules);
  return table.status === 'playing' ? engine.advise(engine.see(table.position), true) : undefined;
}

/** Plays to the end without looking at hidden cards. The status stays `playing` if the player gives up. */
export function autoplay(table: Table, { strong = false } = {}): Played {
  const engine = engineOf(table.rules);
  const copy = after(table, []);
  const next = (): readonly Move[] => {
    const sight = engine.see(copy.position);
    return engine.plan?.(sight, strong) ?? [engine.advise(sight, strong)?.move ?? []].flat();
  };
  for (let goesOn = true; goesOn && copy.status === 'playing';) {
    const moves = next();
    for (const move of moves) {
      if (copy.play(move)) throw new Error(`The ${table.rules.id} player chose ${move}, which is illegal.`);
    }
    goesOn = moves.length > 0 && !engine.plan;
  }
  return { moves: copy.log.slice(table.log.length), status: copy.status, score: copy.score };
}

export type TurningPoint =
  /** After `goodMoves` of the moves that stand, the game could still be won. `proved`: after one more it could not. */
  | { readonly finding: 'found'; readonly goodMoves: number; readonly proved: boolean }
  | { readonly finding: 'never winnable' | 'still winnable' | 'unknown' };

/** Finds the move that threw the game away. `limits` apply to each of the few positions that it searches. */
export function turningPoint(table: Table, limits: Limits): TurningPoint {
  const line = table.resigned ? table.line.slice(0, -1) : table.line;
  const verdictAfter = (moves: number): Solution['verdict'] =>
    solve(new Table(table.rules, table.deal, line.slice(0, moves)), limits).verdict;

  let lastVerdict = verdictAfter(line.length);
  if (lastVerdict === 'winnable') return { finding: 'still winnable' };
  const atStart = line.length === 0 ? lastVerdict : verdictAfter(0);
  if (atStart !== 'winnable') return { finding: atStart === 'unwinnable' ? 'never winnable' : 'unknown' };

  // Whatever leads to a winnable position is winnable, so halving finds the boundary.
  let [good, bad] = [0, line.length];
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    const verdict = verdictAfter(middle);
    if (verdict === 'winnable') good = middle;
    else [bad, lastVerdict] = [middle, verdict];
  }
  return { finding: 'found', goodMoves: good, proved: lastVerdict === 'unwinnable' };
}
