import type { Score } from 'lowrez-patience/machine';
import { lazySound, t, type Title } from 'lowrez-patience/toolkit';
import { picture, uprightPicture } from './picture.ts';

/** A minuet in F: six steps to a bar. */
const TUNE: Score = {
  step: 170,
  voices: [
    `pluck v13
       F5 - A5 G5 F5 E5 | F5 - C5 - A4 - | D5 - G5 F5 E5 D5 | E5 D5 C5 - - .
       A5 - C6 Bb5 A5 G5 | Bb5 - D5 - G5 F5 | A5 G5 F5 - E5 - | bell F5 - - - - - -`,
    `tap v10
       . . A4 . C5 . | . . A4 . F4 . | . . B4 . B4 . | . . G4 . E4 .
       . . A4 . C5 . | . . Bb4 . Bb4 . | . . A4 . G4+Bb4 . | pluck A4+C5 - - - - - -`,
    `pluck v13
       F3 - - - C3 - | A2 - - - F2 - | G2 - - - G3 - | C3 - E3 - C3 -
       F3 - - - A2 - | G2 - - - Bb2 - | C3 - - - C3 - | F2 - - - - - -`,
  ],
  speaker: `
       F5 F3 A5 G5 F5 E5 | F5 A3 C5 - A4 - | D5 G3 G5 F5 E5 D5 | E5 D5 C5 - C4 .
       A5 F3 C6 Bb5 A5 G5 | Bb5 G3 D5 - G5 F5 | A5 G5 F5 C4 E5 - | F4+A4+C5 F5 - -`,
};

export const title: Title = {
  picture,
  uprightPicture,
  credits: [t('After Mariant (Marie Antoinette) by Jean-Etienne Doucet'), t('An independent re-creation')],
  tune: lazySound(TUNE),
};
