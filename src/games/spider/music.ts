import { lazyTune, type Music } from 'lowrez-patience/toolkit';

const HABANERA = 'v12 _1 - - _5 _8 - _5 -';
const STABS = 'tap v11 K . H * . H * .';

/** A habanera in E minor that creeps, sings, and spins a thread. */
const table = lazyTune({
  step: 220,
  bar: 8,
  order: 'creep pounce song pounce thread',
  sections: {
    creep: {
      chords: 'Em Em B7 B7 Am Em F#7 B7',
      voices: [
        `v13
         B4 . E5 . G5 F#5 E5 . | B5 - - A#5 B5 - G5 . | A5  . F#5 . D#5 E5 F#5 .  | B4  - - - -  - . .
         C5 . E5 . A5 G5  E5 . | G5 - - F#5 E5 - B4 . | A#4 . C#5 . E5  -  F#5 E5 | D#5 - - - B4 - . .`,
        HABANERA,
        STABS,
      ],
    },
    pounce: {
      chords: 'Em E7 Am F Em/B B7 Em Em',
      voices: [
        `reed v12
         B4 . E5 . G5 F#5 E5  .  | B5  - - A5 G#5 - D5  . | C5 . E5 . A5 B5 C6 . | A5 - - G5 F5 - C5 .
         B4 . E5 . G5 -   F#5 E5 | F#5 - - B4 D#5 - F#5 - | E5 - -  - -  -  .  . | pluck . . B4 C5 B4 A#4 B4 .`,
        `v12
         E2 - - B2 E3 - B2 - | E2 - - B2  E3 - G#2 - | A2 - - E3 A2 - E2 - | F2 - - C3 F3 - A2 -
         B2 - - G2 B2 - E3 - | B2 - - F#2 B2 - B2  - | E2 - - B2 E3 - B2 - | E2 - - .  .  . .  .`,
        STABS,
      ],
    },
    song: {
      chords: 'Am D7 G C F#m7b5 B7 C7 B7',
      voices: [
        `flute v12
         C6 - - - A5 - B5 A5 | F#5 - - - -   - D5 - | B5 - -  - G5  - A5 G5 | E5 - - - - - C5 -
         A5 - - - F#5 - G5 E5 | D#5 - - - F#5 - A5 - | G5 - E5 - Bb4 - C5 -  | B4 - - - - - .  .`,
        'v12 _1 - - - - - _5 -',
        'harp v10 *1 *2 *3 *2',
      ],
    },
    thread: {
      chords: 'Em C Am B7 Em C F B7',
      voices: [
        `harp v13
         B5 G5  E5 B4  E5 G5 B5 G5 | C6 G5 E5 C5 E5 G5 C6 G5 | C6 A5 E5 C5 E5 A5 C6 A5 | B5 A5 F#5 D#5 B4  D#5 F#5 A5
         G5 F#5 E5 D#5 E5 G5 B5 G5 | E5 D5 C5 B4 C5 E5 G5 E5 | F5 E5 F5 A5 C6 A5 F5 C5 | B4 .  D#5 .   F#5 .   A5  .`,
        'v12 _1 - - - - - . _1',
        'flute v9 *2 - - - - - - -',
      ],
    },
  },
});

/** A tarantella that turns from A minor to the major. */
const win = lazyTune({
  step: 120,
  bar: 6,
  order: 'dance close',
  sections: {
    dance: {
      chords: 'Am Am Dm E7 A D E7',
      voices: [
        `v13
         A4  C5 E5 A5 G#5 A5  | C6 B5 A5  E5 .   E5 | F5 A5 D6  A5 G5  F5 | E5 G#5 B5 D6 . B5
         C#6 B5 A5 E5 A5  C#6 | D6 A5 F#5 D5 F#5 A5 | B5 A5 G#5 E5 F#5 G#5`,
        '_1 - . _5 - .',
        'v11 K H * S H *',
      ],
    },
    close: {
      chords: 'A',
      voices: [
        'reed A5 . E5 C#6 . E5 | flute A5 - - - - -',
        'A2 - . E2 - . | A2 - - - - -',
        'v11 K . * S S S | * - - - - -',
      ],
    },
  },
});

export const music: Music = { table, win };
