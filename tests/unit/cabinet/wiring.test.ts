import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Disk } from '../../../emu/disk/disk.ts';
import { PadReader } from '../../../emu/web/pad-reader.ts';
import { readConfig } from '../../../src/cabinet/config/config-file.ts';
import { BUILT_IN } from '../../../src/games/built-in.ts';
import { DEFAULT_CONFIG } from '../../../src/cabinet/config/config.ts';
import { COIN, Rig, SERVICE, START } from './rig.ts';

const configOf = (lines: string) => readConfig(BUILT_IN, Buffer.from(`version: 1\n${lines}`));
const typed = (digits: string) => [...digits].map((digit) => `Digit${digit}`);

/** A pad at rest, and what its reader makes of each change to that. */
function padOf(rest: number[], mapping = '') {
  const reader = new PadReader();
  const read = (changes: Record<number, number> = {}, button = -1) => {
    const buttons = Array.from({ length: 24 }, (_, index) => ({ pressed: index === button }));
    return reader.read({ mapping, buttons, axes: Object.assign([...rest], changes) } as never);
  };
  expect(read()).toEqual([]);
  return { read, keys: (changes: Record<number, number> = {}) => read(changes).map(({ key }) => key) };
}

const CENTRED = Array<number>(8).fill(0);

function work(rig: Rig, changes: Record<number, number>, button?: number) {
  for (const closed of padOf(CENTRED).read(changes, button))
    for (const type of ['keydown', 'keyup'] as const) rig.machine.input({ type, ...closed });
}

describe('a pad of unknown layout', () => {
  test.for([9 / 7, 23 / 7, 0])('steers with a hat on axis 9 that rests at %d', (rest) => {
    const pad = padOf([...CENTRED, 0, rest]);
    const ways = [0, 1, 2, 3, 4, 5, 6, 7].map((step) => pad.keys({ 9: Math.fround(step / 3.5 - 1) }).join('+'));
    expect(ways.join(' ').replaceAll('Pad', '')).toBe('Up Up+Right Right Down+Right Down Down+Left Left Up+Left');
  });

  test.for([0, 4, 6])('steers with axis %d and the next', (axis) => {
    const pad = padOf(CENTRED);
    const pushes = [{ [axis]: -1 }, { [axis]: 1 }, { [axis + 1]: -1 }, { [axis + 1]: 1 }];
    expect(pushes.flatMap(pad.keys)).toEqual(['PadLeft', 'PadRight', 'PadUp', 'PadDown']);
  });

  test('does not steer with a trigger, which can still be wired', () => {
    const pad = padOf([0, 0, -1, 0, -1, -1]);
    expect([-0.5, 0, 1, 0, -1].flatMap((value) => pad.keys({ 5: value }))).toEqual(['PadAxis5Plus']);
    expect(pad.keys({ 4: 1 })).toEqual(['PadAxis4Plus']);
  });

  test.for([
    ['', 0],
    ['key-start: 6, pad start', 0],
    ['key-coin: 5, 6, pad select', 0],
    ['key-coin: 5, pad select', 1],
    ['key-coin: pad button 8', 1],
  ] as const)('with %j, its button 8 gives %d coins', ([lines, coins]) => {
    const rig = new Rig(configOf(lines));
    work(rig, {}, 8);
    expect(rig.accounts.coinsIn).toBe(coins);
  });

  test('can have any button or axis wired by the file', () => {
    const rig = new Rig(configOf('key-coin: pad button 20, Pad Axis 3+, pad axis 6 -, pad button 4'));
    for (const button of [20, 4, 21]) work(rig, {}, button);
    for (const push of [{ 3: 1 }, { 3: -1 }, { 6: -1 }, { 0: -1 }] as Record<number, number>[]) work(rig, push);
    expect(rig.accounts.coinsIn).toBe(4);
  });

  test('can have any button or axis wired in the service menu', () => {
    const rig = new Rig();
    rig.service('remap', 'coin');
    work(rig, {}, 8);
    rig.choose('start');
    work(rig, {}, 17);
    rig.choose('b');
    work(rig, { 2: -1 });
    rig.choose('up');
    work(rig, { 6: 1 });
    expect(rig.app.config.keys).toMatchObject({
      coin: ['PadButton8', 'Digit5', 'Digit6'],
      start: ['PadButton17', 'Digit1'],
      b: ['PadAxis2Minus', 'AltLeft', 'Escape'],
      up: ['PadRight', 'ArrowUp'],
      right: ['PadUp', 'ArrowRight'],
    });
  });
});

test("a standard pad's right stick does not steer", () => {
  expect(padOf([0, 0, 0, 0], 'standard').read({ 2: 1 }, 8)).toEqual([{ key: 'PadSelect' }, { key: 'PadAxis2Plus' }]);
});

