import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Random } from '../../emu/random.ts';
import { dealCards } from '../../src/cards/deal.ts';
import { engine as auldLangSyneEngine } from '../../src/games/auldlangsyne/engine.ts';
import { engine as monteCarloEngine } from '../../src/games/montecarlo/engine.ts';
import { engine as pyramidBeginnerEngine } from '../../src/games/pyramid-beginner/engine.ts';
import { engine as pyramidEngine } from '../../src/games/pyramid/engine.ts';
import { engine as soliTreeEngine } from '../../src/games/solitree/engine.ts';
import { Budget } from '../../src/search/budget.ts';
import { followAdvice, playerWins, replay } from './variations-helpers.ts';

const VERDICTS = readFileSync(new URL('../data/verdicts.tsv', import.meta.url), 'utf8')
  .split('\n')
  .map((line) => line.split('\t'));

const GAMES = [
  { engine: pyramidEngine, hardDeal: 9, fairDeals: [1, 2, 3] },
  { engine: pyramidBeginnerEngine, hardDeal: 9, fairDeals: [1, 2, 3] },
  { engine: soliTreeEngine, hardDeal: 1, fairDeals: [5, 27] },
  { engine: monteCarloEngine, hardDeal: 414, fairDeals: [1, 2, 3] },
  { engine: auldLangSyneEngine, hardDeal: 267, fairDeals: [246, 1277] },
];

describe.each(GAMES)('$engine.rules.id', ({ engine, hardDeal, fairDeals }) => {
  const { rules } = engine;
  const start = (deal) => rules.start(dealCards(deal, 1));
  const deals = [...new Set([1, 2, 3, 4, 5, 6, 7, 8, ...fairDeals])];

  it('agrees with the table of verdicts, with lines that win', () => {
    const rows = VERDICTS.filter(([game]) => game === rules.id).filter(
      (_, row, all) => row < 40 || row >= all.length - 10,
    );
    expect(rows).toHaveLength(50);
    for (const [, deal, expected] of rows) {
      const { verdict, moves } = engine.solve(start(Number(deal)), new Budget());
      expect(verdict, `deal ${deal}`).toBe(expected);
      expect(rules.isWon(replay(rules, start(Number(deal)), moves))).toBe(expected === 'winnable');
    }
  });

  it('solves from every position of a winning line, the last with no moves', () => {
    const first = start(fairDeals[0]);
    const line = engine.solve(first, new Budget()).moves;
    for (let played = 0; played <= line.length; played++) {
      const position = replay(rules, first, line.slice(0, played));
      const { verdict, moves } = engine.solve(position, new Budget());
      expect(verdict).toBe('winnable');
      expect(rules.isWon(replay(rules, position, moves))).toBe(true);
      expect(moves.length === 0).toBe(played === line.length);
    }
  });

  it.each([{ work: 50 }, { memoryBytes: 10_000 }, { timeIsUp: () => true }])('does not know within %o', (limits) => {
    expect(engine.solve(start(hardDeal), new Budget(limits))).toEqual({ verdict: 'unknown', moves: [] });
    expect(engine.solve(start(hardDeal), new Budget()).verdict).not.toBe('unknown');
  });

  it('plays to the end, with a short reason for every move', () => {
    for (const deal of deals) {
      const steps = followAdvice(engine, start(deal));
      const { position } = steps.pop();
      expect(rules.legalMoves(position).filter((move) => !position.beginner || move !== 'stock')).toEqual([]);
      for (const { advice } of steps) {
        for (const text of [advice.reason.en, advice.reason.fr]) expect(text).toMatch(/^.{10,57}\.$/);
      }
    }
  });

  it('makes the same move however the hidden cards lie', () => {
    const random = new Random(3);
    const steps = followAdvice(engine, start(fairDeals[0])).filter(({ position }) => !position.redeals);
    for (const [index, { position, advice }] of steps.entries()) {
      const rearranged = { ...position, stock: random.shuffle([...position.stock]) };
      expect(engine.see(rearranged)).toEqual(engine.see(position));
      expect(engine.advise(engine.see(rearranged), false)).toEqual(advice);
      if (index % 16 > 0) continue;
      expect(engine.advise(engine.see(rearranged), true)).toEqual(engine.advise(engine.see(position), true));
    }
  });

  it('wins its fair deals, and the first of them by the hints too', () => {
    for (const deal of fairDeals) expect(playerWins(engine, start(deal)), `deal ${deal}`).toBe(true);
    expect(playerWins(engine, start(fairDeals[0]), true)).toBe(true);
  });
});
