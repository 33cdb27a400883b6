import { expect, test } from 'vitest';
import type { SpeakerStep } from '../../../emu/sound/sound.ts';
import { synthesise } from '../../../emu/sound/synthesise.ts';
import { between, peak, pitch, shareOf, spectrum } from './measure.ts';

const RATE = 44_100;
const TICK = 1 / 18.2065;
const hear = (speaker: SpeakerStep[], rate = RATE) => synthesise({ ym2149: [], speaker }, 'speaker', rate);

test.each([200, 2712, 20_000, 65_535])('divisor %i sounds at 1,193,182 Hz over it, without aliasing', (divisor) => {
  const hertz = 1_193_182 / divisor;
  const samples = between(hear([{ divisor, ticks: 20 }]), RATE, 0.2, 1);
  const stray = (at: number) => Math.abs((at % (2 * hertz)) - hertz) > 6;
  expect(pitch(samples, RATE) / hertz).toBeCloseTo(1, 4);
  expect(shareOf(spectrum(samples.subarray(0, 32_768)), RATE, stray)).toBeLessThan(-55);
});

test('steps last whole ticks of 18.2 Hz, and do not drift', () => {
  const melody = Array.from({ length: 100 }, (_, step) => ({ divisor: 2000 + 37 * step, ticks: 1 }));
  const samples = hear([...melody, { divisor: 0, ticks: 3 }, { divisor: 1000, ticks: 2 }, { divisor: 0, ticks: 2 }]);
  const loudest = (from: number, to: number) => peak(between(samples, RATE, from * TICK, to * TICK));
  expect(loudest(101, 103)).toBeLessThan(0.001);
  expect(loudest(103, 103.1)).toBeGreaterThan(0.02);
  expect(loudest(104.9, 105)).toBeGreaterThan(0.05);
  expect(loudest(105.5, 107)).toBeLessThan(0.001);
});

test('a divisor too small to hear is a rest', () => {
  expect(peak(hear([{ divisor: 1, ticks: 5 }]))).toBe(0);
});

test.each([
  [{ divisor: 65_536, ticks: 1 }, 'Speaker step 1: a divisor is a whole number from 0 to 65535, not 65536.'],
  [{ divisor: -1, ticks: 1 }, 'not -1'],
  [{ divisor: 100, ticks: 0.5 }, 'a length is a whole number of ticks'],
  [{ divisor: 100, ticks: 1e9 }, 'at most 60 seconds'],
])('%j is refused', (step, message) => {
  expect(() => hear([step])).toThrow(message);
});

test('a senseless sample rate is refused', () => {
  expect(() => hear([], NaN)).toThrow('A sample rate is from 8000 to 192000 Hz, not NaN.');
});
