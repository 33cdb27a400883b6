// Plays every game's finale through, which is too slow for tests/unit.
import { describe, expect, test } from 'vitest';
import type { Machine } from '../../emu/machine.ts';
import { MODEL_IDS } from '../../emu/machines/model.ts';
import type { Finale } from '../../src/collection/scenery.ts';
import { FlashMeter, MOST_FLASHING_SHARE } from '../unit/art/light.ts';
import { finaleOf, OWNERS, show } from '../unit/art/shown-finale.ts';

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
});
