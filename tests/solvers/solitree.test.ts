import { describe, expect, it } from 'vitest';
import { Random } from '../../emu/random.ts';
import { playLegal } from '../../src/games/shared/search/play-legal.ts';
import { shapeOf } from '../../src/games/shared/search/shapes.ts';
import { engine as soliTreeEngine } from '../../src/games/solitree/engine.ts';
import { Odds } from '../../src/games/solitree/search/odds.ts';
import { soliTree } from '../../src/games/solitree/rules.ts';
import { cards, checkRandomPositions, checkSolver, PACK, places, randomTriangle } from './variations-helpers.ts';

const table = (triangle, played, stock) => ({
  triangle: places(triangle, 28),
  played: cards(played),
  stock: cards(stock),
});

function smallPosition(random, mostInTriangle, mostInStock) {
  const pack = random.shuffle([...PACK]);
  const triangle = randomTriangle(random, pack.splice(0, 1 + random.below(mostInTriangle)));
  return { triangle, played: pack.splice(0, 1), stock: pack.slice(0, random.below(mostInStock + 1)) };
}

function plainChanceByTurning(position) {
  const { stock } = position;
  const chances = stock.map((card) =>
    plainChance(
      playLegal(soliTree, { ...position, stock: [card, ...stock.filter((other) => other !== card)] }, 'stock'),
    ),
  );
  return chances.reduce((sum, chance) => sum + chance / stock.length, 0);
}

function plainChance(position) {
  if (soliTree.isWon(position)) return 1;
  const plays = soliTree.legalMoves(position).filter((move) => move !== 'stock');
  return Math.max(
    plainChanceByTurning(position),
    ...plays.map((move) => plainChance(playLegal(soliTree, position, move))),
  );
}

describe('the Soli-Tree solver', () => {
  it('agrees with a plain search', () =>
    checkRandomPositions(soliTreeEngine, 500, (random) => smallPosition(random, 12, 20)));

  it('keeps a card that is needed as a link', () => {
    expect(checkSolver(soliTreeEngine, table('7C / 6C ..', '5C', '')).moves).toEqual(['6C', '7C']);
    expect(checkSolver(soliTreeEngine, table('7C / 6C 2C', '5C', 'AC 5D')).moves).toEqual([
      'stock',
      '2C',
      'stock',
      '6C',
      '7C',
    ]);
  });

  it('uses the fewest stock cards', () => {
    expect(checkSolver(soliTreeEngine, table('AC', '5C', '9C KC 2C')).moves).toEqual(['stock', 'stock', 'AC']);
  });
});

describe('the odds of Soli-Tree', () => {
  it('are exact when every rank can be counted', () => {
    const random = new Random(7);
    let uncertain = 0;
    for (let trial = 0; trial < 300; trial++) {
      const position = smallPosition(random, 4, 5);
      const chance = plainChanceByTurning(position);
      const odds = new Odds(position.triangle, position.stock, Infinity);
      expect(odds.afterTurning(shapeOf(position.triangle))).toBeCloseTo(chance, 9);
      if (chance > 0.01 && chance < 0.99) uncertain++;
    }
    expect(uncertain).toBeGreaterThan(10);
  });

  it('treat a pool as drawn with replacement', () => {
    const { triangle, stock } = table('7C', '2C', '8C 2D 3D');
    expect(new Odds(triangle, stock, 1).afterTurning(shapeOf(triangle))).toBeCloseTo(1 - (2 / 3) ** 3, 9);
  });
});
