// Which tune plays when, on the desktop and in the cabinet.
import { describe, expect, test } from 'vitest';
import type { Machine } from '../../../emu/machine.ts';
import type { SoundOutput } from '../../../emu/sound/sound.ts';
import { composeTune, type Tune } from '../../../emu/sound/tune.ts';
import { faultOfShape } from '../../../src/collection/check-module.ts';
import { Collection } from '../../../src/collection/collection.ts';
import type { ProgramContext } from '../../../src/collection/game.ts';
import { BUILT_IN } from '../../../src/games/built-in.ts';
import { SOUNDS } from '../../../src/ui/sounds.ts';
import { lazyTune } from '../../../src/ui/tunes.ts';
import { COIN, Rig, SERVICE } from '../cabinet/rig.ts';
import { sit, sitAndPlay } from './seat.ts';

const TREE = { game: 'solitree', deal: 1 };
const TABLE = BUILT_IN.part('variations', 'music')!.table!();
const WIN = BUILT_IN.part('solitree', 'music')!.win!();

function output() {
  const sound = {
    now: undefined as [Tune, string, boolean] | undefined,
    starts: 0,
    effects: [] as unknown[],
    play: (effect) => void sound.effects.push(effect),
    stop() {},
    setVolume() {},
    playTune(tune, chip, loops) {
      sound.now = [tune, chip, loops];
      sound.starts++;
    },
    stopTune: () => void (sound.now = undefined),
    moveTune: (chip) => void (sound.now![1] = chip),
  } as SoundOutput & { now?: [Tune, string, boolean]; starts: number; effects: unknown[] };
  return sound;
}

test('table music is off at first, is remembered, and runs on through a new deal and a change of machine', () => {
  const sound = output();
  const player = sit(TREE, { sound });
  expect(sound.starts).toBe(0);
  player.click('menu', 'options', 'music', 'close');
  expect(sound.now).toEqual([TABLE, 'speaker', true]);
  player.press('n', 'F4', 'F4');
  player.machine.advance(10);
  expect(player.table.deal).not.toBe(1);
  expect([sound.now, sound.starts]).toEqual([[TABLE, 'ym2149', true], 1]);
  expect(player.machine.isAnimating).toBe(false);

  const later = output();
  const returning = sit(TREE, { sound: later, disk: player.disk });
  expect(later.now?.[0]).toBe(TABLE);
  returning.click('menu', 'options', 'music');
  expect(later.now).toBeUndefined();
});

test('table music and a title tune each end with their screen', () => {
  const sound = output();
  const player = sit({ ...TREE, settings: { music: true } }, { sound });
  player.app.desktop();
  player.machine.settle();
  expect([sound.now, sound.starts]).toEqual([undefined, 1]);
  player.app.launch(BUILT_IN.listing('variations')!);
  player.machine.settle();
  expect(sound.now).toEqual([BUILT_IN.part('variations', 'title')!.tune!(), 'speaker', false]);
  player.click('continue');
  expect(sound.now).toBeUndefined();
});

test.each(['full', 'reduced'] as const)('a win plays its tune once with %s motion, until the next deal', (motion) => {
  const sound = output();
  const player = sitAndPlay('solitree-won', { sound }, { motion, music: true });
  expect(sound.now).toEqual([WIN, 'speaker', false]);
  expect(sound.effects).not.toContain(SOUNDS.win);
  player.app.deal(BUILT_IN.game('solitree'), {});
  player.machine.settle();
  expect(sound.now).toEqual([TABLE, 'speaker', true]);
});

describe('music that has to be fetched', () => {
  function start(fetch: () => Promise<void>) {
    const entries = BUILT_IN.listings.map((about) => ({
      about,
      game: BUILT_IN.part(about.id, 'game'),
      loaders: { music: () => fetch().then(() => ({ music: BUILT_IN.part(about.id, 'music') })) },
    }));
    const sound = output();
    const options = { sound, host: { collection: new Collection(entries) } };
    const arrive = async ({ machine }: { machine: Machine }) => {
      await new Promise(setImmediate);
      machine.advance(2);
    };
    return { sound, options, arrive };
  }

  test('starts when it comes, unless the player has left', async () => {
    for (const leaves of [false, true]) {
      const { sound, options, arrive } = start(async () => {});
      const player = sit({ ...TREE, settings: { music: true } }, options);
      expect([player.scene, sound.now]).toEqual(['game', undefined]);
      if (leaves) player.app.desktop();
      await arrive(player);
      expect(sound.now?.[0]).toBe(leaves ? undefined : TABLE);
    }
  });

  test('gives way to the usual sound of a win if it does not come', async () => {
    const { sound, options, arrive } = start(() => Promise.reject(new TypeError('Failed to fetch')));
    await arrive(sitAndPlay('solitree-won', options, { music: true }));
    expect([sound.starts, sound.effects.at(-1)]).toEqual([0, SOUNDS.win]);
  });
});

describe("someone's program", () => {
  const tune = composeTune({ voices: ['C4 E4'] });
  const guest = {} as ProgramContext & { machine: Machine };
  const program = (machine: Machine, context: ProgramContext) => {
    Object.assign(guest, context, { machine });
    machine.music.play(tune);
    return { draw() {} };
  };
  const collection = BUILT_IN.with([{ about: { id: 'dot', name: 'Dot' }, default: program }]);

  test('has its loop ended by its finish, and every tune by its closing', () => {
    const sound = output();
    const player = sit({ game: 'dot' }, { sound, host: { collection } });
    expect(sound.now).toEqual([tune, 'ym2149', true]);
    guest.finish({ score: 0, won: true });
    expect(sound.now).toBeUndefined();
    guest.machine.play(tune);
    player.machine.settle();
    expect(sound.now).toEqual([tune, 'ym2149', false]);
    player.app.desktop();
    guest.machine.play(tune);
    expect(sound.now).toBeUndefined();
  });

  test("is silent in the cabinet's service menu, and plays again after it", () => {
    const sound = output();
    const rig = new Rig({ games: ['dot'] }, { sound, host: { collection } });
    rig.startGame('dot');
    rig.press(SERVICE);
    expect([sound.now, sound.starts]).toEqual([undefined, 1]);
    rig.app.resume();
    rig.machine.frame();
    expect(sound.now).toEqual([tune, 'ym2149', true]);
  });
});

test.each([false, true])('a cabinet with music: %s', (music) => {
  const sound = output();
  const rig = new Rig({ music, games: ['solitree'], attractSound: true }, { sound });
  rig.waitFor('variations-title');
  expect(sound.now?.[2]).toBe(false);
  rig.press(COIN);
  rig.startGame('solitree');
  expect(sound.now?.[0]).toBe(music ? TABLE : undefined);
  rig.play();
  rig.waitFor('initials');
  expect(sound.now?.[0]).toBe(WIN);
  rig.app.attract();
  expect(sound.now).toBeUndefined();
});

test.each([
  [{ win: lazyTune({ voices: ['C4'] }) }, undefined],
  [{ win: { voices: ['C4'] } }, expect.stringContaining('music.win must be a function that gives a tune')],
  [{ win: () => SOUNDS.win }, 'music.win does not give a tune from composeTune.'],
  [{ table: lazyTune({ voices: ['H4'] }) }, expect.stringContaining('music.table cannot be played: Voice 1: "H4"')],
])("a module's music is checked: %#", (music, fault) => {
  expect(faultOfShape({ about: { id: 'dot', name: 'Dot' }, music })).toEqual(fault);
});
