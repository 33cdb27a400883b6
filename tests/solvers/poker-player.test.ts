import { describe, expect, it } from 'vitest';
import { Random } from '../../emu/random.ts';
import { parseCard } from '../../src/cards/card.ts';
import { dealCards } from '../../src/cards/deal.ts';
import { engine as pokerEngine } from '../../src/games/poker/engine.ts';
import { CELL_NAMES, pointsOf, poker } from '../../src/games/poker/rules.ts';
import { Board, MOST_FEATURES, WEIGHT_COUNT } from '../../src/games/poker/search/board.ts';
import { emptyCellsOf } from '../../src/games/poker/search/geometry.ts';
import { Learner } from '../../src/games/poker/search/learn.ts';
import { packWeights, unpackWeights } from '../../src/games/poker/search/packing.ts';
import { reasonFor } from '../../src/games/poker/search/reasons.ts';
import { LEARNED_WEIGHTS } from '../../src/games/poker/search/weights.ts';

const advise = (position, strong = false) => pokerEngine.advise(pokerEngine.see(position), strong);

function positionsOf(deal) {
  const positions = [poker.start(dealCards(deal, 1))];
  while (positions.length <= 25) positions.push(poker.play(positions.at(-1), advise(positions.at(-1)).move));
  return positions;
}

function gridOf(cardsByCell) {
  return CELL_NAMES.map((name) => (name in cardsByCell ? parseCard(cardsByCell[name]) : null));
}

describe('the Poker player', () => {
  it.each([false, true])('is unmoved by a rearrangement of the hidden cards (strong: %s)', (strong) => {
    const random = new Random(1);
    for (const position of positionsOf(2001).filter((_, turn) => turn % (strong ? 11 : 1) === 0 && turn < 25)) {
      const [card, ...toCome] = position.stock;
      const hidden = random.shuffle([...toCome, ...position.unused]);
      const other = { grid: position.grid, stock: [card, ...hidden.slice(27)], unused: hidden.slice(0, 27) };
      expect(pokerEngine.see(other)).toEqual(pokerEngine.see(position));
      expect(advise(other, strong)).toEqual(advise(position, strong));
    }
  });

  it('fills the table, scores well, and then has no advice', () => {
    const ends = Array.from({ length: 200 }, (_, index) => positionsOf(2001 + index).at(-1));
    expect(ends.reduce((sum, end) => sum + poker.score(end), 0) / ends.length).toBeGreaterThan(53);
    expect(advise(ends[0])).toBeUndefined();
  });

  it.each([false, true])('completes a royal flush (strong: %s)', (strong) => {
    const grid = gridOf({ a2: 'TH', b2: 'JH', c2: 'QH', d2: 'KH' });
    expect(pokerEngine.advise({ grid, card: parseCard('AH') }, strong)).toMatchObject({
      move: 'e2',
      reason: { en: 'A♥ completes a royal flush in its row.', fr: 'A♥ complète une quinte royale dans sa ligne.' },
    });
  });
});

describe('the reasons', () => {
  it.each([
    ['10♥ starts a new hand in its row.', {}],
    ['10♥ makes a pair in its column.', { b5: 'TS' }],
    ['10♥ makes two pairs in its row.', { a1: 'TS', c1: '4D', d1: '4C' }],
    ['10♥ makes three of a kind in its row.', { a1: 'TS', c1: 'TD' }],
    ['10♥ keeps a straight flush open in its row.', { a1: '6H' }],
    ['10♥ keeps a straight open in its row.', { a1: '6H', e5: '8H' }],
    ['10♥ keeps a flush open in its row.', { a1: '6H', e5: '8H', e4: '8C', e3: '8D', e2: '8S' }],
    ['10♥ completes a pair in its row.', { a1: 'TS', c1: '2D', d1: '4C', e1: '7C', b2: '3S' }],
    ['10♥ seems to do least harm here.', { a1: '2S', b2: '3S' }],
  ])('say "%s"', (reason, cards) => {
    expect(reasonFor(gridOf(cards), parseCard('TH'), 1, Array(12).fill(0)).en).toBe(reason);
  });

  it('fit on one line at their longest', () => {
    const grid = gridOf({ b1: 'JH', a2: '2C' });
    const { en, fr } = reasonFor(grid, parseCard('TH'), 6, Array(12).fill(0));
    expect(fr).toBe('10♥ laisse espérer une quinte flush dans sa colonne.');
    expect(Math.max(en.length, fr.length)).toBeLessThanOrEqual(58);
  });
});

describe('the learned weights', () => {
  it('add up to the worth that the board finds by increments', () => {
    const random = new Random(2);
    const weights = Float32Array.from({ length: WEIGHT_COUNT }, () => random.below(100));
    const board = new Board(weights);
    const features = new Int32Array(MOST_FEATURES);
    for (const { grid, stock } of [2001, 2002, 2003].flatMap((deal) => positionsOf(deal).slice(0, 25))) {
      board.load(grid);
      board.weigh(stock[0]);
      for (const cell of emptyCellsOf(grid)) {
        const listed = features.subarray(0, board.listFeatures(cell, features));
        const points = pointsOf(grid.with(cell, stock[0]));
        expect(board.worthOf(cell)).toBe(listed.reduce((sum, feature) => sum + weights[feature], points));
      }
    }
  });

  it('fit the board and survive packing', () => {
    expect(unpackWeights(LEARNED_WEIGHTS)).toHaveLength(WEIGHT_COUNT);
    expect(packWeights(unpackWeights(LEARNED_WEIGHTS))).toBe(LEARNED_WEIGHTS);
  });

  it('come out the same for the same seed, and improve with play', () => {
    const train = (seed) => {
      const learner = new Learner(seed, 2000);
      const scores = Array.from({ length: 2000 }, () => learner.playGame());
      return { scores, table: packWeights(learner.weights) };
    };
    const total = (scores) => scores.reduce((sum, score) => sum + score);
    const { scores, table } = train(1);
    expect(train(1).table).toBe(table);
    expect(train(2).table).not.toBe(table);
    expect(total(scores.slice(-200))).toBeGreaterThan(total(scores.slice(0, 200)));
  });
});
