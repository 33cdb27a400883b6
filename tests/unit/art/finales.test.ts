// Every game's finale, and how the shell shows one.
import { describe, expect, test, vi } from 'vitest';
import { press } from '../../../emu/input/gestures.ts';
import { Machine } from '../../../emu/machine.ts';
import { MODEL_IDS, type ModelId } from '../../../emu/machines/model.ts';
import { Collection } from '../../../src/collection/collection.ts';
import type { Parts } from '../../../src/collection/game.ts';
import type { Finale } from '../../../src/collection/scenery.ts';
import { BUILT_IN } from '../../../src/games/built-in.ts';
import * as solitree from '../../../src/games/solitree/index.ts';
import { FinaleScene } from '../../../src/programs/play/finale-scene.ts';
import { GameTable } from '../../../src/table/table.ts';
import { Stage } from '../../../src/ui/stage.ts';
import { movesOf, sit } from '../programs/seat.ts';
import { FlashMeter, MOST_FLASHING_SHARE } from './light.ts';

const IDS = BUILT_IN.gameListings.map(({ id }) => id);
const finaleOf = (id: string) => BUILT_IN.part(id, 'finale')!;
/** Ways of playing one game share its finale. */
const OWNERS = IDS.filter((id, at) => IDS.findIndex((other) => finaleOf(other) === finaleOf(id)) === at);

function show(id: string, finale: Finale, model: ModelId, turned: boolean, reducedMotion = false) {
  const machine = new Machine({ model, turned });
  const stage = machine.run(() => new Stage(machine, () => ({ language: 'de', reducedMotion })));
  stage.canTurn = true;
  stage.onMisfit = (problem) => expect.unreachable(problem);
  stage.open(new FinaleScene(stage, finale, new GameTable(BUILT_IN.game(id).rules, 1), () => {}));
  return machine;
}

/** The steps are uneven, so that no steady rhythm can hide between them. */
function flashingShare(machine: Machine) {
  const meter = new FlashMeter();
  for (let step = 0; machine.isAnimating; machine.advance([1, 2, 4, 3, 2][step++ % 5]))
    meter.see(machine.frame(), machine.seconds);
  return meter.worst;
}

test.each([
  [2.5, false],
  [4, true],
  [12.5, true],
  [25, true],
])('the meter takes %s flashes a second for too many: %s', (rate, isTooMany) => {
  const draw: Finale['draw'] = ({ surface }, time) =>
    surface.fill({ x: 0, y: 0, width: 64, height: 40 }, Math.floor(time * rate * 2 + 0.01) % 2 ? 2 : 1);
  const machine = show('poker', { seconds: 2, ground() {}, draw }, 'st', false);
  expect(flashingShare(machine) > MOST_FLASHING_SHARE).toBe(isTooMany);
});

describe.each(OWNERS)('the finale of %s', (id) => {
  test.each(MODEL_IDS.map((model) => [model, model === 'st'] as const))(
    'flashes no more than three times a second on the %s (upright: %s)',
    (model, turned) => expect(flashingShare(show(id, finaleOf(id), model, turned))).toBeLessThan(MOST_FLASHING_SHARE),
  );

  test('moves, but with reduced motion is one still picture', () => {
    const picturesOf = (machine: Machine) =>
      new Set(
        [0, 7, 50, 80].map((ticks) => (machine.advance(ticks), Buffer.from(machine.frame().pixels).toString('latin1'))),
      );
    expect(picturesOf(show(id, finaleOf(id), 'st', true)).size).toBeGreaterThan(2);
    for (const model of MODEL_IDS)
      for (const turned of [false, true]) expect(picturesOf(show(id, finaleOf(id), model, turned, true)).size).toBe(1);
  });
});

describe('a win', () => {
  const moves = movesOf('solitree-won');

  /** Stops on the first tick at which something has opened over the table. */
  function win(parts: object = { finale: solitree.finale }) {
    const collection = new Collection([
      { about: { ...solitree.about, suite: undefined }, game: solitree.game, ...parts },
    ]);
    const player = sit({ game: 'solitree', deal: 1, settings: { machine: 'st' } }, { host: { collection } });
    for (const move of moves) player.game.play(move);
    while (player.scene === 'game') player.machine.advance(1);
    return player;
  }

  const fetching = (load: () => Promise<Parts>) => win({ loaders: { finale: load } });
  const arrival = ({ machine, stage }: ReturnType<typeof sit>) =>
    vi.waitFor(() => (machine.advance(1), expect(stage.scene.id).not.toBe('loading')), { interval: 1 });

  test('shows the finale in its own palette, describes it, and goes on at a key', () => {
    const player = win();
    expect([player.scene, player.text]).toEqual(['celebration', 'You win!\nThe tree blossoms under a rainbow.']);
    const { palette } = player.machine.frame();
    player.machine.turn(true);
    expect([player.scene, player.machine.frame().upright]).toEqual(['celebration', true]);
    press(player.machine, 'x');
    expect(player.scene).toBe('name-entry');
    expect(player.machine.frame().palette).not.toEqual(palette);
  });

  test('has the dance of the cards in a card game with no finale', () => {
    const player = win({});
    expect([player.scene, player.text]).toEqual(['celebration', 'You win!']);
  });

  test('waits for a finale that is on its way', async () => {
    const player = fetching(async () => solitree);
    expect(player.scene).toBe('loading');
    await arrival(player);
    expect(player.text).toContain('rainbow');
  });

  test('goes on to the name if the finale cannot be fetched', async () => {
    const player = fetching(() => Promise.reject(new Error('offline')));
    await arrival(player);
    expect(player.scene).toBe('name-entry');
  });

  test('goes on at a key if the finale never comes', () => {
    const player = fetching(() => new Promise(() => {}));
    press(player.machine, 'x');
    expect(player.scene).toBe('name-entry');
  });
});
