import type { Score } from 'lowrez-patience/machine';

/** A jig on tiptoe, in D minor: six steps to a bar. */
export const TUNE: Score = {
  step: 135,
  voices: [
    `pluck v13
       D5 . F5 A5 . F5 | G5 . E5 C5 . E5 | D5 . F5 A5 G5 A5 | C6 - A5 G5 - .
       Bb5 . G5 A5 . F5 | G5 F5 E5 F5 . D5 | E5 . A4 C#5 D5 E5 | D5 - . bell D6 - - - -`,
    `tap v10
       . . F4+A4 . . F4+A4 | . . E4+G4 . . E4+G4 | . . F4+A4 . . F4+A4 | . . F4+A4 . . E4+G4
       . . G4+Bb4 . . F4+A4 | . . E4+G4 . . F4+A4 | . . E4+G4 . . E4+G4 | pluck F4+A4 - . N20 - - - -`,
    `pluck v13
       D3 - . A2 - . | C3 - . G2 - . | D3 - . A2 - . | F2 - . C3 - .
       G2 - . D3 - . | C3 - . Bb2 - . | A2 - . A2 B2 C#3 | D3 - . D2 - - - -`,
  ],
  speaker: `
       D5 D4 F5 A5 A3 F5 | G5 C4 E5 C5 G3 E5 | D5 D4 F5 A5 G5 A5 | C6 - A5 G5 - C4
       Bb5 G3 G5 A5 D4 F5 | G5 F5 E5 F5 Bb3 D5 | E5 A3 A4 C#5 D5 E5 | D5 - . D4+F4+A4 D5 -`,
};
