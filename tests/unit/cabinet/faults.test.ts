import { expect, test } from 'vitest';
import { Disk } from '../../../emu/disk/disk.ts';
import { MOST_FAULTS } from '../../../src/cabinet/store/fault-log.ts';
import { COIN, Rig, storedDisk } from './rig.ts';

function paidGame() {
  const rig = new Rig({ coinsPerCredit: 2 });
  rig.press(COIN, COIN);
  rig.startGame('solitree');
  rig.play(4);
  return rig;
}

const causes = (rig: Rig) => rig.app.faults.all.map(({ cause }) => cause);

test('power cuts and faults at the initials lose neither the letters, the score nor the count', () => {
  let rig = paidGame();
  rig.play();
  rig.waitFor('initials');
  rig.choose('key-B', 'key-O');
  for (let cuts = 0; cuts < 6; cuts++) {
    rig = rig.restarted();
    rig.wait(1);
    expect([rig.scene, rig.app.describe().field?.text]).toEqual(['initials', 'BO']);
  }
  for (let faults = 0; faults < 4; faults++) rig.app.start();
  expect([rig.scene, rig.app.tables.names]).toEqual(['cabinet-menu', ['BO']]);
  expect(rig.accounts).toMatchObject({ coinsLeft: 0, refunds: 0, games: { solitree: { plays: 1, wins: 1 } } });
});

test('a game that stops the page before it is shown becomes a credit at the fourth restart', () => {
  const rig = paidGame().restarted().restarted().restarted();
  expect(rig.scene).toBe('game');
  expect(rig.restarted().accounts).toMatchObject({ coinsLeft: 2, refunds: 1 });
});

test('a game comes back after each fault while it goes on, and becomes a credit if it cannot', () => {
  const rig = paidGame();
  for (let faults = 0; faults < 5; faults++) {
    rig.play(1);
    rig.app.start();
  }
  expect(rig.game.table.log).toHaveLength(9);
  for (let faults = 0; faults < 3; faults++) rig.app.start();
  expect([rig.scene, causes(rig)]).toEqual(['cabinet-menu', ['A game of solitree kept failing.']]);
  expect(rig.accounts).toMatchObject({ coinsIn: 2, coinsLeft: 2, creditsUsed: 0, refunds: 1 });
});

test('a game that cannot be read becomes a credit', () => {
  const rig = paidGame();
  rig.app.accounts.updateVisit({ record: 'game: chess' });
  const later = rig.restarted();
  expect([later.scene, later.accounts.coinsLeft]).toEqual(['cabinet-menu', 2]);
  expect(causes(later)[0]).toContain('"chess" is not a game');
});

test('a damaged file goes to the log, and shows a visitor no box', () => {
  const rig = new Rig({}, { disk: new Disk(new Map([['BOOKS.INF', '{']])) });
  rig.wait(1);
  expect(rig.scene).toBe('marquee');
  expect(causes(rig)[0]).toContain('BOOKS.INF is damaged');
});

test('the log is bounded, and a fault that recurs keeps one line', () => {
  const rig = new Rig();
  for (let count = 0; count < 200; count++) rig.app.faults.add(`${count} ${'x'.repeat(5000)}`);
  for (let count = 0; count < 200; count++) rig.app.faults.add('Again');
  expect(rig.app.faults.all).toHaveLength(MOST_FAULTS);
  expect(rig.files.get('FAULTS.LOG')!.length).toBeLessThan(13_000);
  rig.service('faults');
  expect(rig.app.describe().lines[0]).toMatch(/^2026-01-01 00:00: Again \(\S*200\)/);
});

const storedIn = (name: string) => new Rig({}, { disk: storedDisk(name) });

test('the files of version 2 are read', () => {
  const rig = storedIn('version-2');
  expect([rig.scene, rig.app.describe().field?.text]).toEqual(['initials', 'KI']);
  expect(rig.accounts).toMatchObject({ coinsCarried: 1, coinsIn: 1, coinsLeft: 2, visit: { paidEarlier: true } });
  expect(rig.app.config.keys.start).toEqual(['PadButton17', 'Digit1']);
});

test('the files of version 1 are read', () => {
  const rig = storedIn('version-1');
  const { tables, config, lock } = rig.app;
  rig.wait(1);
  expect(rig.game.table.log).toHaveLength(4);
  expect(rig.accounts).toMatchObject({ coinsIn: 5, coinsLeft: 1, games: { solitree: { wins: 1 } } });
  expect([tables.names, tables.isBlocked('XYZ'), config.coinsPerCredit]).toEqual([['KIM'], true, 2]);
  expect(lock.secondsToWait).toBeGreaterThan(0);
  expect(causes(rig)).toEqual(['The WebGL context was lost.']);
});
