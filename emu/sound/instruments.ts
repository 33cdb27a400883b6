/** How a tune's notes change from tick to tick. */
import { DECAYS } from './compose.ts';
import type { Note } from './notation.ts';

/** One tick of one voice. With neither a pitch nor a noise it is silent. */
export interface Tone {
  readonly hertz?: number;
  /** The noise generator's period. */
  readonly noise?: number;
  readonly volume: number;
}

/** As `DECAYS`, for the instruments that only a tune has. */
const SHAPES: typeof DECAYS = {
  harp: (age) => Math.floor(1.6 * Math.sqrt(age)),
  reed: (age, left) => Math.min(2, Math.ceil(age / 16)) + (left === 1 && age > 2 ? 3 : 0),
  flute: (age, left) => Math.max(0, 3 - age) + Math.min(3, Math.floor(age / 18)) + Math.max(0, 3 - left),
  // The chip's envelope shapes these two.
  bell: () => 0,
  buzz: (age, left) => (left === 1 && age > 2 ? 15 : 0),
};

/** Each tick of a drum: its pitch, its noise, and how far it is below the voice's volume. */
const DRUMS: Readonly<Record<string, readonly (readonly [number, number, number])[] | undefined>> = {
  K: [
    [190, 0, -1],
    [120, 0, -1],
    [80, 0, 0],
    [60, 0, 3],
  ],
  S: [
    [230, 9, -1],
    [180, 7, 0],
    [0, 6, 2],
    [0, 5, 4],
    [0, 5, 6],
    [0, 5, 8],
  ],
  H: [
    [0, 2, 2],
    [0, 2, 5],
  ],
};

// Written out, since a bundler puts a module that computes anything as it loads into the page's first load.
export const TUNE_INSTRUMENTS = ['pluck', 'organ', 'tap', 'bell', 'harp', 'reed', 'flute', 'buzz'];
export const DRUM_WORDS = ['K', 'S', 'H'];

const VIBRATO = { instruments: ['reed', 'flute'], delay: 10, period: 9, depth: 0.006 };

export function toneOf({ pitches, noise, volume, instrument }: Note, age: number, left: number): Tone {
  const drum = DRUMS[instrument];
  if (drum) {
    const [hertz, period, below] = drum[age] ?? [0, 0, volume];
    return { hertz, noise: period, volume: volume - below };
  }
  const hasVibrato = VIBRATO.instruments.includes(instrument) && age > VIBRATO.delay;
  const bend = hasVibrato ? VIBRATO.depth * Math.sin((2 * Math.PI * (age - VIBRATO.delay)) / VIBRATO.period) : 0;
  const hertz = pitches.length > 0 ? pitches[age % pitches.length] * (1 + bend) : 0;
  return { hertz, noise, volume: volume - (SHAPES[instrument] ?? DECAYS[instrument])(age, left) };
}
