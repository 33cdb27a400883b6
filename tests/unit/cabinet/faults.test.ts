import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Disk } from '../../../emu/disk/disk.ts';
import { MOST_FAULTS } from '../../../src/programs/cabinet/store/fault-log.ts';
import { COIN, Rig } from './rig.ts';

function paidGame() {
  const rig = new Rig({ coinsPerCredit: 2 });
  rig.press(COIN, COIN);
  rig.startGame('solitree');
  rig.play(4);
  return rig;
}

const causes = (rig: Rig) => rig.app.faults.all.map(({ cause }) => cause);

test('a power cut at the initials loses neither the score nor the count', () => {
  const rig = paidGame();
  rig.play();
  rig.waitFor('initials');
  const later = rig.restarted();
  later.waitFor('initials');
  later.choose('key-A', 'ok');
  expect(later.app.tables.names).toEqual(['A']);
  expect(later.accounts.games.solitree).toMatchObject({ plays: 1, wins: 1 });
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
  rig.app.books.note({ record: 'game: chess' });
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

test('the files of version 1 are read', () => {
  const folder = new URL('../../data/cabinet/version-1/', import.meta.url);
  const files = new Map(readdirSync(folder).map((name) => [name, readFileSync(new URL(name, folder), 'utf8')]));
  const rig = new Rig({}, { disk: new Disk(files) });
  const { tables, config, lock } = rig.app;
  rig.wait(1);
  expect(rig.game.table.log).toHaveLength(4);
  expect(rig.accounts).toMatchObject({ coinsIn: 5, coinsLeft: 1, games: { solitree: { wins: 1 } } });
  expect([tables.names, tables.isBlocked('XYZ'), config.coinsPerCredit]).toEqual([['KIM'], true, 2]);
  expect(lock.secondsToWait).toBeGreaterThan(0);
  expect(causes(rig)).toEqual(['The WebGL context was lost.']);
});
