import { describe, expect, test } from 'vitest';
import { synthesise } from '../../../emu/sound/synthesise.ts';
import { SOUNDS } from '../../../src/ui/sounds.ts';
import { between, decibels, peak, rms, shareOf, spectrum, wholeSpectrum } from './measure.ts';

type SoundName = keyof typeof SOUNDS;

const RATE = 32_000;
const CHIPS = ['ym2149', 'speaker'] as const;
const SECONDS: Record<SoundName, [number, number]> = {
  deal: [0.6, 0.8],
  pick: [0.05, 0.15],
  place: [0.05, 0.15],
  refusal: [0.1, 0.35],
  count: [0.05, 0.15],
  win: [1.5, 3],
  loss: [1, 2],
  coin: [0.2, 1],
  boot: [0.1, 1],
};
const NAMES = Object.keys(SOUNDS) as SoundName[];

const CLICK = 0.001;
const ALIASING = -50;

function spectrumAt(samples: Float32Array, start: number, length: number) {
  const window = new Float32Array(length);
  window.set(samples.subarray(Math.max(0, start), start + length), Math.max(0, -start));
  return spectrum(window);
}

/** A cut in the wave spreads over every frequency, whereas band-limited edges stop short of the highest. */
function worstClick(samples: Float32Array) {
  let worst = 0;
  for (let start = -256; start < samples.length; start += 256) {
    worst = Math.max(worst, peak(spectrumAt(samples, start, 512).subarray(250)));
  }
  return worst;
}

/**
 * At twice the rate any aliases fall elsewhere, so they are what the two spectra do not share below 8 kHz, in decibels.
 * The filters' slopes also vary a little with the rate, so each band of 250 Hz is first brought to the same level.
 */
function aliasing(samples: Float32Array, finer: Float32Array) {
  const [length, band, filterDelay] = [8192, 64, 7];
  let [signal, error] = [0, 0];
  for (let start = -length / 2; start < samples.length; start += length) {
    const coarse = spectrumAt(samples, start + filterDelay, length);
    const fine = spectrumAt(finer, 2 * start + filterDelay, 2 * length);
    for (let first = 0; first < length / 4; first += band) {
      const gain = rms(coarse.subarray(first, first + band)) / rms(fine.subarray(first, first + band)) || 0;
      for (let bin = first; bin < first + band; bin++) {
        signal += coarse[bin] ** 2;
        error += (coarse[bin] - gain * fine[bin]) ** 2;
      }
    }
  }
  return decibels(Math.sqrt(error / signal));
}

describe.each(NAMES.flatMap((name) => CHIPS.map((chip) => [name, chip] as const)))('%s on the %s', (name, chip) => {
  const samples = synthesise(SOUNDS[name], chip, RATE);

  test('has a fitting length and loudness', () => {
    expect(samples.length / RATE).toBeGreaterThan(SECONDS[name][0]);
    expect(samples.length / RATE).toBeLessThan(SECONDS[name][1]);
    expect(peak(samples)).toBeGreaterThan(0.04);
    expect(peak(samples)).toBeLessThan(SECONDS[name][1] < 1 ? 0.15 : 0.35);
  });

  test('starts and ends in silence, and has no offset', () => {
    expect(peak(samples.subarray(0, 8))).toBeLessThan(0.001);
    expect(peak(between(samples, RATE, samples.length / RATE - 0.01, Infinity))).toBeLessThan(0.0001);
    expect(Math.abs(samples.reduce((sum, sample) => sum + sample) / samples.length)).toBeLessThan(0.00001);
  });

  test('has no click or thump', () => {
    expect(worstClick(samples)).toBeLessThan(CLICK);
    expect(shareOf(wholeSpectrum(samples), RATE, (hertz) => hertz < 30)).toBeLessThan(-18);
  });

  test('has no aliasing to speak of', () => {
    expect(aliasing(samples, synthesise(SOUNDS[name], chip, 2 * RATE))).toBeLessThan(ALIASING);
  });
});

test('those measures notice a cut, and a plainly sampled square wave', () => {
  expect(worstClick(synthesise(SOUNDS.pick, 'ym2149', RATE).fill(0, 500))).toBeGreaterThan(CLICK);
  const [coarse, fine] = [RATE, 2 * RATE].map((rate) =>
    Float32Array.from({ length: rate / 2 }, (_, at) => Math.sign(Math.sin((2 * Math.PI * 439 * at) / rate))),
  );
  expect(aliasing(coarse, fine)).toBeGreaterThan(ALIASING + 15);
});

test.each(['win', 'loss'] as const)('%s is about as loud on both chips', (name) => {
  const [ym2149, speaker] = CHIPS.map((chip) => rms(synthesise(SOUNDS[name], chip, RATE)));
  expect(Math.abs(decibels(ym2149 / speaker))).toBeLessThan(4);
});

test('a sound is the same object each time, so that a host can cache it', () => {
  expect(SOUNDS.pick).toBe(SOUNDS.pick);
});
