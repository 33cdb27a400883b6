import { DOSOUND_HERTZ, makeDosound, type RegisterWrite } from './dosound.ts';
import { parseVoice, type Note } from './notation.ts';
import { checkLength, SoundError, type Sound, type SpeakerStep } from './sound.ts';
import {
  BIOS_TICK_HERTZ,
  CHANNELS,
  CYCLES_PER_SECOND,
  ENVELOPE_STEPS,
  NOISE_OFF,
  REGISTER,
  TIMER_HERTZ,
  TONE_OFF,
  USE_ENVELOPE,
} from './chips.ts';

/** A sound as text. notation.ts describes the words. */
export interface Score {
  /** One to three lines, for the YM2149's channels. They share one noise generator and one bell. */
  readonly voices: readonly string[];
  /** The line for the PC speaker. Without it, the speaker plays the first voice. */
  readonly speaker?: string;
  /** Milliseconds a step, 160 by default. Each chip rounds it to its own ticks, of 20 and 55, to keep the beat even. */
  readonly step?: number;
}

const FALL_ONCE = 9;

/** How far below its volume a note is, so many ticks after its start and before its end. */
export const DECAYS: Readonly<Record<string, (age: number, left: number) => number>> = {
  pluck: (age, left) => Math.floor(1.1 * Math.sqrt(age)) + (left === 1 && age > 2 ? 2 : 0),
  organ: (age, left) => (age > 2 ? 1 : 0) + (left === 1 && age > 2 ? 3 : 0),
  tap: (age) => 3 * age,
};

const stepsIn = (notes: readonly Note[]): number => notes.reduce((sum, { steps }) => sum + steps, 0);

function arrangeForYm2149(voices: readonly Note[][], ticksPerStep: number): number[] {
  const writes: RegisterWrite[] = [];
  const registers: number[] = [];
  let tick = 0;
  let mixer = 7 * NOISE_OFF;
  const write = (register: number, value: number): void => {
    if (registers[register] !== value || register === REGISTER.shape) writes.push({ tick, register, value });
    registers[register] = value;
  };
  const writePeriod = (register: number, period: number): void => {
    write(register, Math.round(period) & 0xff);
    write(register + 1, Math.round(period) >> 8);
  };

  const sound = (channel: number, { pitches, noise, volume, instrument, steps }: Note, age: number): void => {
    if (!noise && pitches.length === 0) return write(REGISTER.volume + channel, 0);
    if (noise) write(REGISTER.noise, noise);
    else writePeriod(REGISTER.tone + 2 * channel, CYCLES_PER_SECOND / 2 / pitches[age % pitches.length]);
    mixer = (mixer & ~((TONE_OFF | NOISE_OFF) << channel)) | ((noise ? TONE_OFF : NOISE_OFF) << channel);
    const ticks = steps * ticksPerStep;
    if (instrument !== 'bell') {
      return write(REGISTER.volume + channel, Math.max(0, volume - DECAYS[instrument](age, ticks - age)));
    }
    if (age > 0) return;
    writePeriod(REGISTER.envelope, Math.min(0xffff, ((ticks / DOSOUND_HERTZ) * CYCLES_PER_SECOND) / ENVELOPE_STEPS));
    write(REGISTER.shape, FALL_ONCE);
    write(REGISTER.volume + channel, USE_ENVELOPE);
  };

  const lines = voices.map((notes) =>
    notes.flatMap((note) => Array.from({ length: note.steps * ticksPerStep }, (_, age) => ({ note, age }))),
  );
  const length = Math.max(...lines.map((line) => line.length));
  for (; tick <= length; tick++) {
    lines.forEach((line, channel) => {
      if (tick < line.length) sound(channel, line[tick].note, line[tick].age);
      else write(REGISTER.volume + channel, 0);
    });
    // Channels without a voice have their tone off too.
    write(REGISTER.mixer, mixer | ((7 << voices.length) & 7));
  }
  return makeDosound(writes);
}

function arrangeForSpeaker(notes: readonly Note[], ticksPerStep: number): SpeakerStep[] {
  // The nearest that the speaker comes to noise is a low thud.
  const divisorsOf = ({ pitches, noise }: Note): number[] =>
    (noise ? [200 - 4 * noise] : pitches).map((hertz) => Math.round(TIMER_HERTZ / hertz));

  return notes.flatMap((note, place) => {
    const divisors = divisorsOf(note);
    const length = note.steps * ticksPerStep;
    if (divisors.length === 0) return [{ divisor: 0, ticks: length }];
    // With no volume to shape a note, only a gap can mark where the next begins.
    const next = notes.at(place + 1);
    const nextDivisor = next && divisorsOf(next).at(0);
    const gap = nextDivisor && length >= (nextDivisor === divisors[0] ? 2 : 4) ? 1 : 0;
    const sounded =
      divisors.length === 1
        ? [{ divisor: divisors[0], ticks: length - gap }]
        : Array.from({ length: length - gap }, (_, age) => ({ divisor: divisors[age % divisors.length], ticks: 1 }));
    return gap ? [...sounded, { divisor: 0, ticks: gap }] : sounded;
  });
}

/** Makes a sound for both chips: `compose({ voices: ['C5 E5 G5 -', 'C3 - G3 -'] })`. */
export function compose({ voices, speaker = voices[0], step = 160 }: Score): Sound {
  if (voices.length < 1 || voices.length > CHANNELS.length) {
    throw new SoundError(`A score has one to three voices, not ${voices.length}.`);
  }
  if (!(step > 0)) throw new SoundError(`A step is a length in milliseconds, not ${step}.`);
  const ticksPerStep = (lines: readonly Note[][], hertz: number): number => {
    const ticks = Math.max(1, Math.round((step / 1000) * hertz));
    checkLength((Math.max(1, ...lines.map(stepsIn)) * ticks) / hertz);
    return ticks;
  };
  const parts = voices.map((voice) => parseVoice(voice));
  const solo = parseVoice(speaker);
  return {
    ym2149: arrangeForYm2149(parts, ticksPerStep(parts, DOSOUND_HERTZ)),
    speaker: arrangeForSpeaker(solo, ticksPerStep([solo], BIOS_TICK_HERTZ)),
  };
}
