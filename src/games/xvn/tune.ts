import type { TuneScore } from '../../../emu/sound/tune.ts';

const BASS = '_1 - - . . . | _5 - - . _1 -';
const CHORDS = 'v11 . . * - * -';

/** A musette waltz in A minor, with a trio in C. */
export const TITLE_TUNE: TuneScore = {
  step: 160,
  bar: 6,
  order: 'question answer trio answer coda',
  sections: {
    question: {
      chords: 'Am Am Dm Dm Am E7 Am E7',
      voices: [
        `reed v13
         E5 -   C5 B4 A4 C5 | E5 -  A5 -  G#5 A5 | F5 - D5 C#5 D5 F5 | A5 - - G5 F5 -
         E5 D#5 E5 A5 E5 C5 | B4 D5 F5 E5 D5  B4 | C5 - A4 -   C5 -  | B4 - - -  .  .`,
        'A2 - - . . . | E2 - - . C3 - | D3 - - . . . | F2 - - . D3 - | C3 - - . . . | G#2 - - . E2 - | A2 - - . . . | E2 - - . G#2 -',
        CHORDS,
      ],
    },
    answer: {
      chords: 'Am A7 Dm Dm Am E7 Am Am',
      voices: [
        `reed v13
         E5 -  C5 B4 A4 C5 | E5 -  A5 -  G5  E5 | F5 - D5 C#5 D5 F5 | A5 - D6 - C6 B5
         C6 B5 A5 E5 C5 E5 | B4 D5 F5 E5 G#4 B4 | A4 - C5 -   E5 -  | A5 - -  - .  .`,
        'A2 - - . . . | C#3 - - . A2 - | D3 - - . . . | F2 - - . D2 - | E2 - - . . . | E3 - - . E2 - | A2 - - . E3 - | A2 - - . . .',
        CHORDS,
      ],
    },
    trio: {
      chords: 'G7 G7 C C Dm Am B7 E7',
      voices: [
        `v14
         D5 E5 F5 G5 A5 B5 | D6 -  B5 -  G5 F5 | E5  F5  G5 C6 B5 A5  | G5  - -  - E5 -
         F5 E5 D5 F5 A5 F5 | E5 D5 C5 E5 A5 E5 | D#5 F#5 A5 B5 A5 F#5 | G#5 - E5 - D5 B4`,
        BASS,
        'v11 K . * H * H | K . * H S H',
      ],
    },
    coda: {
      chords: 'Dm Am/E E7 Am Am',
      voices: [
        'reed v13 F5 A5 D6 A5 F5 D5 | E5 A5 C6 A5 E5 C5 | B4 D5 E5 G#5 B5 G#5 | flute A5 - - - - - | - - - - - -',
        'D3 - - . . . | E3 - - . . . | E2 - - . . . | A2 - - - - - | - - - - - -',
        'v11 . . * - * - | . . * - * - | . . * - S S | * - - - - - | - - - - - -',
      ],
    },
  },
};
