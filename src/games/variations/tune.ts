import type { TuneScore } from '../../../emu/sound/tune.ts';

const CHORDS = 'C F C,Dm G C F C/G,G7 C';

/** A march in C: its theme, a variation, a slower strain in A minor, and the theme again. */
export const TITLE_TUNE: TuneScore = {
  step: 140,
  bar: 8,
  order: 'theme variation minor theme coda',
  sections: {
    theme: {
      chords: CHORDS,
      voices: [
        `reed v13
         G4 - C5 - E5 - - D5 | C5 - A4 - F5 - - -  | E5 - C5 -  D5 E5 F5 E5 | D5 - B4 - G4 - . .
         G4 - C5 - E5 - - G5 | A5 - F5 - C5 - - A5 | G5 - E5 C5 D5 -  B4 -  | C5 - -  - -  - . .`,
        `C3 - - . G2 - - . | F2 - - . A2 - -  . | C3 - - . D3 - F2 - | G2 - -  . B2 - G2 -
         C3 - - . E3 - - . | F3 - - . F2 - A2 - | G2 - - . G2 - -  . | C3 - G2 - C3 - .  .`,
        'v11 K . * - S . * H',
      ],
      speaker: `
         G4 C3 C5 . E5 - G3 D5 | C5 F3 A4 . F5 - C4 A3 | E5 G3 C5 .  D5 E5 F5 E5 | D5 G3 B4 .  G4 . G3 B3
         G4 C3 C5 . E5 - E3 G5 | A5 F3 F5 . C5 - A3 A5 | G5 G3 E5 C5 D5 G3 B4 F4 | C5 -  E4 G3 C3 . .  .`,
    },
    variation: {
      chords: CHORDS,
      voices: [
        `v14
         G4 B4 C5 D5 E5 G5 E5 D5 | C5 A4 C5 E5 F5 A5 G5 F5 | E5 G5 E5 C5 D5 F5 A5 F5 | G5 D5 B4 D5 G4 A4 B4 G4
         C5 E5 G5 E5 C6 G5 E5 G5 | A5 F5 C5 F5 A5 C6 B5 A5 | G5 E5 C5 E5 D5 F5 D5 B4 | C5 -  E5 -  C5 -  .  .`,
        '_1 - _8 . _1 - _8 .',
        'v11 K H S H K K S H | K H S H K H S S',
      ],
    },
    minor: {
      chords: 'Am Em F C Dm Am D7 G7',
      voices: [
        `flute v13
         E5 - -  - A5 - -  B5 | G5 - -  - E5 - -  - | F5  - - -  A5 - -  C6 | G5 - -  - E5 - -  -
         F5 - E5 - D5 - A5 -  | E5 - D5 - C5 - A4 - | F#5 - - G5 A5 - C6 -  | B5 - G5 - F5 - D5 -`,
        'organ v12 _1 - - - - - _5 -',
        'harp v11 *1 *2 *3 *2',
      ],
    },
    coda: {
      chords: 'F G C C',
      voices: [
        'reed v13 A5 - F5 A5 C6 - A5 - | B5 - G5 B5 D6 - B5 - | C6 - G5 - E5 - G5 - | pluck v14 C6 - - - - - - -',
        'F2 - A2 - C3 - F3 - | G2 - B2 - D3 - G2 - | C3 - E3 - G3 - G2 - | C3 - - - - - - -',
        'v11 K . * - S . * H | K . * - S S S S | K . S . K . S S | * - - - - - - -',
      ],
    },
  },
};
