import type { Music } from '../../collection/game.ts';
import { lazyTune } from '../../ui/tunes.ts';

const QUESTION = 'Dm Gm7 C7 Fmaj7 Bb Em7b5 A7 A7';
const BASS = 'v12 _1 - - - . .';
const CHORDS = 'v9 . . * - * -';
const RIPPLE = 'harp v10 . *1 *2 *3 *2 *1';

/** A slow waltz in D minor, with a trio in the major. */
const table = lazyTune({
  step: 240,
  bar: 6,
  order: 'question answer trio trioAnswer ornament answer',
  sections: {
    question: {
      chords: QUESTION,
      voices: [
        `reed v12
         A4 - D5 -  F5 E5 | D5 - - -  Bb4 -  | G4  - C5 - E5 D5 | C5 - - - A4 -
         F5 - -  E5 D5 F5 | G5 - - F5 E5  D5 | C#5 - E5 - G5 -  | E5 - - - .  .`,
        'v12 D3 - - - . . | G2 - - - . . | C3 - - - . . | F2 - - - . . | Bb2 - - - . . | E2 - - - . . | A2 - - - . . | A2 - B2 - C#3 -',
        CHORDS,
      ],
    },
    answer: {
      chords: 'Dm Gm7 C7 F Gm Dm/A A7 Dm',
      voices: [
        `reed v12
         A4 - D5  -  F5 A5 | Bb5 - -  -  F5 -  | G5 - E5 - C5  Bb5 | A5 - - - F5 -
         G5 - Bb5 A5 G5 E5 | F5  - A5 F5 D5 F5 | E5 - A4 - C#5 -   | D5 - - - .  .`,
        'v12 D3 - - - . . | G2 - - - . . | C3 - - - E2 - | F2 - - - A2 - | Bb2 - - - G2 - | A2 - - - . . | A2 - - - . . | D3 - A2 - D2 -',
        CHORDS,
      ],
    },
    trio: {
      chords: 'D F#m G D/F# Em A7 D A7',
      voices: [
        `flute v12
         F#5 G5  A5 F#5 D5 F#5 | A5 -  C#6 -   A5 -  | B5  A5 G5 D5 B4  D5 | F#5 - A5 - - .
         G5  F#5 E5 B4  E5 G5  | A5 G5 E5  C#5 E5 G5 | F#5 -  D5 -  F#5 -  | E5  - -  - . .`,
        BASS,
        'v9 K . * H * H',
      ],
    },
    trioAnswer: {
      chords: 'D D7 G Gm D/A E7 A7 A7',
      voices: [
        `flute v12
         F#5 G5 A5 F#5 D5 F#5 | A5  - C6 - A5 -  | B5 A5 G5  D5 G5 B5 | Bb5 - -  - G5  -
         F#5 -  A5 F#5 D5 F#5 | G#5 - E5 - D5 B4 | A4 -  C#5 -  E5 -  | G5  - E5 - C#5 -`,
        BASS,
        RIPPLE,
      ],
    },
    ornament: {
      chords: QUESTION,
      voices: [
        `v13
         A4  D5 F5 A5  F5 E5 | D5 F5  Bb5 F5 D5 Bb4 | G4 C5  E5 G5 E5 D5 | C5 E5 A5  E5 C5 A4
         Bb4 D5 F5 Bb5 A5 F5 | G5 Bb5 G5  E5 D5 Bb4 | A4 C#5 E5 A5 G5 F5 | E5 -  C#5 -  .  .`,
        BASS,
        'flute v9 *2 - - - - -',
      ],
    },
  },
});

/** The title's musette, now in A major. */
const win = lazyTune({
  step: 140,
  bar: 6,
  order: 'waltz close',
  sections: {
    waltz: {
      chords: 'A A D Bm7 A/E E7',
      voices: [
        `reed v13
         E5  A5 C#6 A5 E5 C#5 | E5 -   A5 -   G#5 A5 | F#5 A5 D6 A5 F#5 D5
         F#5 -  B5  -  A5 F#5 | E5 D#5 E5 C#6 B5  A5 | G#5 B5 D6 B5 G#5 E5`,
        'A2 - - . . . | C#3 - - . A2 - | D3 - - . . . | B2 - - . D3 - | E3 - - . . . | E2 - - . G#2 -',
        'v11 K . * H * H',
      ],
    },
    close: {
      chords: 'A',
      voices: [
        'reed A5 - E5 - C#6 - | flute A5 - - - - -',
        'A2 - . . E2 - | A2 - - - - -',
        'v11 K . * - S S | * - - - - -',
      ],
    },
  },
});

export const music: Music = { table, win };
