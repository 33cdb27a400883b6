import { describe, expect, test } from 'vitest';
import { Random } from '../../emu/random.ts';
import { finishingMoves, onlyCircles } from '../../src/games/xvn/ending.ts';
import { xvn } from '../../src/games/xvn/rules.ts';
import {
  deal,
  isToSeries,
  isWon,
  legalMoves,
  nearlyFinished,
  picture,
  plainSearch,
  randomPosition,
  randomWalk,
  replay,
  table,
} from './xvn-helpers.ts';

const seriesMoves = (position) => xvn.legalMoves(position).filter(isToSeries);

function expectFinish(position) {
  const line = finishingMoves(position);
  expect(line?.every(isToSeries), picture(position)).toBe(true);
  expect(xvn.isWon(replay(position, line)), picture(position)).toBe(true);
}

describe('finishingMoves', () => {
  test('agrees with trying every move to a series', () => {
    const random = new Random(1);
    const answers = Array.from({ length: 300 }, (_, trial) => {
      const position = trial % 3 ? nearlyFinished(random, 22, 7, 1, [1]) : nearlyFinished(random, 34, 5, 1, [0, 3]);
      const finishes = plainSearch(position, seriesMoves, isWon);
      if (finishes) expectFinish(position);
      else expect(finishingMoves(position), picture(position)).toBeUndefined();
      return finishes;
    });
    expect(answers.filter((finishes) => finishes).length).toBeGreaterThan(50);
    expect(answers.filter((finishes) => !finishes).length).toBeGreaterThan(50);
  });

  test('finds the way through a crowded table', () => {
    const random = new Random(2);
    for (let trial = 0; trial < 50; trial++) expectFinish(nearlyFinished(random, 70, 15, 0));
  });

  test('picks the direction that frees the other copy', () => {
    const [up, down] = [
      [13, 13, 6, 13],
      [13, 13, 6, 13],
    ];
    expect(finishingMoves(table('KH QH JH TH 9H 8H 7H AH 2H 3H 4H 5H 6H / 7H', up, down))?.[0]).toBe('b-down');
    expect(finishingMoves(table('AH 2H 3H 4H 5H 6H 7H KH QH JH TH 9H 8H / 7H', up, down))?.[0]).toBe('b-up');
  });

  test('has no line for a fresh deal, and an empty one for a won game', () => {
    expect(finishingMoves(deal(1))).toBeUndefined();
    expect(finishingMoves(randomPosition(new Random(1), 0, 1))).toEqual([]);
  });
});

describe('onlyCircles', () => {
  test('agrees with a plain search at the ends of random games', () => {
    const random = new Random(3);
    const counts = { blocked: 0, circles: 0, open: 0 };
    for (let number = 1; number <= 400; number++) {
      const position = randomWalk(random, deal(number), 25).at(-1);
      const reachesSeries = plainSearch(position, legalMoves, (next) => seriesMoves(next).length > 0, 120);
      if (reachesSeries === undefined) continue;
      const kind = xvn.legalMoves(position).length === 0 ? 'blocked' : reachesSeries ? 'open' : 'circles';
      expect(onlyCircles(position), picture(position)).toBe(kind === 'circles');
      counts[kind]++;
    }
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(3);
  });

  test('is false when there are too many positions to tell', () => {
    const position = table('5H 6H / 7H / 5S 6S / 7S / 5C 6C / 7C / 5D 6D / 7D', [0, 0, 0, 0], [0, 0, 0, 0]);
    expect(onlyCircles(position)).toBe(false);
  });
});
