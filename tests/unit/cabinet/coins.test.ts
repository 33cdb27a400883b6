import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Disk } from '../../../emu/disk/disk.ts';
import { Accounts } from '../../../src/cabinet/store/accounts.ts';
import { FileStore } from '../../../src/table/storage/file-store.ts';
import { BUTTON_2, COIN, Rig, START } from './rig.ts';

test('a game needs a whole credit, and spends it', () => {
  const rig = new Rig({ coinsPerCredit: 2 });
  rig.press(COIN, START);
  expect(rig.scene).toBe('cabinet-menu');
  expect(rig.app.describe().lines).toContain('CREDIT 0 1/2');
  rig.press(COIN, COIN, START);
  expect(rig.scene).toBe('game');
  expect(rig.accounts).toMatchObject({ coinsIn: 3, coinsLeft: 1, coinsSpent: 2, creditsUsed: 1 });
});

test('a jammed coin switch counts once', () => {
  const rig = new Rig({ coinsPerCredit: 1 });
  for (const repeat of [false, true, true]) rig.machine.input({ type: 'keydown', key: '5', code: COIN, repeat });
  expect(rig.accounts.coinsIn).toBe(1);
});

test('free play spends nothing, and keeps a coin for when play is paid again', () => {
  const rig = new Rig();
  rig.press(COIN, START);
  expect(rig.scene).toBe('game');
  expect(rig.accounts).toMatchObject({ coinsIn: 1, coinsLeft: 1, creditsUsed: 0 });
});

test('one credit is one deal: no key deals again, and giving up ends it', () => {
  const rig = new Rig({ coinsPerCredit: 1 });
  rig.press(COIN, START);
  const record = rig.app.record();
  rig.press('n', 'r', 'd', 't', 'o', 'q', 'F4', 'F9', 'Ctrl+z');
  expect([rig.scene, rig.app.record()]).toEqual(['game', record]);
  rig.press(BUTTON_2);
  expect(rig.machine.targets().map(({ id }) => id)).toEqual(['rules', 'undo', 'hint', 'give-up', 'close']);
  rig.choose('give-up', 'yes');
  rig.waitFor('farewell');
  rig.wait(1);
  rig.press(START, START);
  expect([rig.scene, rig.app.record()]).toEqual(['cabinet-menu', '']);
});

test('a reset counts no coin and no credit twice', () => {
  const rig = new Rig({ coinsPerCredit: 1 });
  rig.press(COIN, COIN, COIN, START);
  rig.service('reset', 'counters', 'yes');
  expect(rig.accounts).toMatchObject({ coinsIn: 0, coinsCarried: 2, coinsLeft: 2, coinsSpent: 0, creditsUsed: 0 });
});

test('the accounts balance through any history of prices, faults and resets', () => {
  const action = fc.constantFrom('coin', 'coin', 'begin', 'finish', 'refund', 'clear', 'reset', 'price');
  const history = fc.array(fc.tuple(action, fc.nat(3)), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(history, (steps) => {
      let price = 1;
      let owed = 0;
      const accounts = new Accounts(new FileStore(new Disk(), (trouble) => expect.fail(trouble.en)), () => price);
      for (const [step, number] of steps) {
        const { visit } = accounts.state;
        if (step === 'begin' && visit) continue;
        const charge = owed < price ? 0 : price;
        owed += { coin: 1, begin: -charge, refund: visit?.paid ?? 0, clear: -owed, finish: 0, reset: 0, price: 0 }[
          step
        ];
        const actions = {
          coin: () => accounts.takeCoin(),
          begin: () => accounts.begin({ id: '', game: 'poker', record: '' }),
          finish: () => accounts.finish('won'),
          refund: () => accounts.refund(),
          clear: () => accounts.clearCredits(),
          reset: () => accounts.resetCounters(),
          price: () => (price = number),
        };
        actions[step]();
        const { coinsCarried, coinsIn, coinsSpent, coinsLeft, coinsCleared } = accounts.state;
        expect([coinsLeft, coinsCarried + coinsIn]).toEqual([owed, coinsSpent + coinsLeft + coinsCleared]);
      }
    }),
    { seed: 6 },
  );
});
