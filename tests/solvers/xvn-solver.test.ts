import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Random } from '../../emu/random.ts';
import { engine as xvnEngine } from '../../src/games/xvn/engine.ts';
import { parseXvnMove } from '../../src/games/xvn/moves.ts';
import { isOrdered, xvn } from '../../src/games/xvn/rules.ts';
import { Columns, EMPTY } from '../../src/games/xvn/search/columns.ts';
import { FEATURE_COUNT, listFeatures, MOST_FEATURES } from '../../src/games/xvn/search/features.ts';
import { StateSet } from '../../src/games/xvn/search/state-set.ts';
import { downHeight, listSteps, packState, takeStep, upHeight } from '../../src/games/xvn/search/state.ts';
import { WEIGHTS } from '../../src/games/xvn/search/weights.ts';
import { Budget } from '../../src/search/budget.ts';
import {
  deal,
  isToSeries,
  isWon,
  legalMoves,
  keyOf,
  picture,
  plainSearch,
  play,
  randomPosition,
  randomWalk,
  replay,
  table,
} from './xvn-helpers.ts';

const SUITS = [0, 1, 2, 3];
const solve = (position, limits?) => xvnEngine.solve(position, new Budget(limits));
const pack = (columns, position) =>
  packState(
    position.columns.map((column) => columns.identify(column)),
    position,
  );

function winningScore(start, { verdict, moves }) {
  const end = replay(start, moves);
  expect([verdict, xvn.isWon(end)], picture(start)).toEqual(['winnable', true]);
  return xvn.score(end) - xvn.score(start);
}

/** The lowest score, by trying every legal move in order of cost. */
function plainBestScore(start) {
  const seen = new Set();
  for (let score = 0, layer = [start]; ; score++) {
    const dearer = [];
    for (const position of layer) {
      if (xvn.isWon(position)) return score;
      if (seen.size === seen.add(keyOf(position)).size) continue;
      for (const move of xvn.legalMoves(position)) (isToSeries(move) ? layer : dearer).push(play(position, move));
    }
    layer = dearer;
  }
}

describe('compact states', () => {
  test('have the successors that the rules give, ordered columns included', () => {
    const random = new Random(1);
    const starts = Array.from({ length: 30 }, () => randomPosition(random, 26, 13, [2]));
    // With these heights no move counts as safe, so every one is listed.
    const positions = starts
      .flatMap((start) => randomWalk(random, start, 20))
      .map((position) => ({ ...position, up: [0, 0, 3, 0], down: [0, 0, 4, 0] }));
    expect(positions.filter((position) => position.columns.some(isOrdered)).length).toBeGreaterThan(100);
    for (const position of positions) {
      const columns = new Columns();
      const cardsOf = (id) => (id === EMPTY ? [] : [...cardsOf(columns.rest[id]), columns.exposed[id]]);
      const [state, next, steps] = [pack(columns, position), new Int32Array(16), new Int32Array(256)];
      const ours = [...steps.subarray(0, listSteps(columns, state, steps))].map((step) => {
        takeStep(columns, state, step, next);
        const [up, down] = [upHeight, downHeight].map((height) => SUITS.map((suit) => height(next[15], suit)));
        return keyOf({ columns: [...next.subarray(0, 15)].map(cardsOf), up, down });
      });
      const legal = xvn.legalMoves(position).map((move) => keyOf(play(position, move)));
      expect(new Set(ours).add(keyOf(position)), picture(position)).toEqual(new Set(legal).add(keyOf(position)));
    }
  });

  test('are told apart even when every hash collides', () => {
    const set = new StateSet();
    const states = Array.from({ length: 16 }, (_, word) => new Int32Array(16).with(word, 1));
    expect(states.filter((state) => set.add(state, 7, 0))).toHaveLength(16);
    expect(states.filter((state) => set.add(state, 7, 0))).toHaveLength(0);
  });

  test('have a weight for each of their features', () => {
    expect(WEIGHTS).toHaveLength(FEATURE_COUNT);
    const random = new Random(2);
    const features = new Int16Array(MOST_FEATURES);
    for (let cardsLeft = 0; cardsLeft <= 104; cardsLeft++) {
      const columns = new Columns();
      const count = listFeatures(
        columns,
        pack(columns, randomPosition(random, cardsLeft, 1 + random.below(15))),
        features,
      );
      expect(count).toBeLessThanOrEqual(MOST_FEATURES);
      expect(features.subarray(0, count).every((feature) => feature >= 0 && feature < FEATURE_COUNT)).toBe(true);
    }
  });
});

