import { describe, expect, it } from 'vitest';
import { engine as monteCarloEngine } from '../../src/games/montecarlo/engine.ts';
import {
  cards,
  checkRandomPositions,
  checkSolver,
  places,
  playerWins,
  restOfPack,
  shuffledRank,
} from './variations-helpers.ts';

function table(layout, stock = '') {
  const grid = places(layout, 25);
  return { grid, stock: cards(stock), removed: restOfPack(grid, cards(stock)) };
}

/** Some have gaps anywhere on the table, and some a stock. */
function smallPosition(random) {
  const ranks = random.shuffle([1, 2, 3, 8, 9, 10, 13]).slice(0, 3 + random.below(5));
  const held = random.shuffle(ranks.flatMap((rank) => shuffledRank(random, rank).slice(0, random.pick([2, 2, 2, 4]))));
  const removed = restOfPack(held);
  const stock = held.splice(0, random.pick([0, 0, 1, 3]));
  const cells = random.shuffle([...held, ...Array(random.below(6)).fill(null)]);
  return { grid: Array.from({ length: 25 }, (_, cell) => cells[cell] ?? null), stock, removed };
}

const solve = (layout, stock?) => checkSolver(monteCarloEngine, table(layout, stock));

describe('the Monte Carlo solver', () => {
  it('agrees with a plain search', () => checkRandomPositions(monteCarloEngine, 500, smallPosition));

  it('keeps two cards apart across a gap until it is closed', () => {
    expect(solve('AC .. AD').moves).toEqual(['stock', 'AC-AD']);
  });

  it('takes a pair that consolidating would part', () => {
    expect(solve('AC .. 2C .. .. / AD .. .. .. 2D').moves).toEqual(['AC-AD', 'stock', '2C-2D']);
  });

  it('does not consolidate when only the end of the table is empty', () => {
    expect(solve('AC AD 2C 2D').moves).toEqual(['AC-AD', '2C-2D']);
    expect(solve('AC 2C AD 2D').verdict).toBe('unwinnable');
  });

  it('deals the stock onto an empty table', () => {
    expect(solve('', 'AC AD').moves).toEqual(['stock', 'AC-AD']);
  });

  it('copes with the most pairs that a table can hold', () => {
    const squares = 'AC AD 2C 2D 5C / AH AS 2H 2S 5D / 3C 3D 4C 4D 5H / 3H 3S 4H 4S 5S / 6C 6D 6H 6S 7C';
    const position = table(squares, '7D 7H 7S');
    expect(checkSolver(monteCarloEngine, position).verdict).toBe('winnable');
    expect(playerWins(monteCarloEngine, position)).toBe(true);
  });
});
