import { expect, test } from 'vitest';
import { accountsBalance, levelsOff, PRICE } from '../../soak/checks.ts';
import { COIN, Rig, START } from './rig.ts';

test('the soak tells a leak from a warm-up', () => {
  const leak = Array.from({ length: 30 }, (_, sample) => 10 * sample);
  const warmUp = leak.map((value) => Math.min(value, 90));
  expect([leak, warmUp].map((samples) => levelsOff('heap', samples, 50).passed)).toEqual([false, true]);
});

test('the soak notices a lost coin, and a game that was not paid for', () => {
  const rig = new Rig({ coinsPerCredit: PRICE });
  rig.press(COIN, COIN, COIN, START);
  const verdicts = (coins: number, changes = {}) =>
    accountsBalance(coins, { ...rig.accounts, ...changes }).map(({ passed }) => passed);
  expect(verdicts(3)).toEqual([true, true]);
  expect(verdicts(4)).toEqual([false, true]);
  expect(verdicts(3, { creditsUsed: 0, coinsLeft: 3 })).toEqual([true, false]);
});