describe('solve', () => {
  test('agrees with a search that has neither safe moves nor symmetry', () => {
    const random = new Random(3);
    const counts = { winnable: 0, unwinnable: 0 };
    for (let trial = 0; trial < 240; trial++) {
      const position = randomWalk(random, randomPosition(random, trial % 2 ? 40 : 80, 15), 12).at(-1);
      const wins = plainSearch(position, legalMoves, isWon, 150);
      if (wins === undefined) continue;
      const solution = solve(position);
      if (wins) winningScore(position, solution);
      else expect(solution, picture(position)).toEqual({ verdict: 'unwinnable', moves: [] });
      counts[solution.verdict]++;
    }
    expect(Math.min(counts.winnable, counts.unwinnable)).toBeGreaterThan(15);
  });

  test('agrees with the first wins and every loss of the verdict table', () => {
    const rows = readFileSync(new URL('../data/verdicts.tsv', import.meta.url), 'utf8')
      .split('\n')
      .map((line) => line.split('\t'))
      .filter(([game, number, verdict]) => game === 'xvn' && (Number(number) <= 10 || verdict === 'unwinnable'));
    expect(rows).toHaveLength(20);
    for (const [, number, verdict] of rows) {
      const start = deal(Number(number));
      if (verdict === 'winnable') expect(winningScore(start, solve(start))).toBeLessThan(50);
      else expect(solve(start).verdict).toBe(verdict);
    }
  });

  test('writes a run as one group, and cards of different suits singly', () => {
    expect(solve(table('KH QH JH', [13, 13, 10, 13], [13, 13, 13, 13])).moves).toEqual(['a-up*3']);
    expect(solve(table('KH KS', [13, 13, 12, 12], [13, 13, 13, 13])).moves).toEqual(['a-up', 'a-up']);
  });

  test('needs no move once the game is won', () => {
    expect(solve(randomPosition(new Random(1), 0, 1))).toEqual({ verdict: 'winnable', moves: [] });
  });

  test('does the same work whatever the order of the columns', () => {
    const budgets = [new Budget(), new Budget()];
    xvnEngine.solve(deal(3), budgets[0]);
    xvnEngine.solve({ ...deal(3), columns: deal(3).columns.toReversed() }, budgets[1]);
    expect(budgets[0].spent).toBe(budgets[1].spent);
  });

  test.each([{ work: 5000 }, { memoryBytes: 600_000 }, { timeIsUp: () => true }])('gives up at %o', (limits) => {
    for (const search of ['solve', 'solveBest']) {
      const budget = new Budget(limits);
      expect(xvnEngine[search](deal(1), budget)).toEqual({ verdict: 'unknown', moves: [] });
      expect(budget.spent).toBeLessThan((limits.work ?? Infinity) + 200);
    }
  });
});

describe('solveBest', () => {
  test('finds the lowest score of a search without safe moves, and then stops', () => {
    const random = new Random(4);
    const scores = Array.from({ length: 60 }, (_, trial) => {
      const position = trial % 2 ? randomPosition(random, 8, 3, [0, 1]) : randomPosition(random, 7, 2, [2]);
      const score = winningScore(position, xvnEngine.solveBest(position, new Budget()));
      expect(score, picture(position)).toBe(plainBestScore(position));
      return score;
    });
    expect(new Set(scores).size).toBeGreaterThan(3);
  });

  test('does not take a card as safe while both of its copies are left', () => {
    // Both series want a seven. The exposed one must go down in the first table and up in the second.
    for (const text of ['KH QH JH TH 9H 8H 7H AH 2H 3H 4H 5H 6H / 7H', 'AH 2H 3H 4H 5H 6H 7H KH QH JH TH 9H 8H / 7H']) {
      const position = table(text, [13, 13, 6, 13], [13, 13, 6, 13]);
      expect(winningScore(position, xvnEngine.solveBest(position, new Budget()))).toBe(0);
    }
  });

  test.each([{ work: 600_000 }, { memoryBytes: 4_000_000 }])('improves on the first line within %o', (limits) => {
    const best = xvnEngine.solveBest(deal(1), new Budget(limits));
    expect(winningScore(deal(1), best)).toBeLessThan(winningScore(deal(1), solve(deal(1))));
    expect(best.moves.some((move) => parseXvnMove(move).count > 1)).toBe(true);
  });
});
