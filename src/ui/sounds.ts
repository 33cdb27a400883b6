import { EFFECTS } from '../../assets/tunes/effects.ts';
import { TITLES } from '../../assets/tunes/titles.ts';
import { compose } from '../../emu/sound/compose.ts';
import type { Sound } from '../../emu/sound/sound.ts';

const SCORES = { ...EFFECTS, ...TITLES };

export type SoundName = keyof typeof SCORES;

/** Each is composed at its first use, so that none delays the first frame. */
export const SOUNDS = {} as Readonly<Record<SoundName, Sound>>;

for (const [name, score] of Object.entries(SCORES)) {
  let sound: Sound | undefined;
  Object.defineProperty(SOUNDS, name, { enumerable: true, get: () => (sound ??= compose(score)) });
}
