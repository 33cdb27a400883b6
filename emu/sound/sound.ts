import type { Model } from '../machines/model.ts';
import type { Tune } from './tune.ts';

export type SoundChip = Model['soundChip'];

export interface SpeakerStep {
  /** The pitch is the timer's 1,193,182 Hz over this. 0 is silence. */
  readonly divisor: number;
  /** The length, in the BIOS's 18.2 Hz ticks. */
  readonly ticks: number;
}

/** One effect or jingle, written for both chips. */
export interface Sound {
  /** The bytes of a Dosound script. */
  readonly ym2149: readonly number[];
  readonly speaker: readonly SpeakerStep[];
}

/**
 * The host's side. A new sound ends the one before, and a new tune ends both. While a tune plays, a sound borrows the
 * YM2149's third voice, or the whole speaker.
 */
export interface SoundOutput {
  play(sound: Sound, chip: SoundChip): void;
  /** Ends the sound, and leaves the tune. */
  stop(): void;
  /** From 0, which is silence, to 1. */
  setVolume(volume: number): void;
  /** An output without these three plays no tunes. */
  playTune?(tune: Tune, chip: SoundChip, loops: boolean): void;
  stopTune?(): void;
  /** The tune goes on from the same place, on the other chip. */
  moveTune?(chip: SoundChip): void;
}

/** A script or a score that cannot be played. The message names the cause. */
export class SoundError extends Error {
  override name = 'SoundError';
}

/** A sound is synthesised whole before it plays, so its length needs a bound. */
const MOST_SECONDS = 60;

export function checkLength(seconds: number): void {
  if (seconds > MOST_SECONDS)
    throw new SoundError(`A sound may last at most ${MOST_SECONDS} seconds. Use composeTune.`);
}
