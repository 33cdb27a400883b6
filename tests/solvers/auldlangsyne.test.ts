import { describe, expect, it } from 'vitest';
import { makeCard } from '../../src/cards/card.ts';
import { engine as auldLangSyneEngine } from '../../src/games/auldlangsyne/engine.ts';
import { cards, checkRandomPositions, checkSolver, restOfPack } from './variations-helpers.ts';

const foundationsOf = (heights) =>
  heights.map((height, suit) => Array.from({ length: height }, (_, index) => makeCard(index + 1, suit)));

function smallPosition(random) {
  const foundations = foundationsOf([0, 1, 2, 3].map(() => 7 + random.below(6)));
  const held = random.shuffle(restOfPack(...foundations));
  const stock = held.splice(0, 4 * random.below(Math.min(5, 1 + (held.length >> 2))));
  const reserves = [[], [], [], []];
  for (const card of held) random.pick(reserves.filter((pile) => pile.length < 12 - stock.length / 4)).push(card);
  return { foundations, reserves, stock };
}

const solve = (heights, piles, stock = '') =>
  checkSolver(auldLangSyneEngine, {
    foundations: foundationsOf(heights),
    reserves: piles.map(cards),
    stock: cards(stock),
  });

describe('the Auld Lang Syne solver', () => {
  it('agrees with a plain search', () => checkRandomPositions(auldLangSyneEngine, 600, smallPosition));

  it('plays without a search the cards that take no other place', () => {
    expect(solve([11, 11, 12, 12], ['KC QC', 'KD QD', 'KH', 'KS'])).toMatchObject({ verdict: 'winnable', work: 0 });
  });

  it('sees without a search that no king can be the last', () => {
    expect(solve([11, 11, 13, 13], ['QC KC', 'QD KD', '', ''])).toMatchObject({ verdict: 'unwinnable', work: 0 });
  });

  it('keeps the one king that can be the last', () => {
    expect(solve([12, 11, 13, 13], ['KC', 'QD KD', '', '']).moves).toEqual(['KD', 'QD', 'KC']);
  });

  it('deals rather than fill a foundation that a later card needs', () => {
    const { moves } = solve([9, 13, 10, 12], ['', 'QC TC QH', '', 'KC'], 'JH KS JC KH');
    expect([moves[0], moves.at(-1)]).toEqual(['stock', 'KC']);
  });
});
