import { EFFECTS } from '../../assets/tunes/effects.ts';
import { compose, type Score } from '../../emu/sound/compose.ts';
import type { Sound } from '../../emu/sound/sound.ts';

export type SoundName = keyof typeof EFFECTS;

/** The sound is composed at its first use, so that it does not delay the first frame. */
export function lazySound(score: Score): () => Sound {
  let sound: Sound | undefined;
  return () => (sound ??= compose(score));
}

export const SOUNDS = {} as Readonly<Record<SoundName, Sound>>;

for (const [name, score] of Object.entries(EFFECTS))
  Object.defineProperty(SOUNDS, name, { enumerable: true, get: lazySound(score) });
