import type { Budget } from '../../../search/budget.ts';
import type { Solution, Verdict } from '../../../search/engine.ts';
import { WINNING_POINTS, type PokerPosition } from '../rules.ts';
import { Annealer } from './anneal.ts';
import { ExhaustiveSearch } from './exhaust.ts';
import { Puzzle } from './puzzle.ts';

/** Ends a search whose budget has no limit. */
const MOST_WORK = 60_000_000;
const FIRST_STEPS = 20;
const MOST_STEPS = 400;

/**
 * Annealing finds good arrangements quickly, and only the exhaustive search can show that none is better.
 * They take turns, with equal work, until one has the answer.
 */
function search(position: PokerPosition, budget: Budget, enough: number, goalOf: (best: number) => number): Solution {
  const puzzle = new Puzzle(position);
  const annealer = new Annealer(puzzle, budget);
  const lastWork = budget.spent + MOST_WORK;
  let steps = FIRST_STEPS;
  let credit = 0;
  const spend = (work: number): boolean => {
    credit -= work;
    if (credit < 0) {
      const before = budget.spent;
      annealer.run(steps, enough);
      steps = Math.min(2 * steps, MOST_STEPS);
      credit += budget.spent - before;
    }
    return puzzle.bestPoints < enough && budget.spend(work) && budget.spent < lastWork;
  };
  const quest = { goal: () => goalOf(puzzle.bestPoints), spend };
  // A short run comes first, since it often settles the matter before the search has listed its options.
  const finished = spend(1) && new ExhaustiveSearch(puzzle, quest).run(budget.memoryBytes);
  const verdict: Verdict = puzzle.bestPoints >= WINNING_POINTS ? 'winnable' : finished ? 'unwinnable' : 'unknown';
  return { verdict, moves: puzzle.bestMoves() };
}

export const solve = (position: PokerPosition, budget: Budget): Solution =>
  search(position, budget, WINNING_POINTS, () => WINNING_POINTS);

export const solveBest = (position: PokerPosition, budget: Budget): Solution =>
  search(position, budget, Infinity, (best) => best + 1);
