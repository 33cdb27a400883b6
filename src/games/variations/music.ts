import type { Music } from '../../collection/game.ts';
import { lazyTune } from '../../ui/tunes.ts';

const CHORDS = 'G Em Am D G/B C Am,D7 G';

/** A gavotte in G, and three variations on it. */
const table = lazyTune({
  step: 220,
  bar: 8,
  order: 'theme middle running minor dance middle',
  sections: {
    theme: {
      chords: CHORDS,
      voices: [
        `flute v12
         B4 - D5 - G5 - F#5 G5 | E5 - -  - B4 - -  .  | C5 - E5 - A5  - G5 E5 | F#5 - - - D5 - - .
         D5 - G5 - B5 - A5  G5 | E5 - G5 - C5 - D5 E5 | C5 - A4 - F#5 - A5 -  | G5  - - - -  - . .`,
        `v12
         G2 - - - B2 - - - | E2 - - - G2 - - - | A2 - - - C3 - - - | D3 - -  - D2 - C3 -
         B2 - - - G2 - - - | C3 - - - E3 - - - | A2 - - - D3 - - - | G2 - D3 - G2 - .  .`,
        'harp v10 . *2 *3 *2',
      ],
      speaker: `
         B4 G3 D5 . G5 - F#5 G5 | E5 -  E3 G3 B4 -  G3 .  | C5 A3 E5 . A5  -  G5 E5 | F#5 - D3 A3 D5 - C4 .
         D5 B3 G5 . B5 - A5  G5 | E5 C4 G5 .  C5 E4 D5 E5 | C5 A3 A4 . F#5 D4 A5 -  | G5  - B3 D4 G3 . .  .`,
    },
    middle: {
      chords: 'Bm Em A7 D C G/B Em,A7 D7',
      voices: [
        `reed v12
         F#5 - - E5 D5 - B4 - | G5 - - F#5 E5 - B4 - | C#5 - E5 - A5  - G5 - | F#5 - E5 F#5 D5 - -  .
         E5  - - D5 C5 - G5 - | D5 - - C5  B4 - G5 - | G5  - E5 - C#5 - E5 - | D5  - -  -   C5 - A4 -`,
        `v12
         B2 - - - - - D3 - | E3 - - - - - G2 - | A2 - - - C#3 - - - | D3 - - - F#2 - - -
         C3 - - - - - E3 - | B2 - - - - - G2 - | E2 - - - A2  - - - | D3 - - - F#2 - - -`,
        'v9 . . * - . . * -',
      ],
    },
    running: {
      chords: CHORDS,
      voices: [
        `v13
         B4 C5 D5 B4 G5 D5 B5 G5 | E5 F#5 G5 E5 B4 E5 G5 B4 | C5 D5 E5 C5 A5  E5 C6 A5  | F#5 G5 A5 F#5 D5 A4 D5 C5
         B4 D5 G5 A5 B5 A5 G5 F5 | E5 G5  C6 G5 E5 C5 D5 E5 | C5 E5 A5 G5 F#5 D5 E5 F#5 | G5  D5 B4 D5  G4 -  .  .`,
        'v12 _1 - . . _1 - _8 .',
        'organ v8 *2 - - - *1 - - -',
      ],
    },
    minor: {
      chords: 'Gm Eb Cm D Gm/Bb Cm Cm,Am7b5 D7',
      voices: [
        `flute v12
         Bb4 - D5 -  G5  - -  F5 | Eb5 - -  - Bb4 - -  .   | C5 - Eb5 - G5 - F5 Eb5 | D5 - - - F#5 - -  .
         G5  - -  A5 Bb5 - A5 G5 | Eb5 - G5 - C5  - D5 Eb5 | G5 - Eb5 - C5 - A4 -   | D5 - - - F#5 - A5 -`,
        'organ v11 _1 - - - _1 - - -',
        'harp v10 *1 *2 *3 *2',
      ],
    },
    dance: {
      chords: CHORDS,
      voices: [
        `v13
         B4 D5 - G5 - G5 F#5 G5 | E5 G5 - B4 - B4 E5 D5 | C5 E5 - A5 -   A5 G5 E5 | F#5 A5 -  D5 -  D5 E5 F#5
         G5 B5 - D5 - G5 A5  B5 | C6 G5 - E5 - C5 D5 E5 | C5 A4 - E5 F#5 -  A5 -  | G5  -  D5 -  G5 -  .  .`,
        'v12 _1 - _8 . _1 - _5 .',
        'v10 K H * H S H * H',
      ],
    },
  },
});

export const music: Music = { table };
