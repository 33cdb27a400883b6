import { EFFECTS } from '../../assets/tunes/effects.ts';
import { TITLES } from '../../assets/tunes/titles.ts';
import { compose } from '../../emu/sound/compose.ts';
import type { Sound } from '../../emu/sound/sound.ts';

const SCORES = { ...EFFECTS, ...TITLES };

export type SoundName = keyof typeof SCORES;

export const SOUNDS = Object.fromEntries(
  Object.entries(SCORES).map(([name, score]) => [name, compose(score)]),
) as Record<SoundName, Sound>;
