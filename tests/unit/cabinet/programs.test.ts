import { describe, expect, test } from 'vitest';
import type { InputEvent } from '../../../emu/input/events.ts';
import { click, moveTo, tap } from '../../../emu/input/gestures.ts';
import type { CabinetConfig } from '../../../src/cabinet/config/config.ts';
import type { Entry } from '../../../src/collection/collection.ts';
import { plainPhrase } from '../../../src/text/phrase.ts';
import { collectionWith, counting, dot, program } from './modules.ts';
import { BUTTON_1, BUTTON_2, COIN, Rig, SERVICE, START } from './rig.ts';

function cabinetWith(entry: Entry, config: Partial<CabinetConfig> = {}) {
  const host = { collection: collectionWith(entry), moduleFailed: () => {} };
  return new Rig({ coinsPerCredit: 1, games: [entry.about.id, 'poker'], ...config }, { host });
}

function paid(entry: Entry, config?: Partial<CabinetConfig>) {
  const rig = cabinetWith(entry, config);
  rig.press(COIN);
  rig.choose(entry.about.id);
  rig.wait(1);
  return rig;
}

/** A program that notes its starts, its input and each second that it lives. */
function listener() {
  const seen = { starts: 0, seconds: 0, events: [] as InputEvent[] };
  const entry = program((machine) => {
    const count = () => machine.after(1, () => (seen.seconds++, count()));
    seen.starts++;
    count();
    return { input: (event) => void seen.events.push(event), draw: () => {} };
  });
  const take = () => seen.events.splice(0).map((event) => Object.values(event).slice(0, 2).join(' '));
  return { entry, seen, take };
}

const causes = (rig: Rig) => rig.app.faults.all.map(({ cause }) => cause);
const offered = (rig: Rig) => rig.app.offer.listings.map(({ id }) => id);

test('a ten-line program gets slides, coins, initials and a score table', () => {
  const rig = cabinetWith(dot);
  rig.waitFor('dot-title', 7);
  rig.waitFor('hall-of-fame', 6);
  rig.startGame('dot');
  expect(rig.scene).toBe('cabinet-menu');
  rig.press(COIN);
  rig.startGame('dot');
  expect([rig.scene, rig.accounts.coinsLeft]).toEqual(['program', 0]);
  tap(rig.machine, { x: 9, y: 9 });
  rig.waitFor('initials', 1);
  rig.choose('key-A');
  const later = rig.restarted();
  later.choose('key-B', 'ok');
  expect(later.app.describe().lines.join()).toMatch(/AB.*7/);
  expect(later.accounts).toMatchObject({ creditsUsed: 1, games: { dot: { plays: 1, wins: 1 } } });
});

test('a double click does not reach the program, and a click after settling does', () => {
  const rig = cabinetWith(dot);
  rig.press(COIN);
  rig.click('dot');
  rig.wait(0.15);
  const { x, y } = rig.machine.mouse;
  const clickAgain = () => ['down', 'up'].forEach((type) => rig.machine.input({ type, button: 'left' } as InputEvent));
  clickAgain();
  rig.wait(0.1);
  expect(rig.scene).toBe('program');
  const patient = cabinetWith(dot);
  patient.press(COIN);
  patient.click('dot');
  patient.machine.settle();
  click(patient.machine, { x, y });
  patient.wait(0.1);
  expect(patient.scene).toBe('initials');
});

test('the panel reaches a program as a pad, and a trackball as a mouse', () => {
  const { entry, take } = listener();
  const rig = paid(entry);
  take();
  rig.hit('ArrowLeft', BUTTON_1, BUTTON_2, START, COIN);
  expect(take()).toEqual(['PadLeft', 'PadA', 'PadB', 'PadStart'].flatMap((key) => [`keydown ${key}`, `keyup ${key}`]));
  expect(rig.accounts.coinsLeft).toBe(1);
  rig.machine.input({ type: 'keydown', key: BUTTON_1 });
  moveTo(rig.machine, { x: 20, y: 20 });
  moveTo(rig.machine, { x: 30, y: 20 });
  rig.machine.input({ type: 'keyup', key: BUTTON_1 });
  rig.hit(BUTTON_1, BUTTON_2);
  expect(take().filter((line) => !line.startsWith('move'))).toEqual([
    'keydown PadA',
    'keyup PadA',
    'down left',
    'up left',
    'down right',
    'up right',
  ]);
});

test('a program stands still under the countdown and the service menu, and is not started again', () => {
  const { entry, seen } = listener();
  const rig = paid(entry, { idleSeconds: 10 });
  rig.waitFor('countdown');
  const { seconds } = seen;
  rig.wait(10);
  rig.service('counters');
  rig.wait(20);
  rig.press(SERVICE);
  rig.wait(3.1);
  expect([rig.scene, seen.starts, seen.seconds - seconds]).toEqual(['program', 1, 3]);
  rig.waitFor('marquee', 30);
  expect(rig.accounts.games.dot).toMatchObject({ plays: 1, walkaways: 1 });
});

