import { expect, test } from 'vitest';
import { flattened } from '../../../emu/video/rasters.ts';
import { Rig } from './rig.ts';

const STEP_SECONDS = 4.7;
const PATIENT = { games: ['solitree', 'poker'], idleSeconds: 3600, menuSeconds: 600, serviceSeconds: 3600 };

/** The longest that any pixel but a black one keeps its colour, in seconds. */
function longestStill(rig: Rig, seconds: number, meanwhile = () => {}) {
  const colours = new Int32Array(64_000);
  const steps = new Uint16Array(64_000);
  let longest = 0;
  for (let time = 0; time < seconds; time += STEP_SECONDS) {
    meanwhile();
    rig.wait(STEP_SECONDS);
    const { pixels, colours: shown } = flattened(rig.machine.frame());
    const packed = shown.map(([red, green, blue]) => (red << 16) | (green << 8) | blue);
    for (let place = 0; place < pixels.length; place++) {
      const colour = packed[pixels[place]];
      steps[place] = colour !== 0 && colour === colours[place] ? steps[place] + 1 : 0;
      colours[place] = colour;
      if (steps[place] > longest) longest = steps[place];
    }
  }
  return longest * STEP_SECONDS;
}

test.for<[string, (rig: Rig) => void]>([
  ['attract mode', () => {}],
  ['the game menu', (rig) => rig.press('ArrowUp')],
  ['a game', (rig) => rig.startGame('poker')],
  ['a score table', (rig) => rig.score('ABC')],
  ['the colour bars', (rig) => rig.service('test-pictures')],
  ['the input test', (rig) => rig.service('input-test')],
])('nothing stands still for long in %s, even with the stick held', ([name, reach]) => {
  const rig = new Rig(PATIENT);
  reach(rig);
  const hold = () => rig.machine.input({ type: 'keydown', key: 'ArrowLeft', repeat: true });
  expect(longestStill(rig, 260, hold)).toBeLessThan(name === 'attract mode' ? 60 : 165);
});

test('the press that ends the screen saver does nothing else', () => {
  const rig = new Rig(PATIENT);
  rig.startGame('poker');
  rig.waitFor('screen-saver', 121);
  rig.press('ControlLeft');
  expect([rig.scene, rig.game.table.log]).toEqual(['game', []]);
});
