import type { Budget } from '../../../search/budget.ts';
import type { Solution } from '../../../engine/engine.ts';
import { WINNING_POINTS, type PokerPosition } from '../rules.ts';
import { Annealer } from './anneal.ts';
import { ExhaustiveSearch } from './exhaust.ts';
import { Puzzle } from './puzzle.ts';

/** Ends a search whose budget has no limit. */
const MOST_WORK = 30_000_000;
/** Annealing runs start short and double. Past this length, many runs do as well as one long one. */
const FIRST_STEPS = 10;
const MOST_STEPS = 160;

/** Units of annealing for each unit of the exhaustive search, which seldom ends with over 22 cards to place. */
const annealingShare = (cards: number): number => (cards > 22 ? 8 : 1 / 4);

/**
 * Annealing finds good arrangements quickly, and only the exhaustive search can show that none is better.
 * They take turns until `enough` points are found, or the search ends, or the budget does.
 */
function search(position: PokerPosition, budget: Budget, enough: number): Solution {
  const puzzle = new Puzzle(position);
  const annealer = new Annealer(puzzle, budget);
  const share = annealingShare(puzzle.cards.length);
  const lastWork = budget.spent + MOST_WORK;
  const goesOn = (): boolean => puzzle.bestPoints < enough && !budget.exhausted && budget.spent < lastWork;
  let steps = FIRST_STEPS;
  // Annealing has a head start, since it often settles the matter before the search could list its options.
  let owed = share * puzzle.cards.length * 100;

  function spend(work: number): boolean {
    budget.spend(work);
    owed += work * share;
    while (owed > 0 && goesOn()) {
      const before = budget.spent;
      annealer.run(steps, enough);
      steps = Math.min(2 * steps, MOST_STEPS);
      owed -= budget.spent - before;
    }
    return goesOn();
  }

  const goal = (): number => (enough === Infinity ? puzzle.bestPoints + 1 : enough);
  const finished = spend(1) && new ExhaustiveSearch(puzzle, { goal, spend }).run(budget.memoryBytes);
  const verdict = puzzle.bestPoints >= WINNING_POINTS ? 'winnable' : finished ? 'unwinnable' : 'unknown';
  return { verdict, moves: puzzle.bestMoves() };
}

export const solve = (position: PokerPosition, budget: Budget): Solution => search(position, budget, WINNING_POINTS);

export const solveBest = (position: PokerPosition, budget: Budget): Solution => search(position, budget, Infinity);
