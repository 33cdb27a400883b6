import { describe, expect, it } from 'vitest';
import { dealCards } from '../../src/cards/deal.ts';
import { engine as pyramidBeginnerEngine } from '../../src/games/pyramid-beginner/engine.ts';
import { engine as pyramidEngine } from '../../src/games/pyramid/engine.ts';
import { Budget } from '../../src/search/budget.ts';
import {
  cards,
  checkRandomPositions,
  checkSolver,
  followAdvice,
  places,
  playerWins,
  randomTriangle,
  restOfPack,
  shuffledRank,
} from './variations-helpers.ts';

function table({ triangle = '', waste = '', stock = '', ...rest }) {
  const held = { triangle: places(triangle, 28), waste: cards(waste), stock: cards(stock) };
  const removed = restOfPack(held.triangle, held.waste, held.stock);
  return { ...held, removed, redeals: 0, matchedThisPass: true, beginner: false, ...rest };
}

/** A few families with several pairs each, so that there are wrong partners to choose. */
const smallPosition = (beginner) => (random) => {
  const held = shuffledRank(random, 13).slice(0, random.below(3));
  for (const rank of random.shuffle([1, 2, 3, 4, 5, 6]).slice(0, 2 + random.below(2))) {
    const pairs = 1 + random.below(3);
    held.push(...shuffledRank(random, rank).slice(0, pairs), ...shuffledRank(random, 13 - rank).slice(0, pairs));
  }
  const removed = restOfPack(random.shuffle(held));
  const triangle = randomTriangle(random, held.splice(0, random.below(held.length)));
  const waste = held.splice(0, random.below(held.length + 1));
  return {
    triangle,
    waste,
    stock: held,
    removed,
    redeals: random.below(3),
    matchedThisPass: random.below(2) === 0,
    beginner,
  };
};

const solve = (layout) => checkSolver(pyramidEngine, table(layout));

describe('the Pyramid solver', () => {
  it('agrees with a plain search in Standard Play', () =>
    checkRandomPositions(pyramidEngine, 800, smallPosition(false)));

  it('agrees with a plain search in Beginner Play', () =>
    checkRandomPositions(pyramidBeginnerEngine, 400, smallPosition(true)));

  it('sees without searching that a card lies under its only partner', () => {
    expect(solve({ triangle: '6C / 7C 2C', stock: 'JC' })).toMatchObject({ verdict: 'unwinnable', work: 0 });
  });

  it('sees at once that two families block each other', () => {
    const triangle = 'KC / KD KH / 6C KS 2C / JC .. .. 7C';
    const locked = solve({ triangle, stock: 'AC QC 3C TC 4C 9C' });
    expect(locked.verdict).toBe('unwinnable');
    expect(locked.work).toBe(solve({ triangle }).work);
  });

  it('declines a pair that would strand a card', () => {
    expect(solve({ triangle: '6C / 7C 6D', waste: '7D' }).moves).toEqual(['6D-7C', '6C-7D']);
    expect(solve({ triangle: '6C / 7C ..', waste: '7D 6D' }).moves).toEqual(['6D-7C', '6C-7D']);
  });

  it('makes a forced pair before turning the stock', () => {
    expect(solve({ triangle: 'KC / 6C 7C', stock: 'AC QC' }).moves).toEqual(['6C-7C', 'KC', 'stock', 'stock', 'AC-QC']);
  });

  it('needs a redeal to reach a king buried between two partners', () => {
    expect(solve({ waste: '6C KC 7C', redeals: 1 }).verdict).toBe('winnable');
    expect(solve({ waste: '6C KC 7C', redeals: 2 }).verdict).toBe('unwinnable');
  });

  it('searches the same cards again when it reaches them earlier in the stock', () => {
    const triangle = '2C / 4C .. / JC .. .. / AC .. .. .. / JD';
    expect(solve({ triangle, waste: '9C JH 2H', stock: 'TC 2D 3C QC', redeals: 1 }).verdict).toBe('winnable');
  });

  it('has no redeal after a matchless pass, and counts a king as a match', () => {
    const layout = { triangle: '2C / 6C ..', waste: '7C JC', matchedThisPass: false };
    expect(solve(layout).verdict).toBe('unwinnable');
    expect(solve({ ...layout, stock: 'KC' }).verdict).toBe('winnable');
    expect(solve({ ...layout, matchedThisPass: true }).verdict).toBe('winnable');
  });

  it('comes back for the pairs that it left in the waste, when redeals are free', () => {
    const layout = { triangle: '6C', waste: 'AC QC AD QD', stock: '2C 7C JC', beginner: true };
    expect(checkSolver(pyramidBeginnerEngine, table(layout)).verdict).toBe('winnable');
  });

  it('never turns the stock through a whole pass for nothing', () => {
    for (let deal = 1; deal <= 12; deal++) {
      const { moves } = pyramidBeginnerEngine.solve(
        pyramidBeginnerEngine.rules.start(dealCards(deal, 1)),
        new Budget(),
      );
      expect(moves.join(' ')).not.toContain('stock '.repeat(26));
    }
  });
});

describe('the Pyramid player', () => {
  it('wins every winnable deal of the first twelve in Beginner Play', () => {
    for (let deal = 1; deal <= 12; deal++) {
      const start = pyramidBeginnerEngine.rules.start(dealCards(deal, 1));
      const { verdict } = pyramidBeginnerEngine.solve(start, new Budget());
      expect(playerWins(pyramidBeginnerEngine, start), `deal ${deal}`).toBe(verdict === 'winnable');
    }
  });

  it('makes the last matches of a lost Beginner game, then gives up', () => {
    const lost = table({ triangle: '6C / 7C ..', stock: 'AC 2C JC QC', redeals: 4, beginner: true });
    const { position } = followAdvice(pyramidBeginnerEngine, lost).at(-1);
    expect(position.removed).toHaveLength(50);
    const endless = table({ stock: 'AC 2C QC JC', redeals: 4, beginner: true });
    expect(followAdvice(pyramidBeginnerEngine, endless)).toHaveLength(1);
  });

  it('remembers the order of the stock after a redeal', () => {
    const position = table({ stock: '7C 6C', redeals: 1 });
    expect(pyramidEngine.see(position).stock).toEqual(position.stock);
  });
});
