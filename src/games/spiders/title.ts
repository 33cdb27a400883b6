import type { Score } from 'lowrez-patience/machine';
import { lazySound, t, type Title } from 'lowrez-patience/toolkit';
import { banner, picture, rasters, uprightPicture } from './picture.ts';

/** A tarantella in A minor: six steps to a bar. */
const TUNE: Score = {
  step: 105,
  voices: [
    `pluck v13
       A5 G#5 A5 E5 . C5 | A5 G#5 A5 C6 . A5 | B5 A5 G#5 F5 E5 D5 | E5 . C5 A4 . .
       D5 E5 F5 A5 . F5 | C5 D5 E5 A5 . E5 | B4 C5 D5 F5 E5 G#5 | A5 - . bell A4 - - - -`,
    `tap v10
       . . A4+C5 . . A4+C5 | . . A4+C5 . . A4+C5 | . . G#4+B4 . . G#4+B4 | . . A4+C5 . . N8
       . . F4+A4 . . F4+A4 | . . E4+A4 . . E4+A4 | . . E4+G#4 . . E4+G#4 | pluck E4+C5 - . N20 - - - -`,
    `pluck v13
       A2 - . E3 - . | A2 - . E3 - . | E2 - . B2 - . | A2 - . C3 - .
       D3 - . A2 - . | A2 - . C3 - . | E3 - . E2 - . | A2 - . A2 - - - -`,
  ],
  speaker: `
       A5 G#5 A5 E5 A3 C5 | A5 G#5 A5 C6 A3 A5 | B5 A5 G#5 F5 E5 D5 | E5 A3 C5 A4 - E3
       D5 E5 F5 A5 D4 F5 | C5 D5 E5 A5 A3 E5 | B4 C5 D5 F5 E5 G#5 | A5 - . A3+C4+E4 A4 -`,
};

export const title: Title = {
  picture,
  uprightPicture,
  rasters,
  credits: [t('After Spider by Jean-Etienne Doucet'), t('An independent re-creation')],
  tune: lazySound(TUNE),
  banner,
};
