import { click, Machine, MODEL_IDS, press } from 'lowrez-patience/machine';
import 'lowrez-patience/vitest';
import { expect, test, vi } from 'vitest';
import chimes from './chimes.ts';

test.each(MODEL_IDS)('a click and a key each ring a chime on the %s', async (model) => {
  const sound = { play: vi.fn(), stop: vi.fn(), setVolume: vi.fn() };
  const machine = new Machine({ model, sound });
  machine.run(chimes);

  press(machine, '3');
  machine.advance(15);
  click(machine, 'G5');
  machine.advance(5);

  expect(sound.play).toHaveBeenCalledTimes(2);
  await expect(machine).toMatchScreen('ringing');
});
