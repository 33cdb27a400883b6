/** What a tune asks of each chip on one tick. It depends on no earlier tick, so a tune can start anywhere at once. */
import {
  CHANNELS,
  CYCLES_PER_SECOND,
  ENVELOPE_STEPS,
  NOISE_OFF,
  REGISTER,
  TIMER_HERTZ,
  TONE_OFF,
  USE_ENVELOPE,
} from './chips.ts';
import { DOSOUND_HERTZ } from './dosound.ts';
import { toneOf } from './instruments.ts';
import type { Note } from './notation.ts';
import type { Passage, Tune } from './tune.ts';

const SHAPES = { saw: 8, fallOnce: 9 };
/** A speaker hardly sounds below B2, so the bass is raised by octaves. */
const LOWEST_SPEAKER_HERTZ = 120;
const SPEAKER_DRUM_HERTZ: Readonly<Record<string, readonly number[] | undefined>> = { K: [130, 70], S: [330] };

/** A tick of a passage, counted from its start. */
export interface Moment {
  readonly passage: Passage;
  readonly tick: number;
  readonly ticksPerStep: number;
}

interface Sounding {
  readonly note: Note;
  /** Ticks since its start, and to its end. */
  readonly age: number;
  readonly left: number;
}

function lastStarted<Thing extends { readonly start: number }>(things: readonly Thing[], step: number): Thing {
  let [low, high] = [0, things.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (things[middle].start <= step) low = middle;
    else high = middle - 1;
  }
  return things[low];
}

/** Undefined after the end of a tune that does not loop. */
export function momentOf(tune: Tune, ticksPlayed: number, loops: boolean): Moment | undefined {
  const { ticksPerStep } = tune;
  const [back, end] = [tune.loopStart * ticksPerStep, tune.steps * ticksPerStep];
  if (ticksPlayed >= end && !loops) return undefined;
  const tick = ticksPlayed < end ? ticksPlayed : back + ((ticksPlayed - back) % (end - back));
  const passage = lastStarted(tune.passages, tick / ticksPerStep);
  return { passage, tick: tick - passage.start * ticksPerStep, ticksPerStep };
}

function soundingIn(line: readonly Note[], { tick, ticksPerStep }: Moment): Sounding {
  const note = lastStarted(line, tick / ticksPerStep);
  const age = tick - note.start * ticksPerStep;
  return { note, age, left: note.steps * ticksPerStep - age };
}

/** `isFirst` starts the envelope of a note that is joined part of the way through. */
export function playOnYm2149(
  moment: Moment | undefined,
  write: (register: number, value: number) => void,
  isFirst: boolean,
): void {
  const writePeriod = (register: number, period: number, most: number): void => {
    const value = Math.min(most, Math.round(period));
    write(register, value & 0xff);
    write(register + 1, value >> 8);
  };
  let mixer = 7 * (TONE_OFF | NOISE_OFF);
  for (const channel of CHANNELS) {
    const line = moment?.passage.voices[channel];
    const { note, age = 0, left = 0 } = (moment && line && soundingIn(line, moment)) ?? {};
    const { hertz, noise, volume = 0 } = (note && toneOf(note, age, left)) ?? {};
    const isHeard = volume > 0 && Boolean(hertz || noise);
    const [isBell, isBuzz] = [note?.instrument === 'bell', note?.instrument === 'buzz' && Boolean(hertz)];
    write(REGISTER.volume + channel, !isHeard ? 0 : isBell || isBuzz ? USE_ENVELOPE : Math.min(15, volume));
    // A silent channel keeps its tone, whose edges let the last note die without a click.
    if (!isBuzz && (hertz || !noise)) mixer &= ~(TONE_OFF << channel);
    if (!isHeard) continue;
    if (hertz) writePeriod(REGISTER.tone + 2 * channel, CYCLES_PER_SECOND / 2 / hertz, 0xfff);
    if (noise) {
      mixer &= ~(NOISE_OFF << channel);
      write(REGISTER.noise, noise);
    }
    const starts = age === 0 || isFirst;
    if (isBuzz || (isBell && starts)) {
      const seconds = isBuzz && hertz ? 1 / hertz : left / DOSOUND_HERTZ;
      writePeriod(REGISTER.envelope, (seconds * CYCLES_PER_SECOND) / ENVELOPE_STEPS, 0xffff);
      if (starts) write(REGISTER.shape, isBuzz ? SHAPES.saw : SHAPES.fallOnce);
    }
  }
  write(REGISTER.mixer, mixer);
}

/** With no volume to shape a note, only a gap can mark where the next begins. 0 is silence. */
function speakerHertz({ note, age, left }: Sounding): number {
  const { pitches, noise, volume, instrument } = note;
  if (volume === 0) return 0;
  if (pitches.length === 0) return (noise ? [200 - 4 * noise] : SPEAKER_DRUM_HERTZ[instrument])?.[age] ?? 0;
  if (left === 1 && age > 2) return 0;
  return pitches.length > 1 ? pitches[(age >> 1) % pitches.length] : (toneOf(note, age, left).hertz ?? 0);
}

/** The melody has the first half of each of its notes. In the rest, the other voices' notes are touched as they begin. */
function reducedHertz(moment: Moment): number {
  const [melody, ...others] = moment.passage.voices.map((line) => soundingIn(line, moment));
  const { start, steps, pitches } = melody.note;
  const isMelodic = pitches.length > 0;
  const freeFrom = start + (isMelodic ? Math.max(2, Math.ceil(steps / 2)) : 0);
  const [filler] = others
    .filter(({ note }) => note.start >= freeFrom && note.volume > 0)
    .filter(({ note }) => note.pitches.length > 0 || (!isMelodic && SPEAKER_DRUM_HERTZ[note.instrument]))
    .sort(
      (first, second) => first.age - second.age || (first.note.pitches[0] ?? 1e4) - (second.note.pitches[0] ?? 1e4),
    );
  if (!filler) return speakerHertz(melody);
  // Short notes seem quieter, which keeps the melody in front.
  if (filler.age >= Math.max(2, 0.65 * moment.ticksPerStep)) return 0;
  const hertz = speakerHertz(filler);
  const isLow = hertz > 0 && filler.note.pitches.length > 0 && hertz < LOWEST_SPEAKER_HERTZ;
  return isLow ? hertz * 2 ** Math.ceil(Math.log2(LOWEST_SPEAKER_HERTZ / hertz)) : hertz;
}

/** The timer's divisor, or 0 for silence. */
export function speakerDivisor(moment: Moment | undefined): number {
  if (!moment) return 0;
  const { speaker } = moment.passage;
  const hertz = speaker ? speakerHertz(soundingIn(speaker, moment)) : reducedHertz(moment);
  return hertz && Math.round(TIMER_HERTZ / hertz);
}
