import { expect, test } from 'vitest';
import { click, press } from '../../../emu/input/gestures.ts';
import { sit } from './seat.ts';

const SECOND = 50;
const molecule = (host = {}) =>
  sit({ game: 'molecule', deal: 1 }, { host: { prefersReducedMotion: () => true, ...host } });

test('time played between pauses adds up, however the pauses fall', () => {
  const player = molecule();
  const { machine, game } = player;
  click(machine, 'ray-1');
  for (let round = 0; round < 20; round++) {
    machine.advance(0.5 * SECOND);
    press(machine, 'm');
    expect(game.clock.isPaused).toBe(true);
    machine.advance(0.5 * SECOND);
    press(machine, 'Escape');
  }
  press(machine, 'm');
  machine.advance(100 * SECOND);
  expect(game.clock.seconds).toBe(10);
});

test('a hidden page is not charged', () => {
  const player = molecule({ isHidden: () => true });
  player.machine.advance(300 * SECOND);
  expect([player.game.clock.secondsLeft, player.table.log]).toEqual([240, []]);
});
