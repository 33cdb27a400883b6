import { lazyTune, type Music } from 'lowrez-patience/toolkit';

const HARPSICHORD = 'harp v10 . *2 *3 *2 *1 *2';

/** A minuet in B flat, with a trio in G minor. */
const table = lazyTune({
  step: 220,
  bar: 6,
  order: 'bow bow curtsy trio trioAnswer bow curtsy',
  sections: {
    bow: {
      chords: 'Bb F/A Gm Dm Eb Bb/D C7 F',
      voices: [
        `v13
         D5 - F5  -  Bb5 -   | A5 G5 F5 -   C5 -  | Bb4 - D5 - G5  - | F5 Eb5 D5 - A4 -
         G5 - Eb5 F5 G5  Eb5 | F5 -  D5 Eb5 F5 D5 | E5  - G5 - Bb5 - | A5 G5  F5 - .  .`,
        `v12
         Bb2 - - - D3 - | A2 - - - F2  - | G2 - -  - Bb2 - | D3 - -  - F2 -
         Eb2 - - - G2 - | D3 - - - Bb2 - | C3 - E3 - C3  - | F3 - C3 - F2 -`,
        'harp v10 . . *2 - *3 -',
      ],
    },
    curtsy: {
      chords: 'F7 Bb G7 Cm Eb Bb/F F7 Bb',
      voices: [
        `v13
         Eb5 -  C5  D5 Eb5 C5  | D5 - F5 - Bb4 - | F5 -  D5  Eb5 F5 B4 | C5  - Eb5 - G5 -
         G5  A5 Bb5 -  G5  Eb5 | D5 - F5 - Bb5 - | C5 D5 Eb5 -   A4 -  | Bb4 - -   - .  .`,
        `v12
         A2  - - - F2 - | Bb2 - - - D3 - | B2 - - - G2 - | C3  - -  - Eb3 -
         Eb2 - - - G2 - | F2  - - - D3 - | F3 - - - F2 - | Bb2 - F2 - Bb2 -`,
        'v9 . . * - * -',
      ],
    },
    trio: {
      chords: 'Gm D/F# Gm Cm Gm/Bb Cm D D',
      voices: [
        `flute v12
         G5 - -  - D5  - | A5 - -   - D5 - | Bb5 - A5 -  G5  -  | Eb5 - - - - .
         D5 - G5 - Bb4 - | C5 - Eb5 - G5 - | F#5 - A5 G5 F#5 E5 | D5  - - - . .`,
        'v12 _1 - - - - .',
        HARPSICHORD,
      ],
    },
    trioAnswer: {
      chords: 'Eb Bb Cm Gm Cm Gm/D D7 Gm',
      voices: [
        `flute v12
         G5  - -  - Bb5 - | F5  - -  - D5 - | Eb5 - G5 - C6  - | Bb5 - A5 - G5 -
         Eb5 - D5 - C5  - | Bb4 - D5 - G5 - | A4  - C5 - F#5 - | G5  - -  - .  .`,
        'v12 _1 - - - _5 -',
        HARPSICHORD,
      ],
    },
  },
});

/** A queen's entrance, in dotted rhythm. */
const win = lazyTune({
  step: 160,
  bar: 8,
  order: 'entrance close',
  sections: {
    entrance: {
      chords: 'Bb Eb,Bb/D Cm,Bb/F F7',
      voices: [
        'reed Bb4 - - D5 F5 - - Bb5 | G5 - - Bb5 F5 - - D5 | Eb5 F5 G5 Eb5 D5 F5 Bb5 D6 | C6 - - Bb5 A5 Bb5 A5 C6',
        'Bb2 - - Bb2 D3 - - Bb2 | Eb3 - - Eb3 D3 - - Bb2 | C3 - Eb3 - F3 - D3 - | F3 - - . F2 - - .',
        'v11 K . * - S . * - | K . * - S . * - | K . * - S . * - | * - - - S S S S',
      ],
    },
    close: { chords: 'Bb', voices: ['flute Bb5 - - - - - - -', 'Bb2 - - - - - - -', 'v11 * - - - - - - -'] },
  },
});

export const music: Music = { table, win };
