import { describe, expect, test } from 'vitest';
import { hint } from '../../src/games/rulebook.ts';
import { dealsToOffer, findDeals } from '../../src/games/rulebook.ts';
import { perform } from '../built-in.ts';
import { poker } from '../../src/games/poker/rules.ts';
import { RULEBOOK } from '../../src/games/rulebook.ts';
import { shippedFairDeals } from '../built-in.ts';
import { Table } from '../../src/cards/table.ts';

describe.each(RULEBOOK.map((rules) => [rules.id, rules] as const))('the daily deals of %s', (_, rules) => {
  test('a sample of them is fair', () => {
    const sample = shippedFairDeals(rules).filter((_, day) => day % 300 === 0);
    expect(sample.map((deal) => findDeals(rules, 'fair', deal).next().value)).toEqual(sample);
  });

  test('one of them, as the strong player is slow, is won by the hints', () => {
    const sample = shippedFairDeals(rules).filter((_, day) => day === 800);
    expect(sample.map((deal) => dealsToOffer(rules, 'fair', deal).next().value)).toEqual(sample);
  });
});

test('a fair deal that the hints lose is not dealt, and the one that is can be won by them', () => {
  const statusByHints = (deal: number) => {
    const table = new Table(poker, deal);
    for (let advice = hint(table); advice; advice = hint(table)) table.play(advice.move);
    return table.status;
  };
  const [before, after] = shippedFairDeals(poker).slice(2);
  const [fair] = findDeals(poker, 'fair', before + 1);
  const { deal } = perform('find', { game: 'poker', kind: 'fair', from: before + 1 });
  expect([statusByHints(fair), statusByHints(deal!), deal]).toEqual(['lost', 'won', after]);
});