describe('the second coin slot', () => {
  test.for([
    ['', 'coin'],
    ['key-start: 6', 'start'],
    ['key-coin: 5', undefined],
  ] as const)('with %j, 6 is %s', ([lines, control]) => {
    expect(new Rig(configOf(lines)).app.panel.wiredTo('Digit6')).toBe(control);
  });

  const stored = (folder: string) => {
    const text = readFileSync(new URL(`../../data/cabinet/${folder}/SERVICE.INF`, import.meta.url), 'utf8');
    return (config = DEFAULT_CONFIG, edit = (same: string) => same) =>
      new Rig(config, { disk: new Disk(new Map([['SERVICE.INF', edit(text)]])) });
  };

  test('leaves a wiring of version 1 as it was, until the file changes', () => {
    const open = stored('version-1-wiring');
    const rig = open();
    expect(rig.app.config.keys).toMatchObject({ a: ['KeyZ', 'PadA'], coin: ['Digit5', 'PadSelect', 'Digit6'] });
    rig.app.settings.change('volume', 10);
    expect(rig.restarted().app.config.keys).toEqual(rig.app.config.keys);
    expect(open(DEFAULT_CONFIG, (text) => text.replace('KeyZ', 'Digit6')).app.panel.wiredTo('Digit6')).toBe('a');
    const named = open(configOf('key-coin: 5, pad select')).app.config.keys;
    expect(named).toMatchObject({ a: ['KeyZ', 'PadA'], coin: ['Digit5', 'PadSelect', 'PadButton8'] });
    expect(open(configOf('key-coin: c')).app.config.keys.a).toContain('ControlLeft');
  });
});

describe('the PIN box', () => {
  test('counts and credits coins, and does not type them', () => {
    const rig = new Rig();
    rig.hit(SERVICE, 'Digit0', COIN, 'Digit6');
    expect(rig.app.describe().field?.text).toHaveLength(1);
    rig.hit(...typed('000'), START);
    expect([rig.scene, rig.accounts.coinsIn, rig.accounts.coinsLeft]).toEqual(['service-menu', 2, 2]);
  });

  test.for(['5151', '123456', '2468'])('takes %s from a keyboard, and counts no coin for it', (pin) => {
    const rig = new Rig({ pin });
    rig.hit(SERVICE, 'Digit9', 'Backspace', ...typed(pin), 'Enter');
    expect([rig.scene, rig.accounts.coinsIn, rig.accounts.coinsLeft]).toEqual(['service-menu', 0, 0]);
  });

  test('cannot be opened by dropping coins', () => {
    const rig = new Rig({ pin: '5555' });
    rig.hit(SERVICE, ...typed('5555'));
    rig.click('ok');
    expect([rig.scene, rig.accounts.coinsIn]).toEqual(['marquee', 4]);
  });

  test('takes a new PIN with the coin keys in it, and leaves out a coin that drops meanwhile', () => {
    const rig = new Rig();
    rig.service('settings', 'change-pin');
    rig.hit(...typed('123456'), 'Enter', ...typed('123456'), 'Enter');
    expect([rig.app.config.pin, rig.accounts.coinsIn]).toEqual(['123456', 0]);
    rig.choose('change-pin');
    rig.hit(...typed('90509'), 'Enter', ...typed('9009'), 'Enter');
    expect([rig.app.config.pin, rig.accounts.coinsIn]).toEqual(['9009', 1]);
  });

  test('obeys a keyboard however the panel is wired', () => {
    const rig = new Rig(configOf('key-a: j\nkey-b: k\nkey-down: s'));
    rig.hit(SERVICE, ...typed('0000'), 'Enter', 'ArrowDown', 'Enter');
    expect(rig.scene).toBe('input-test');
  });
});

test('controls on letters steer in the box for a name, and Start confirms', () => {
  const rig = new Rig(configOf('up: w\ndown: s\nleft: a\nright: d\na: j\nb: k'));
  rig.use('service');
  rig.steerTo('key-0', 'key-0', 'key-0', 'key-0', 'ok', 'names', 'block-new', 'key-W', 'key-Q');
  rig.use('b');
  rig.steerTo('key-J');
  rig.use('coin', 'start');
  expect([rig.app.tables.isBlocked('WJ'), rig.accounts.coinsIn]).toEqual([true, 1]);
});

test('a coin that drops while a control is being remapped is a coin', () => {
  const rig = new Rig();
  rig.service('remap', 'up');
  rig.hit(COIN);
  expect([rig.scene, rig.accounts.coinsLeft, rig.app.config.keys]).toEqual(['key-catcher', 1, DEFAULT_CONFIG.keys]);
});
