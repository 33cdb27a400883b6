import type { Model } from '../machines/model.ts';

export type SoundChip = Model['soundChip'];

export interface SpeakerStep {
  /** The pitch is the timer's 1,193,182 Hz over this. 0 is silence. */
  readonly divisor: number;
  /** The length, in the BIOS's 18.2 Hz ticks. */
  readonly ticks: number;
}

/** One effect or tune, written for both chips. */
export interface Sound {
  /** The bytes of a Dosound script. */
  readonly ym2149: readonly number[];
  readonly speaker: readonly SpeakerStep[];
}

/** The host's side. As on the hardware, a new sound takes the chip from the one before. */
export interface SoundOutput {
  play(sound: Sound, chip: SoundChip): void;
  stop(): void;
  /** From 0, which is silence, to 1. */
  setVolume(volume: number): void;
}

/** A script or a score that cannot be played. The message names the cause. */
export class SoundError extends Error {
  override name = 'SoundError';
}

/** A sound is synthesised whole before it plays, so its length needs a bound. */
const MOST_SECONDS = 60;

export function checkLength(seconds: number): void {
  if (seconds > MOST_SECONDS) throw new SoundError(`A sound may last at most ${MOST_SECONDS} seconds.`);
}
