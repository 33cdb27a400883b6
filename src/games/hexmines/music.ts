import { lazyTune, type Music } from 'lowrez-patience/toolkit';

const TIPTOE = 'harp v13 _1 - . _5 - .';
const TICKING = 'tap v11 H . * H . *';
const LILT = 'harp v10 *1 *2 *3 *4 *3 *2';

/** Six steps to a bar, as a cell has six sides: on tiptoe in C minor, then open ground in E flat, then a fuse. */
const table = lazyTune({
  step: 200,
  bar: 6,
  order: 'probe flag clearing edge probe flag fuse',
  sections: {
    probe: {
      chords: 'Cm Cm Fm Cm Ab Fm D7 G7',
      voices: [
        `v13
         C5  . Eb5 G5 . .   | G5 F#5 G5 Eb5 . .  | F5 . Ab5 C6 . Ab5 | G5 - - .  . .
         Ab5 . Eb5 C5 . Eb5 | F5 .   C5 Ab4 . C5 | D5 . F#5 A5 . C5  | B4 - - G4 . .`,
        TIPTOE,
        TICKING,
      ],
    },
    flag: {
      chords: 'Cm Cm Fm Db Cm/G G7 Cm Cm',
      voices: [
        `v13
         C5 . Eb5 G5 . .   | G5 F#5 G5 C6 . .  | Ab5 . F5 C5 . F5 | Ab5 - - F5 . Db5
         C5 . Eb5 G5 . Eb5 | D5 .   F5 B4 . D5 | C5  - -  .  . G4 | C5  . . .  . .`,
        `harp v13
         C3 - . G2 - . | C3 - . Eb3 - . | F2 - . Ab2 - . | Db3 - . Ab2 -  .
         G2 - . C3 - . | G2 - . G2  - . | C3 - . G2  - . | C3  - . G2  A2 B2`,
        'tap v11 K . * H . *',
      ],
    },
    clearing: {
      chords: 'Eb Bb/D Cm Gm Ab Eb/G Fm7 Bb7',
      voices: [
        `flute v12
         G5 - -   Bb5 - G5 | F5  - -  D5  - -  | Eb5 - -  G5  - Eb5 | D5 - - Bb4 - -
         C5 - Eb5 Ab5 - C6 | Bb5 - G5 Eb5 - G5 | Ab5 - F5 Eb5 - C5  | D5 - - F5  - -`,
        'v12 _1 - - - - .',
        LILT,
      ],
    },
    edge: {
      chords: 'Eb Bb/D Cm Gm Ab Fm Dm7b5 G7',
      voices: [
        `reed v12
         G5  - -   Bb5 - G5  | F5 - -   Bb5 - -  | C6  - -  G5 - Eb5 | D5 - -  G5 - -
         Eb5 - Ab5 C6  - Ab5 | F5 - Ab5 C5  - F5 | Ab5 - F5 D5 - C5  | B4 - D5 F5 - D5`,
        'v12 _1 - - _8 - _5',
        LILT,
      ],
    },
    fuse: {
      chords: 'Cm Db Cm Db Cm Ab Db G7',
      voices: [
        `harp v13
         G5 . .  G5 . .  | Ab5 . .   F5 . .   | G5 . .   Eb5 . C5  | Db5 -  -  .  . .
         G5 . G5 C6 . G5 | Ab5 . Ab5 C6 . Eb5 | F5 . Ab5 Db6 . Ab5 | G5  F5 D5 B4 . .`,
        'buzz C2 - . C2 - . | Db2 - . Db2 - . | C2 - . C2 - . | Db2 - . Db2 - . | C2 - . C2 - . | Ab1 - . Ab1 - . | Db2 - . Db2 - . | G1 - . G2 - .',
        'v10 K H H S H H',
      ],
    },
  },
});

/** Two last careful steps, and a jig. */
const win = lazyTune({
  step: 140,
  bar: 6,
  order: 'steps jig close',
  sections: {
    steps: { chords: 'Cm G7', voices: ['C5 . Eb5 G5 . . | B4 . D5 G5 . .', TIPTOE, TICKING] },
    jig: {
      chords: 'C F Ab Bb',
      voices: [
        'reed C5 E5 G5 C6 - G5 | A5 F5 A5 C6 - A5 | Ab5 Eb5 Ab5 C6 - Ab5 | Bb5 F5 Bb5 D6 - Bb5',
        '_1 - _1 _8 - _5',
        'v11 K H * S H *',
      ],
    },
    close: {
      chords: 'C',
      voices: [
        'reed C6 . G5 E5 . G5 | flute C6 - - - - -',
        'C3 - . G2 - . | C3 - - - - -',
        'v11 K . * S S S | * - - - - -',
      ],
    },
  },
});

export const music: Music = { table, win };
