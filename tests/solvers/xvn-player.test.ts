import { expect, test } from 'vitest';
import { Random } from '../../emu/random.ts';
import { engine as xvnEngine } from '../../src/games/xvn/engine.ts';
import { cardsOnSeries, xvn } from '../../src/games/xvn/rules.ts';
import { afterMove } from '../../src/games/xvn/search/groups.ts';
import { disorder, towardsProvenProgress } from '../../src/games/xvn/search/player.ts';
import { explain } from '../../src/games/xvn/search/reasons.ts';
import { parseXvnMove } from '../../src/games/xvn/moves.ts';
import { Budget } from '../../src/search/budget.ts';
import {
  deal,
  isToSeries,
  legalMoves,
  keyOf,
  picture,
  plainSearch,
  play,
  randomPosition,
  randomWalk,
  replay,
} from './xvn-helpers.ts';

/** Plays until the player stops, and fails if it meets a position twice. */
function follow(start, step) {
  const seen = new Set();
  for (let position = start; ;) {
    expect(seen.has(keyOf(position)), picture(position)).toBe(false);
    seen.add(keyOf(position));
    const next = step(position);
    if (!next) return position;
    position = next;
  }
}

const followAdvice = (start, strong = false) =>
  follow(start, (position) => {
    const advice = xvnEngine.advise(xvnEngine.see(position), strong);
    return advice && play(position, advice.move);
  });

test('following the advice wins a deal from its middle', () => {
  const opening = xvnEngine.plan(xvnEngine.see(deal(1)), false).slice(0, 25);
  expect(xvn.isWon(followAdvice(replay(deal(1), opening)))).toBe(true);
});

test('following the advice ends, and wins exactly when a win exists', () => {
  const random = new Random(5);
  const verdicts = Array.from({ length: 14 }, (_, trial) => {
    const start = randomWalk(random, randomPosition(random, 42, 15), 12).at(-1);
    const { verdict } = xvnEngine.solve(start, new Budget());
    expect(xvn.isWon(followAdvice(start, trial === 0)), picture(start)).toBe(verdict === 'winnable');
    return verdict;
  });
  expect(new Set(verdicts)).toEqual(new Set(['winnable', 'unwinnable']));
});

test('the mode that the player falls back on wins by itself', () => {
  const random = new Random(6);
  for (let trial = 0; trial < 4; trial++) {
    const end = follow(randomPosition(random, 22, 12, [0, 1]), (position) => {
      const move = towardsProvenProgress(position, false);
      return move && afterMove(position, move);
    });
    expect(xvn.isWon(end), picture(end)).toBe(true);
  }
});

test('no move undoes progress', () => {
  const random = new Random(7);
  const levels = randomWalk(random, randomPosition(random, 40, 10), 300).map(disorder);
  expect(levels).toEqual(levels.toSorted((first, second) => second - first));
  expect(levels.at(-1)).toBeLessThan(levels[0]);
});

test('in a lost deal the player gives up only when no card can reach a series', () => {
  const ends = [4, 61, 66, 90].map((number) => {
    const end = followAdvice(deal(number));
    expect(plainSearch(end, legalMoves, (position) => xvn.legalMoves(position).some(isToSeries))).toBe(false);
    expect(keyOf(replay(deal(number), xvnEngine.plan(xvnEngine.see(deal(number)), false)))).toBe(keyOf(end));
    return end;
  });
  expect(Math.max(...ends.map(cardsOnSeries))).toBeGreaterThan(0);
});

test.each([false, true])('a plan wins (strong: %s)', (strong) => {
  expect(xvn.isWon(replay(deal(2), xvnEngine.plan(xvnEngine.see(deal(2)), strong)))).toBe(true);
});

test('the advice depends on the table alone', () => {
  const sight = xvnEngine.see({ ...deal(3), cardsMoved: 9 });
  expect(sight).toEqual(xvnEngine.see(deal(3)));
  const first = xvnEngine.advise(sight, false);
  xvnEngine.advise(xvnEngine.see(deal(5)), false);
  expect(xvnEngine.advise(sight, false)).toEqual(first);
});

test('every reason fits its line in both languages', () => {
  const random = new Random(8);
  const reasons = Array.from({ length: 200 }, () => randomPosition(random, 30, 14)).flatMap((position) =>
    xvn
      .legalMoves(position)
      .flatMap((move) =>
        ['safe', 'winning', 'hopeful'].map((outlook) => explain(position, { move: parseXvnMove(move), outlook })),
      ),
  );
  expect(reasons.flatMap(({ en, fr }) => [en, fr]).filter((text) => text.length > 58)).toEqual([]);
  expect(reasons.some(({ fr }) => fr.includes('descendante prend 10'))).toBe(true);
});
