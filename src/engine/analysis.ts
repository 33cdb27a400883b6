/** Questions about a game in progress. None of them changes the table. */
import { Budget, type Limits } from '../search/budget.ts';
import type { Advice, Engine, Solution } from './engine.ts';
import type { Move, Status } from '../table/rules.ts';
import type { GameTable } from '../table/table.ts';
import { inputError } from '../text/input-error.ts';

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

const after = (table: GameTable, moves: readonly Move[]): GameTable => table.after([...table.log, ...moves]);

export function solverOf(engine: Engine): Required<Engine>['solve'] {
  if (!engine.solve) throw inputError('{game} has no solver.', { game: engine.rules.id });
  return engine.solve.bind(engine);
}

const sightOf = (engine: Engine, { position }: GameTable): unknown => (engine.see ? engine.see(position) : position);

function advise(engine: Engine, table: GameTable, strong: boolean): Advice | undefined {
  if (!engine.advise) throw inputError('{game} has no computer player.', { game: engine.rules.id });
  return engine.advise(sightOf(engine, table), strong);
}

/** Searches on from the last move, seeing every card. */
export function solve(engine: Engine, table: GameTable, { best, ...limits }: SolveOptions = {}): Solved {
  const { status, position, score } = table;
  if (status !== 'playing') return { verdict: status === 'won' ? 'winnable' : 'unwinnable', moves: [], score };
  const budget = new Budget(limits);
  const { verdict, moves } =
    (best ? engine.solveBest?.(position, budget) : undefined) ?? solverOf(engine)(position, budget);
  return { verdict, moves, score: after(table, moves).score };
}

/** The strong player's next move, from what a person could have seen. Undefined if it would give up. */
export function hint(engine: Engine, table: GameTable): Advice | undefined {
  return table.status === 'playing' ? advise(engine, table, true) : undefined;
}

/** Plays to the end without looking at hidden cards. The status stays `playing` if the player gives up. */
export function autoplay(engine: Engine, table: GameTable, { strong = false } = {}): Played {
  const copy = after(table, []);
  const next = (): readonly Move[] =>
    engine.plan?.(sightOf(engine, copy), strong) ?? [advise(engine, copy, strong)?.move ?? []].flat();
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
export function turningPoint(engine: Engine, table: GameTable, limits: Limits): TurningPoint {
  const line = table.resigned ? table.line.slice(0, -1) : table.line;
  const verdictAfter = (moves: number): Solution['verdict'] =>
    solve(engine, table.after(line.slice(0, moves)), limits).verdict;

  let lastVerdict = verdictAfter(line.length);
  if (lastVerdict === 'winnable') return { finding: 'still winnable' };
  const atStart = line.length === 0 ? lastVerdict : verdictAfter(0);
  if (atStart === 'unwinnable') return { finding: 'never winnable' };

  // Whatever leads to a winnable position is winnable, so halving finds the boundary. A later position may be easier
  // to solve than the deal, so it goes on from a start that is unknown.
  let good = atStart === 'winnable' ? 0 : undefined;
  let bad = line.length;
  while (bad - (good ?? 0) > 1) {
    const middle = ((good ?? 0) + bad) >> 1;
    const verdict = verdictAfter(middle);
    if (verdict === 'winnable') good = middle;
    else [bad, lastVerdict] = [middle, verdict];
  }
  if (good === undefined) return { finding: 'unknown' };
  return { finding: 'found', goodMoves: good, proved: lastVerdict === 'unwinnable' };
}
