import type { Machine } from '../machine.ts';
import { GifEncoder } from '../pictures/gif.ts';
import type { Pauses } from './player.ts';

/** A person who stopped to think should not keep a viewer waiting. */
const LONGEST_STILL_SECONDS = 3;
const LAST_PICTURE_SECONDS = 2;

export interface Film {
  readonly gif: Uint8Array;
  readonly pictures: number;
  readonly seconds: number;
}

/** Films a machine while something plays on it, such as a `Playback`'s `pauses()`. */
export function film(machine: Machine, pauses: Pauses, scale = 1): Film {
  const encoder = new GifEncoder(scale);
  for (const seconds of pauses) encoder.add(() => machine.frame(), Math.min(seconds, LONGEST_STILL_SECONDS));
  encoder.add(() => machine.frame(), LAST_PICTURE_SECONDS);
  const gif = encoder.finish();
  return { gif, pictures: encoder.pictures, seconds: encoder.seconds };
}
