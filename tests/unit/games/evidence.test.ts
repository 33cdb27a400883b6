import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cardCode } from '../../../src/cards/card.ts';
import { dealCards } from '../../../src/cards/deal.ts';
import { handOf, HANDS } from '../../../src/games/poker/hands.ts';
import { readRecord } from '../../../src/games/rulebook.ts';
import { cards, dataFile, sampleRecord } from '../samples.ts';

describe('numbered deals', () => {
  const rows = dataFile('deals.tsv')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));

  test.each(rows)('deal %s with %s packs', (deal, packs, expected) => {
    expect(
      dealCards(Number(deal), Number(packs) as 1 | 2)
        .map(cardCode)
        .join(' '),
    ).toBe(expected);
  });

  test.each([0, -1, 1.5, 2 ** 31, NaN])('%s is no deal', (deal) => {
    expect(() => dealCards(deal, 1)).toThrow('from 1 to 2147483647');
  });
});

const recordNames = readdirSync(new URL('../../data/records', import.meta.url)).map((file) => file.replace('.txt', ''));

test.each(recordNames)('%s gives the outcome in its comment', (name) => {
  const text = sampleRecord(name);
  const table = readRecord(text);
  expect(`${table.status}, score ${table.score}`).toBe(/^# (\w+, score \d+)/.exec(text)![1]);
});

describe('poker hands', () => {
  test('all 2,598,960 sort into the known totals', () => {
    const totals = new Map();
    for (let a = 0; a < 48; a++)
      for (let b = a + 1; b < 49; b++)
        for (let c = b + 1; c < 50; c++)
          for (let d = c + 1; d < 51; d++)
            for (let e = d + 1; e < 52; e++) {
              const hand = handOf([c, a, e, b, d]);
              totals.set(hand, (totals.get(hand) ?? 0) + 1);
            }
    expect(Object.fromEntries(Object.entries(HANDS).map(([name, hand]) => [name, totals.get(hand)]))).toEqual({
      royalFlush: 4,
      straightFlush: 36,
      fourOfAKind: 624,
      fullHouse: 3744,
      flush: 5108,
      straight: 10_200,
      threeOfAKind: 54_912,
      twoPairs: 123_552,
      onePair: 1_098_240,
      nothing: 1_302_540,
    });
  });

  test.each([
    ['TS JS QS KS AS', 30],
    ['AH 2H 3H 4H 5H', 30],
    ['9C 9D 9H 9S 2C', 16],
    ['AH 2C 3H 4H 5H', 12],
    ['TC JS QS KS AS', 12],
    ['9C 9D 9H 2S 2C', 10],
    ['9C 9D 9H 3S 2C', 6],
    ['QH KH AH 2H 3H', 5],
    ['9C 9D 3H 3S 2C', 3],
    ['9C 9D 4H 3S 2C', 1],
    ['QC KH AH 2H 3H', 0],
  ])('%s is worth %i', (hand, points) => {
    expect(handOf(cards(hand)).points).toBe(points);
  });
});
