// The High Scores Gallery, and which screens have rasters.
import { describe, expect, test } from 'vitest';
import { MODEL_IDS } from '../../../emu/machines/model.ts';
import { intersection } from '../../../emu/video/geometry.ts';
import { BUILT_IN } from '../../../src/games/built-in.ts';
import { flattened, moveTo } from '../../../src/library/machine.ts';
import { scoresCommand } from '../../../src/programs/boxes/scores-command.ts';
import { scoresFile } from '../../../src/programs/files.ts';
import { LANGUAGES } from '../../../src/text/languages.ts';
import { PAINTS } from '../../../src/ui/paints.ts';
import { Rig } from '../cabinet/rig.ts';
import { sit } from './seat.ts';

const entriesNamed = (names: string[]) =>
  names.map((name, rank) => ({
    id: `e${rank}`,
    name,
    score: 360 - rank,
    won: true,
    deal: 2_147_483_647 - rank,
    day: '2026-03-01',
    tieBreak: 12,
    tieSeconds: 3599,
  }));
const TEN = Array(10).fill('WWWWWWWWWWWW');

function visit(settings, names = TEN, options = {}) {
  const player = sit({ game: 'poker', deal: 1, settings }, options);
  const { system } = player.app;
  const listing = BUILT_IN.listing('poker')!;
  system.fileStore.update(scoresFile(listing), () => ({ entries: entriesNamed(names) }));
  scoresCommand(system, listing).run();
  player.machine.settle();
  return player;
}

const looks = ({ machine }) => {
  const { pixels, colours } = flattened(machine.frame());
  return `${Buffer.from(pixels.buffer).toString('latin1')} ${colours.join()}`;
};

/** The mean relative luminance of each of 64 blocks, which are smaller than the least area that WCAG counts. */
function luminances(frame) {
  const { pixels, colours } = flattened(frame);
  const light = colours.map(
    ([red, green, blue]) => (0.2126 * red ** 2 + 0.7152 * green ** 2 + 0.0722 * blue ** 2) / 255 ** 2,
  );
  const width = frame.upright ? 200 : 320;
  const blocks = new Float64Array(64);
  for (let at = 0; at < 64_000; at++)
    blocks[((at / 8000) | 0) * 8 + ((((at % width) * 8) / width) | 0)] += light[pixels[at]] / 1000;
  return blocks;
}

/** Swings of a tenth or more, each against the one before. Two make a flash. */
function swings(series: number[]) {
  let [count, direction, turn] = [0, 0, series[0]];
  for (const light of series) {
    if ((light - turn) * direction > 0) turn = light;
    else if (Math.abs(light - turn) >= 0.1) [count, direction, turn] = [count + 1, Math.sign(light - turn), light];
  }
  return count;
}

describe.for(MODEL_IDS)('on %s', (machine) => {
  test.for([false, true])('it moves, yet is settled, and nothing flashes (upright: %s)', (turned) => {
    const player = visit({ machine }, TEN, { turned });
    expect(player.machine.frame().rasters?.length).toBe(machine === 'pc' ? undefined : 200);
    player.machine.advance(60);
    const before = looks(player);
    const second = Array.from({ length: player.machine.model.ticksPerSecond / 2 }, () => {
      player.machine.advance(2);
      return luminances(player.machine.frame());
    });
    expect([looks(player) === before, player.machine.isSettled]).toEqual([false, true]);
    expect(Math.max(...second[0].map((_, block) => swings(second.map((blocks) => blocks[block]))))).toBeLessThan(7);
  });

  test('reduced motion stills it, on the desktop and in the cabinet', () => {
    const player = visit({ machine, motion: 'reduced' });
    const rig = new Rig({ games: ['hexmines'], machine }, { host: { prefersReducedMotion: () => true } });
    rig.waitFor('hall-of-fame');
    for (const each of [player, rig]) {
      const before = looks(each);
      for (const ticks of [13, 37, 60]) {
        each.machine.advance(ticks);
        each.machine.invalidate();
        expect(looks(each) === before).toBe(true);
      }
    }
    expect([player.machine.ticksUntilNeeded(), rig.scene]).toEqual([Infinity, 'hall-of-fame']);
  });
});

