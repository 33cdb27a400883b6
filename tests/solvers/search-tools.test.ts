import { describe, expect, it } from 'vitest';
import { CLEARED, FILLED, liesUnder, shapeOf, UNCOVERED } from '../../src/games/shared/search/shapes.ts';
import { coveringCards } from '../../src/games/shared/triangle.ts';
import { Budget } from '../../src/search/budget.ts';
import { chooseBySampling } from '../../src/games/shared/search/sampling.ts';
import { VisitedStates } from '../../src/search/visited.ts';

function visitedWithin(limits) {
  const visited = new VisitedStates(1);
  visited.restart(new Budget(limits));
  return visited;
}

describe('visited states', () => {
  it('remembers every state as it grows, and forgets them on a restart', () => {
    const visited = visitedWithin({});
    const keys = Array.from({ length: 5000 }, (_, index) => [index % 70, -Math.floor(index / 70) | 0]);
    expect(keys.every(([high, low]) => visited.enter(high, low))).toBe(true);
    expect(keys.some(([high, low]) => visited.enter(high, low))).toBe(false);
    visited.restart(new Budget());
    expect(keys.every(([high, low]) => visited.enter(high, low))).toBe(true);
  });

  it('enters a state again only at an earlier time', () => {
    const visited = visitedWithin({});
    expect([5, 5, 6, 4, 5].map((time) => visited.enter(1, 2, time))).toEqual([true, false, false, true, false]);
  });

  it('stops before it outgrows its memory', () => {
    const visited = visitedWithin({ memoryBytes: 120_000 });
    let states = 0;
    while (states < 20_000 && visited.enter(0, states)) states++;
    expect(states * 12).toBeLessThan(120_000);
    expect(visited.verdict(false)).toBe('unknown');
  });
});

describe('choosing by sampling', () => {
  const effort = { work: Infinity, workPerTrial: 1, orders: 200, margin: 3 };
  const choose = (options, odds = 1) =>
    chooseBySampling(options, [0, 1, 2, 3], [{ ...effort, odds }], (option, stock) => option.includes(stock[0]));

  it('takes an option that clearly wins more', () => expect(choose([[0], [1], [0, 1, 2]])).toEqual([0, 1, 2]));

  it('keeps the favourite when too many of its own wins would be lost', () =>
    expect(
      choose(
        [
          [0, 1],
          [1, 2, 3],
        ],
        4,
      ),
    ).toEqual([0, 1]));

  it('keeps the favourite against an equal', () => expect(choose([[0], [1], [2]])).toEqual([0]));
});

describe('the shapes of the triangle', () => {
  const full = Array.from({ length: 28 }, (_, place) => place);

  it('run from full to cleared', () => {
    expect([shapeOf(full), shapeOf(full.map(() => null))]).toEqual([0, CLEARED]);
    expect(new Set(FILLED).size).toBe(1430);
    expect(UNCOVERED[0]).toBe(0b1111111 << 21);
  });

  it('know what lies under what', () => {
    const above = (place) => coveringCards(full, place).flatMap((cover) => [cover, ...above(cover)]);
    for (const place of full)
      expect(new Set(full.filter((other) => liesUnder(place, other)))).toEqual(new Set(above(place)));
  });
});
