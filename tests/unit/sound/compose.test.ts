import { describe, expect, test } from 'vitest';
import { compose } from '../../../emu/sound/compose.ts';
import { runDosound } from '../../../emu/sound/dosound.ts';
import { synthesise } from '../../../emu/sound/synthesise.ts';
import { encodeWav } from '../../../emu/sound/wav.ts';
import { between, peak, pitch } from './measure.ts';

const RATE = 32_000;
const valuesIn = (register: number, voices: string[], step: number) =>
  runDosound(compose({ voices, step }).ym2149)
    .writes.filter((write) => write.register === register)
    .map(({ value }) => value);

describe.each(['ym2149', 'speaker'] as const)('on the %s', (chip) => {
  const notes = { B0: 30.868, Bb2: 116.54, C4: 261.63, A4: 440, 'F#5': 739.99 };
  test.each(Object.entries(notes))('%s is %d Hz', (note, hertz) => {
    const samples = synthesise(compose({ voices: [`organ ${note} - - -`] }), chip, RATE);
    expect(pitch(between(samples, RATE, 0.1, 0.6), RATE) / hertz).toBeCloseTo(1, 2);
  });

  test('holds, rests and bar lines keep time', () => {
    const samples = synthesise(compose({ voices: ['A4 - | . A5'], step: 220 }), chip, RATE);
    expect(pitch(between(samples, RATE, 0.3, 0.42), RATE)).toBeCloseTo(440, -1);
    expect(peak(between(samples, RATE, 0.5, 0.65))).toBeLessThan(0.001);
    expect(pitch(between(samples, RATE, 0.68, 0.85), RATE)).toBeCloseTo(880, -1);
  });

  test.each(['N12', 'bell A4', 'tap A4', 'C4+E4+G4'])('"%s" makes a sound', (voice) => {
    expect(peak(synthesise(compose({ voices: [voice] }), chip, RATE))).toBeGreaterThan(0.03);
  });
});

test('each voice has its own channel, and a chord is an arpeggio', () => {
  expect(valuesIn(7, ['A4', 'N3'], 20)).toEqual([0b101_110]);
  expect(valuesIn(4, ['.', '.', 'A5+A6'], 60)).toEqual([142, 71, 142]);
  expect(valuesIn(9, ['. . . .', 'tap v12 A4 -'], 20)).toEqual([12, 9, 0]);
});

test('the speaker takes its own line, and parts repeated notes', () => {
  expect(compose({ voices: ['C4'], speaker: 'A4 A4', step: 110 }).speaker).toEqual([
    { divisor: 2712, ticks: 1 },
    { divisor: 0, ticks: 1 },
    { divisor: 2712, ticks: 2 },
  ]);
});

test.each([
  [{ voices: ['C4 H4'] }, '"H4" is not a note'],
  [{ voices: ['v16 C4'] }, '"v16" is not a note'],
  [{ voices: ['N32'] }, '"N32" is not a note'],
  [{ voices: ['A0'] }, 'A0 is out of range'],
  [{ voices: ['- C4'] }, 'cannot start with a hold'],
  [{ voices: [] }, 'one to three voices, not 0'],
  [{ voices: ['C4', 'C4', 'C4', 'C4'] }, 'one to three voices, not 4'],
  [{ voices: ['C4'], step: 0 }, 'A step is a length in milliseconds'],
  [{ voices: ['C4'], step: Infinity }, 'at most 60 seconds'],
])('%j is refused', (score, message) => {
  expect(() => compose(score)).toThrow(message);
});

test('a WAV file is mono, 16-bit and little-endian, and limits its samples', () => {
  const header = '52494646 2c000000 57415645 666d7420 10000000 0100 0100 007d0000 00fa0000 0200 1000 64617461 08000000';
  expect(Buffer.from(encodeWav(Float32Array.of(0, 0.25, -1, 2), RATE)).toString('hex')).toBe(
    `${header} 0000 0020 0180 ff7f`.replaceAll(' ', ''),
  );
});
