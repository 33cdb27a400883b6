import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeDosound, runDosound } from '../../../emu/sound/dosound.ts';
import { SoundError } from '../../../emu/sound/sound.ts';
import { synthesise } from '../../../emu/sound/synthesise.ts';
import { between, peak } from './measure.ts';

const writesOf = (script: number[]) => runDosound(script).writes.map((write) => Object.values(write).join(' '));

test('a wait of n resumes on tick n + 1, and a wait of 0 stops', () => {
  expect(writesOf([8, 1, 9, 2, 0x82, 3, 8, 4, 0xff, 1, 8, 5, 0x90, 0, 8, 6])).toEqual([
    '0 8 1',
    '0 9 2',
    '4 8 4',
    '6 8 5',
  ]);
});

test('a slide writes once a tick, and wraps at eight bits', () => {
  expect(writesOf([0x80, 1, 0x81, 0, 0xff, 0xfe, 8, 0, 0xff, 0])).toEqual(['0 0 0', '1 0 255', '2 0 254', '3 8 0']);
});

test('a tick is heard as a fiftieth of a second', () => {
  const script = [0, 50, 7, 0x3e, 0x82, 9, 8, 15, 0x82, 14, 8, 0, 0x82, 9, 0xff, 0];
  const samples = synthesise({ ym2149: script, speaker: [] }, 'ym2149', 48_000);
  const loudest = (from: number, to: number) => peak(between(samples, 48_000, from, to));
  expect(loudest(0, 0.2)).toBe(0);
  expect(loudest(0.2, 0.205)).toBeGreaterThan(0.05);
  expect(loudest(0.495, 0.5)).toBeGreaterThan(0.1);
  expect(loudest(0.52, 0.7)).toBeLessThan(0.002);
});

test.each([
  [[], 'Byte 0 of the Dosound script: it ends without a stop command'],
  [[8, 15, 0x81, 8], 'Byte 2 of the Dosound script: it ends without a stop command'],
  [[0x10, 0, 0xff, 0], 'no register 0x10'],
  [[0x81, 0x20, 1, 1, 0xff, 0], 'no register 0x20'],
  [[8, 256, 0xff, 0], '256 is not a byte'],
  [[8, 1.5, 0xff, 0], '1.5 is not a byte'],
  [[0x81, 8, 2, 5, 0xff, 0], 'a slide from 0 in steps of 2 never reaches 5'],
  [[0x81, 8, 0, 5, 0xff, 0], 'never reaches 5'],
  [[...Array(24).fill(0xff), 0xff, 0], 'at most 60 seconds'],
])('%j is refused: %s', (script, message) => {
  expect(() => runDosound(script)).toThrow(message);
});

test('a script made from any writes performs them on time', () => {
  const gap = fc.constantFrom(0, 1, 2, 3, 255, 256, 257, 258, 513);
  const steps = fc.array(fc.tuple(gap, fc.nat(15), fc.nat(255)), { maxLength: 5 });
  const property = fc.property(steps, (chosen) => {
    let tick = 0;
    const writes = chosen.map(([wait, register, value], place) => ({ tick: (tick += place && wait), register, value }));
    expect(runDosound(makeDosound(writes))).toEqual({ writes, ticks: tick });
  });
  fc.assert(property, { seed: 1995, numRuns: 300 });
});

test('any script gives samples within ±1 that end in silence, or a SoundError', () => {
  const command = fc.oneof(
    { weight: 6, arbitrary: fc.tuple(fc.constantFrom(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13), fc.nat(255)) },
    { weight: 2, arbitrary: fc.tuple(fc.constant(0x82), fc.integer({ min: 1, max: 2 })) },
    { weight: 1, arbitrary: fc.tuple(fc.constant(0x81), fc.nat(16), fc.constantFrom(0, 64, 128), fc.constant(0)) },
  );
  const property = fc.property(fc.array(command, { minLength: 10, maxLength: 30 }), (commands) => {
    try {
      const samples = synthesise({ ym2149: [...commands.flat(), 0xff, 0], speaker: [] }, 'ym2149', 16_000);
      return peak(samples) <= 1 && samples.at(-1) === 0;
    } catch (error) {
      return error instanceof SoundError;
    }
  });
  fc.assert(property, { seed: 1995, numRuns: 100 });
});
