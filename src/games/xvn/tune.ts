import type { Score } from '../../../emu/sound/compose.ts';

/** A musette waltz in A minor. */
export const TITLE_TUNE: Score = {
  step: 165,
  voices: [
    `organ v13
       E5 -   C5 B4 A4 C5 | E5 -  A5 -  G#5 A5 | F5 - D5 C#5 D5 F5 | A5 - - G5 F5 -
       E5 D#5 E5 A5 E5 C5 | B4 D5 F5 E5 G#4 B4 | A4 - C5 -   E5 -  | pluck v14 A5 - - - -`,
    `pluck v11
       . . C4+E4+A4 - C4+E4+A4 - | . . C4+E4+A4  - C4+E4+A4  - | . . D4+F4+A4 - D4+F4+A4 - | . . D4+F4+B4 - D4+F4+B4 -
       . . C4+E4+A4 - C4+E4+A4 - | . . D4+E4+G#4 - D4+E4+G#4 - | . . C4+E4+A4 - C4+E4+A4 - | E4+A4+C5 - - - -`,
    `pluck v13
       A2 - - . . . | E2 - - . C3 - | D3 - - . . .  | B2 - - . D3 -
       E3 - - . . . | E2 - - . B2 - | A2 - - . E3 - | A2 - - - -`,
  ],
  speaker: `
       E5 A3  C5 B4 A4 C5 | E5 E4 A5 -  G#5 A5 | F5 D4 D5 C#5 D5 F5 | A5 - D4 G5 F5 B3
       E5 D#5 E5 A5 E5 C5 | B4 D5 F5 E5 G#4 B4 | A4 A3 C5 E4  E5 C4 | A4+C5+E5 A5 - . A3`,
};
