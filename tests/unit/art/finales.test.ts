// Every game's finale, and how the shell shows one.
import { describe, expect, test, vi } from 'vitest';
import { press } from '../../../emu/input/gestures.ts';
import type { Machine } from '../../../emu/machine.ts';
import { MODEL_IDS } from '../../../emu/machines/model.ts';
import { Collection } from '../../../src/collection/collection.ts';
import type { Parts } from '../../../src/collection/game.ts';
import * as solitree from '../../../src/games/solitree/index.ts';
import { movesOf, sit } from '../programs/seat.ts';
import { finaleOf, OWNERS, show } from './shown-finale.ts';

describe.each(OWNERS)('the finale of %s', (id) => {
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