test('a program that never ends is ended, after a warning', () => {
  const rig = paid(listener().entry, { programSeconds: 120 });
  const scenes = new Set<string>();
  for (let presses = 0; presses < 25; presses++) {
    rig.press(BUTTON_1);
    rig.wait(5);
    scenes.add(rig.scene);
    if (!rig.accounts.visit) break;
  }
  expect([...scenes]).toEqual(['program', 'time-warning', 'farewell']);
  expect(rig.accounts).toMatchObject({ refunds: 0, games: { dot: { plays: 1, seconds: 120 } } });
});

describe('a restart', () => {
  test('gives the visitor one more run, and no third', () => {
    let rig = paid(dot);
    const scenes = [1, 2].map(() => {
      rig.press(BUTTON_2);
      rig = rig.restarted();
      return rig.scene;
    });
    expect(scenes).toEqual(['program', 'cabinet-menu']);
    expect(rig.accounts).toMatchObject({ coinsLeft: 0, refunds: 0, games: { dot: { plays: 1 } } });
  });

  test('costs nothing before the visitor has played', () => {
    let rig = paid(dot);
    for (let cuts = 0; cuts < 6; cuts++) (rig = rig.restarted()).wait(1);
    expect(rig.scene).toBe('program');
  });

  test.each([
    [[], 1],
    [[BUTTON_2], 0],
  ])('that keeps coming at once is refunded only if nothing was played: %j', (keys, refunds) => {
    let rig = paid(dot);
    rig.press(...keys);
    for (let cuts = 0; cuts < 4; cuts++) rig = rig.restarted();
    expect([rig.scene, rig.accounts.refunds]).toEqual(['cabinet-menu', refunds]);
  });
});

function explode(): never {
  throw new TypeError('Boom');
}
const blank = { draw: () => {} };
const view = { targets: () => [], ...blank };

test.each<[string, Entry]>([
  ['as it starts', program(explode)],
  ['as it draws', program(() => ({ draw: explode }))],
  ['in a timer', program((machine) => (machine.after(1, explode), blank))],
  ['at a press', program(() => ({ ...blank, input: ({ type }) => type === 'down' && explode() }))],

  ['as its view is made', counting({}, { createView: explode })],
  [
    'as its view is drawn and closed',
    counting({}, { createView: () => ({ ...view, draw: explode, closed: explode }) }),
  ],
])('a module that throws %s is logged, refunded and taken off the menu', (_, entry) => {
  const rig = paid(entry);
  for (let seconds = 0; seconds < 20 && rig.accounts.visit; seconds++) {
    rig.machine.frame();
    if (rig.scene === 'program') click(rig.machine, { x: 20 * seconds, y: 9 });
    rig.wait(1);
  }
  expect([rig.scene, offered(rig), rig.accounts.coinsLeft]).toEqual(['cabinet-menu', ['poker'], 1]);
  expect(causes(rig).join()).toContain(`(${entry.source}) failed: TypeError: Boom (`);
  expect(causes(rig).join()).toMatch(/programs\.test\.ts:\d+:\d+/);
  rig.click('poker');
  expect(rig.scene).toBe('game');
  rig.press('ArrowDown');
  rig.service('settings', 'games', entry.about.id);
  expect(offered(rig)).toHaveLength(2);
});

test('a game that cannot be dealt takes no credit', () => {
  const rig = paid(counting({ setUp: explode }));
  expect([rig.scene, rig.accounts.creditsUsed, rig.app.stage.message]).toMatchObject([
    'cabinet-menu',
    0,
    { en: 'Counting has a fault.' },
  ]);
  for (let tries = 0; tries < 2; tries++) {
    rig.wait(1);
    rig.press(BUTTON_1);
  }
  expect(offered(rig)).toEqual(['poker']);
});

test('a title that throws does not stop attract mode, and with no game left the cabinet says so', () => {
  const rig = cabinetWith({ ...dot, title: { picture: explode } }, { games: ['dot'] });
  for (let seconds = 0; seconds < 30; seconds++) {
    rig.machine.frame();
    rig.wait(1);
  }
  expect([rig.scene, rig.app.describe().lines[0]]).toEqual(['marquee', 'OUT OF ORDER']);
  rig.press(COIN, START, BUTTON_1);
  rig.machine.frame();
  expect([rig.scene, rig.accounts.coinsLeft]).toEqual(['cabinet-menu', 1]);
});

test('modules that cannot be added or fetched are logged, and only games on offer are fetched', async () => {
  const fetched: string[] = [];
  const lazy = (id: string): Entry => ({
    about: { id, name: id },
    source: `${id}.js`,
    loaders: { default: async () => (fetched.push(id), id === 'bad' ? explode() : dot) },
  });
  const collection = collectionWith(...['good', 'bad', 'off'].map(lazy)).with([], [plainPhrase('gone.js is missing')]);
  const rig = new Rig({ games: ['good', 'bad'] }, { host: { collection } });
  await rig.app.offer.load();
  expect([fetched, offered(rig)]).toEqual([['good', 'bad'], ['good']]);
  expect(causes(rig)).toEqual([expect.stringMatching(/^bad.js could not be loaded. Boom/), 'gone.js is missing']);
  rig.service('settings', 'games', 'off');
  await rig.app.offer.load();
  expect(offered(rig)).toEqual(['good', 'off']);
});
