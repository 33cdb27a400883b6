import { afterEach, expect, test, vi } from 'vitest';
import { Pacing } from '../../../emu/web/presenter/pacing.ts';

afterEach(() => void vi.unstubAllGlobals());

const times = (count: number, milliseconds: number) => Array<number>(count).fill(milliseconds);

/** Draws a frame for each wait that the browser then takes, resting in between. Was it judged too slow? */
function tooSlow(waits: number[], { rest = 0, hidden = false, hostFirst = false } = {}) {
  let now = 0;
  let slow = false;
  const callbacks: (() => void)[] = [];
  vi.stubGlobal('performance', { now: () => now });
  vi.stubGlobal('document', { hidden });
  vi.stubGlobal('requestAnimationFrame', (callback: () => void) => callbacks.push(callback));
  const pacing = new Pacing(() => (slow = true));
  for (const wait of waits) {
    pacing.frameDrawn();
    if (hostFirst && callbacks.length > 1) callbacks.shift()!();
    now += wait;
    if (!hostFirst) callbacks.shift()!();
    now += rest;
  }
  return slow;
}

test.each([false, true])('steady slow animation is too slow (host called first: %s)', (hostFirst) => {
  expect(tooSlow(times(30, 50), { hostFirst })).toBe(true);
  expect(tooSlow(times(5, 700), { hostFirst })).toBe(true);
  expect(tooSlow(times(500, 17), { hostFirst })).toBe(false);
});

test('a screen that refreshes 30 times a second is not', () => {
  expect(tooSlow(times(500, 33.4))).toBe(false);
});

test('hiccups and spells in a hidden tab are not', () => {
  const hiccup = [...times(30, 17), 60_000, 300];
  expect(tooSlow(Array(20).fill(hiccup).flat())).toBe(false);
  expect(tooSlow(times(50, 1000), { hidden: true })).toBe(false);
});

test('single frames are not animation, however slow', () => {
  expect(tooSlow(times(50, 300), { rest: 500 })).toBe(false);
});