test('a frame that is pointed at, tapped or reached by key shows its deal', () => {
  const player = visit({ machine: 'pc', motion: 'reduced' }, ['A', 'B']);
  expect(player.ids()).toEqual(['close', 'place-1', 'place-2']);
  // Its right half, which the pointer does not reach.
  const caption = () =>
    player.machine
      .frame()
      .pixels.subarray(320 * 147, 320 * 159)
      .filter((_, at) => at % 320 > 160)
      .join();
  const first = caption();
  moveTo(player.machine, 'place-2');
  const second = caption();
  moveTo(player.machine, 'close');
  expect([second === first, caption() === first]).toEqual([false, true]);
  player.press('Tab', 'Tab', 'Tab');
  expect([player.machine.describe()?.focus, caption() === second]).toEqual(['place-2', true]);
  player.tap('place-2');
  expect([caption() === second, player.heard.at(-1)]).toEqual([true, expect.stringContaining('Deal 2147483646')]);
  player.press('Escape');
  expect(player.scene).toBe('game');
});

test('any name stays text', () => {
  const names = ['{name}', '$& {0}', '<b>', 'a · b', '山田 😀', 'x\ny', 'ß'.repeat(48), ''];
  const player = visit({ machine: 'st' }, names);
  for (let second = 0; second < 60; second += 3) {
    player.machine.advance(150);
    player.machine.frame();
  }
  for (const [rank, name] of names.entries()) expect(player.text).toContain(`${rank + 1}. ${name}, `);
});

test.for(LANGUAGES)('a full gallery fits in %s, with no target over another', (language) => {
  const player = visit({ machine: 'pc', language }, TEN, { touchScreen: true });
  for (const turned of [false, true]) {
    player.turn(turned);
    const targets = player.stage.targetsNow();
    for (const target of targets) {
      expect(target).toMatchObject(intersection(target, player.stage.bounds));
      expect(
        targets.filter((other) => intersection(target, other).width * intersection(target, other).height),
      ).toHaveLength(1);
    }
  }
});

test.for(BUILT_IN.gameListings.map(({ id }) => id))(
  'the table of %s has one palette and rests, before the gallery and after it',
  (game) => {
    const player = sit({ game, deal: 1, settings: { machine: 'st' } });
    const { machine, app } = player;
    const before = machine.frame();
    scoresCommand(app.system, BUILT_IN.listing(game)!).run();
    expect([machine.frame().rasters?.length, machine.ticksUntilNeeded()]).toEqual([200, 1]);
    player.press('Escape');
    expect([before.rasters, machine.frame().rasters, machine.frame().palette]).toEqual([
      undefined,
      undefined,
      before.palette,
    ]);
    let wakes = 0;
    for (const end = machine.ticks + 500; machine.ticks + machine.ticksUntilNeeded() < end; wakes++)
      machine.advance(machine.ticksUntilNeeded());
    // Molecule's clock is running.
    expect(wakes).toBeLessThanOrEqual(game === 'molecule' ? 20 : 0);
  },
);

test.for(['variations', 'spiders'])('the sky of the title of %s has rasters while it is wide, and rests', (suite) => {
  const player = sit({ settings: { machine: 'st' } });
  const { machine } = player;
  player.click(suite);
  expect(flattened(machine.frame()).colours.length).toBeGreaterThan(24);
  expect(machine.ticksUntilNeeded()).toBe(Infinity);
  player.turn(true);
  expect(machine.frame().rasters).toBeUndefined();
  player.turn(false);
  player.press('Enter');
  expect([machine.frame().rasters, machine.frame().palette]).toEqual([undefined, PAINTS.st.palette]);
});
