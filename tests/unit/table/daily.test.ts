import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { ALL_GAME_IDS, dailyDeal, RULEBOOK } from '../../../src/games/rulebook.ts';
import { gameOf, shippedFairDeals } from '../../built-in.ts';
import { Dealer, kindOnOffer } from '../../../src/programs/dealer.ts';
import { Random } from '../../../emu/random.ts';

/** These may never change: each game's deal on 2026-12-25, and a digest of its whole list. */
const RELEASED: Record<string, [number, string]> = {
  poker: [1033624, 'b596aa9e77e8'],
  montecarlo: [1000463, 'c6213d8f4c6e'],
  pyramid: [1000588, '3146c535dc18'],
  'pyramid-beginner': [1000541, 'fc5a2648670b'],
  solitree: [1004208, '957365fbb6f8'],
  auldlangsyne: [1618457, '322e30e3ec00'],
  xvn: [1000375, '4e13ebed9ce6'],
  'spider-1': [1000358, '8e1f184ebe5e'],
  'spider-2': [1000358, '5e942ddcd33a'],
  spider: [1000361, '58e962293a10'],
  mariant: [1000363, 'e917fc938b1e'],
  hexmines: [1000503, '051740bd908a'],
  molecule: [1000358, '8e1f184ebe5e'],
};

describe.each(ALL_GAME_IDS)('%s', (id) => {
  const { rules } = gameOf(id);

  test('the daily deals are the released ones', () => {
    const digest = createHash('sha256').update(shippedFairDeals(rules).join()).digest('hex').slice(0, 12);
    expect([dailyDeal(rules, '2026-12-25'), digest]).toEqual(RELEASED[id]);
  });

  test('they repeat after four years, in both directions', () => {
    expect(new Set(['2022-03-01', '2026-03-01', '2030-03-01'].map((day) => dailyDeal(rules, day))).size).toBe(1);
    expect(new Set(shippedFairDeals(rules)).size).toBe(1461);
  });
});

test('the dealer never waits: a shipped deal first, and then the one that was found meanwhile', () => {
  const [rules] = RULEBOOK;
  const asked: ((answer: { deal: number }) => void)[] = [];
  const solverRequests = {
    inBackground: (_task: string, _request: unknown, done: (typeof asked)[0]) => asked.push(done),
  };
  const dealer = new Dealer(new Random(1), solverRequests as never);
  expect(shippedFairDeals(rules)).toEqual(
    expect.arrayContaining([dealer.next(gameOf(rules.id), 'fair'), dealer.next(gameOf(rules.id), 'fair')]),
  );
  expect(asked).toHaveLength(1);
  asked[0]({ deal: 77 });
  expect([dealer.next(gameOf(rules.id), 'fair'), asked.length]).toEqual([77, 2]);
});

test('a game that ships winnable deals gives those for fair ones, at once, and seeks no fair deal', () => {
  const game = { ...gameOf('pyramid'), fairDeals: undefined, winnableDeals: '5 1' };
  const sought: string[] = [];
  const solverRequests = { inBackground: (_task: string, { kind }: { kind: string }) => sought.push(kind) };
  const dealt: (number | undefined)[] = [];
  new Dealer(new Random(1), solverRequests as never).find(game, 'fair', {}, (deal) => dealt.push(deal));
  expect([5, 6]).toContain(dealt[0]);
  expect(sought).toEqual(['winnable']);
  expect((['fair', 'winnable', 'any'] as const).map((kind) => kindOnOffer(game, kind))).toEqual([
    'winnable',
    'winnable',
    'any',
  ]);
});
