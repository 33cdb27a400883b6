import { describe, expect, test } from 'vitest';
import { synthesise } from '../../../emu/sound/synthesise.ts';
import { Ym2149 } from '../../../emu/sound/ym2149.ts';
import { between, peak, pitch, rms, shareOf, spectrum, wholeSpectrum } from './measure.ts';

const RATE = 48_000;
const CLOCK = 2_000_000;
const ONE_SECOND = [0x82, 49, 0xff, 0];
const VOLUMES = [
  0, 0.0077, 0.014, 0.02, 0.0297, 0.0404, 0.0583, 0.0778, 0.1111, 0.1485, 0.2116, 0.2811, 0.4004, 0.5344, 0.758, 1,
];

const hear = (script: number[]) => synthesise({ ym2149: script, speaker: [] }, 'ym2149', RATE);
const steady = (writes: number[]) => between(hear([...writes, ...ONE_SECOND]), RATE, 0.2, 0.95);
const word = (register: number, value: number) => [register, value & 0xff, register + 1, value >> 8];
const tone = (period: number, volume = 15, channel = 0) =>
  [word(2 * channel, period), 7, 0x3f ^ (1 << channel), 8 + channel, volume].flat();

function chipWith(writes: number[]) {
  const chip = new Ym2149();
  for (let at = 0; at < writes.length; at += 2) chip.write(writes[at], writes[at + 1]);
  return chip;
}

function trace<Value>(chip: Ym2149, count: number, cycles: number, read: () => Value) {
  return Array.from({ length: count }, () => {
    const value = read();
    chip.advance(cycles);
    return value;
  });
}

describe('tones', () => {
  test.each([0, 1, 2])('channel %i sounds at clock / (16 × period)', (channel) => {
    for (const period of [20, 284, 1000, 4095]) {
      expect(pitch(steady(tone(period, 15, channel)), RATE) / (CLOCK / 16 / period)).toBeCloseTo(1, 4);
    }
  });

  test('a period has twelve bits, and 0 acts as 1', () => {
    expect(pitch(steady(tone(0xf100)), RATE)).toBeCloseTo(CLOCK / 16 / 0x100, 1);
    const chip = chipWith(tone(0));
    expect(trace(chip, 4, 1, () => chip.isHigh(0))).toEqual([false, true, false, true]);
  });

  test('volumes follow the measured curve', () => {
    const full = rms(steady(tone(284)));
    VOLUMES.forEach((level, volume) => expect(rms(steady(tone(284, volume))) / full).toBeCloseTo(level, 4));
  });

  test.each([17, 29, 61, 284])('all but the harmonics of period %i is 55 dB down', (period) => {
    const hertz = CLOCK / 16 / period;
    const stray = (at: number) => Math.abs((at % (2 * hertz)) - hertz) > 10;
    expect(shareOf(spectrum(steady(tone(period)).subarray(0, 32_768)), RATE, stray)).toBeLessThan(-55);
  });

  test('a tone too high to hear does not fold down into hearing', () => {
    expect(peak(steady(tone(3)))).toBeLessThan(peak(steady(tone(284))) / 300);
  });

  test('a note that starts, changes volume and stops makes no thump or splash', () => {
    const note = hear([...tone(62), 0x82, 4, 8, 9, 0x82, 4, 8, 14, 0x82, 4, 8, 0, 0xff, 0]);
    expect(shareOf(wholeSpectrum(note), RATE, (hertz) => hertz < 1000)).toBeLessThan(-45);
  });

  test('three channels at their loudest do not clip', () => {
    const buzz = [7, 0x3f, 8, 16, 9, 16, 10, 16, ...word(11, 400), 13, 8];
    expect(peak(hear([...buzz, ...ONE_SECOND]))).toBeLessThanOrEqual(1);
  });
});

describe('noise', () => {
  test('is the longest sequence of a 17-bit register with taps 0 and 3', () => {
    const length = 2 ** 17 - 1;
    const chip = chipWith([6, 1, 7, 0x37]);
    const bits = trace(chip, length + 17, 2, () => Number(chip.isHigh(0)));
    expect(bits.slice(17).every((bit, at) => bit === (bits[at] ^ bits[at + 3]))).toBe(true);
    expect(bits.slice(0, length).filter(Boolean)).toHaveLength(2 ** 16);
  });

  test.each([16, 31])('with period %i shifts at clock / (16 × period), where its spectrum has a gap', (period) => {
    const magnitudes = spectrum(steady([6, period, 7, 0x37, 8, 15]).subarray(0, 32_768));
    const near = (hertz: number) => shareOf(magnitudes, RATE, (at) => Math.abs(at - hertz) < 40);
    const shifts = CLOCK / 16 / period;
    expect(near(shifts)).toBeLessThan(Math.min(near(0.8 * shifts), near(1.2 * shifts)) - 15);
  });

  test('gates a tone on the same channel', () => {
    const [both, toneAlone, noiseAlone] = [0x36, 0x3e, 0x37].map((mixer) => {
      const chip = chipWith([0, 5, 6, 1, 7, mixer]);
      return trace(chip, 500, 1, () => chip.isHigh(0));
    });
    expect(both).toEqual(toneAlone.map((high, at) => high && noiseAlone[at]));
    expect(both).toContain(true);
  });
});

describe('the envelope', () => {
  const levelsOf = (shape: number, steps: number) => {
    const chip = chipWith([8, 16, ...word(11, 300), 13, shape]);
    return trace(chip, steps, 300, () => chip.level(0));
  };
  const rising = levelsOf(13, 32);

  test('rises in 32 steps, of which 2v + 1 is volume v', () => {
    expect(rising.filter((_, step) => step % 2 === 1)).toEqual(VOLUMES);
    expect(rising.slice(2).every((level, at) => level > rising[at + 1])).toBe(true);
  });

  const RAMPS = { u: rising, d: rising.toReversed(), _: rising.map(() => 0), H: rising.map(() => 1) };
  const SHAPES = 'd___ d___ d___ d___ u___ u___ u___ u___ dddd d___ dudu dHHH uuuu uHHH udud u___'.split(' ');
  test.each([...SHAPES.entries()])('shape %i is %s', (shape, ramps) => {
    expect(levelsOf(shape, 128)).toEqual([...ramps].flatMap((ramp) => RAMPS[ramp]));
  });

  test('restarts when its shape is written', () => {
    const chip = chipWith([8, 16, 11, 10, 13, 9]);
    chip.advance(1000);
    expect(chip.level(0)).toBe(0);
    chip.write(13, 9);
    expect(chip.level(0)).toBe(1);
  });

  test.each([18, 71])('with period %i makes a saw at clock / (256 × period), and a triangle at half that', (period) => {
    const buzz = (shape: number) => pitch(steady([8, 16, ...word(11, period), 13, shape]), RATE);
    expect(buzz(8) / (CLOCK / 256 / period)).toBeCloseTo(1, 3);
    expect(buzz(10) / (CLOCK / 512 / period)).toBeCloseTo(1, 3);
  });

  test('rings on after its script has stopped', () => {
    const oneSecond = Math.round(CLOCK / 256);
    const bell = hear([...tone(100, 16), ...word(11, oneSecond), 13, 9, 0xff, 0]);
    const atStep = (step: number) => rms(between(bell, RATE, (31.6 - step) / 32, (31.95 - step) / 32));
    expect(bell.length / RATE).toBeCloseTo(1.06, 2);
    expect(atStep(21) / atStep(29)).toBeCloseTo(VOLUMES[10] / VOLUMES[14], 2);
  });
});
