import { describe, expect, test } from 'vitest';
import { click, moveTo, tap } from '../../../emu/input/gestures.ts';
import type { Machine } from '../../../emu/machine.ts';
import { GAME_IDS } from '../../../src/games/rulebook.ts';
import { Demonstration } from '../../../src/cabinet/attract/demonstration.ts';
import { IMMEDIATE_SOLVERS } from '../../built-in.ts';
import { BUTTON_1, COIN, loudspeaker, Rig, START } from './rig.ts';

test('the loop plays every game, in silence, and writes nothing', () => {
  const sound = loudspeaker();
  const rig = new Rig({}, { sound, host: { solvers: IMMEDIATE_SOLVERS } });
  expect(rig.scene).toBe('marquee');
  const played = GAME_IDS.map(() => {
    rig.waitFor('how-to-play');
    rig.waitFor('demonstration');
    const { table } = rig.app.stage.scene as Demonstration;
    const before = table.log.length;
    rig.waitFor('hall-of-fame');
    expect(table.log.length - before).toBe(16);
    return table.rules.id;
  });
  expect(played).toEqual(GAME_IDS);
  expect(sound.heard).toBe(0);
  expect(rig.files.size).toBe(0);
  rig.press(COIN);
  expect(sound.heard).toBe(1);
});

test('the loop is heard if the operator wants that', () => {
  const sound = loudspeaker();
  new Rig({ attractSound: true }, { sound }).waitFor('variations-title');
  expect(sound.heard).toBe(1);
});

test('an engine that never answers costs only the demonstration', () => {
  const rig = new Rig({}, { host: { solvers: { ask: () => () => {} } } });
  rig.waitFor('hall-of-fame', 23);
  expect(rig.scene).toBe('hall-of-fame');
});

describe('what ends the loop starts no game', () => {
  const row = { x: 160, y: 80 };
  test.for<[string, (rig: Rig, machine: Machine) => void]>([
    ['start', (rig) => rig.press(START)],
    ['button 1', (rig) => rig.press(BUTTON_1)],
    ['a spare key', (rig) => rig.press('KeyZ')],
    ['a gamepad', (rig) => rig.press('PadA')],
    ['a touch', (_, machine) => tap(machine, row)],
    ['a click', (_, machine) => click(machine, row)],
    ['the trackball', (_, machine) => moveTo(machine, row)],
  ])('%s', ([, act]) => {
    const rig = new Rig({ games: ['solitree', 'poker', 'pyramid'] });
    rig.waitFor('demonstration');
    rig.wait(2);
    act(rig, rig.machine);
    rig.wait(5);
    expect(rig.scene).toBe('cabinet-menu');
    rig.waitFor('marquee', 26);
  });
});

describe('a double press', () => {
  test.for<[string, (rig: Rig) => void]>([
    ['button 1', (rig) => rig.press(BUTTON_1)],
    ['start', (rig) => rig.press(START)],
    ['a touch', (rig) => tap(rig.machine, { x: 160, y: 95 })],
  ])('of %s shows the menu, and the next one starts a game and plays no card', ([, act]) => {
    const rig = new Rig({ games: ['poker'] });
    const twice = () => {
      for (const pause of [0.35, 0.7]) {
        act(rig);
        rig.wait(pause);
      }
    };
    twice();
    expect(rig.scene).toBe('cabinet-menu');
    twice();
    expect([rig.scene, rig.game.table.log]).toEqual(['game', []]);
  });

  test('that ends the countdown plays no card', () => {
    const rig = new Rig();
    rig.startGame('poker');
    rig.waitFor('countdown');
    rig.press(BUTTON_1, BUTTON_1);
    expect([rig.scene, rig.game.table.log]).toEqual(['game', []]);
  });
});

test('one button is no chattering switch while the trackball rolls, or over a long day', () => {
  const rig = new Rig();
  const isPerson = () => rig.app.panel.notice({ type: 'keydown', key: BUTTON_1 });
  const presses = (between: (count: number) => void) =>
    Array.from({ length: 400 }, (_, count) => (between(count), isPerson()));
  expect(presses((count) => moveTo(rig.machine, { x: 9 * (count % 2), y: 0 }))).not.toContain(false);
  expect(presses((count) => count === 200 && rig.wait(301))).not.toContain(false);
});

test('a trembling trackball and a chattering switch let the loop run', () => {
  const rig = new Rig();
  moveTo(rig.machine, { x: 50, y: 50 });
  rig.wait(3);
  moveTo(rig.machine, { x: 51, y: 49 });
  expect(rig.scene).toBe('marquee');
  for (let second = 0; second < 340; second++) {
    rig.press('ArrowDown');
    rig.wait(1);
  }
  expect(rig.app.stage.scenes[0].id).not.toBe('cabinet-menu');
});
