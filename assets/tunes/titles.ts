/** Scores, in the notation of emu/sound/notation.ts. */
export const TITLES = {
  /** Four bars of a theme in C, and then a variation on them. */
  variationsTitle: {
    step: 115,
    voices: [
      `organ v13
       G4 -  C5 -  E5 -  -  D5 | C5 -  A4 -  F5 -  -  -  | E5 -  C5 -  D5 E5 F5 E5 | D5 -  B4 -  G4 -  .  .
       pluck v14
       G4 B4 C5 D5 E5 G5 E5 D5 | C5 A4 C5 E5 F5 A5 G5 F5 | E5 G5 E5 C5 D5 F5 D5 B4 | C5 -  E5 -  C5 -  -  -`,
      `pluck v11
       .  .  E4 -  .  .  G4 -  | .  .  F4 -  .  .  A4 -  | .  .  G4 -  .  .  A4 -  | .  .  G4 -  D4 -  F4 -
       organ v10
       E4 -  -  -  G4 -  -  -  | F4 -  -  -  A4 -  -  -  | G4 -  -  -  F4 -  -  -  | pluck E4 - G4 - E4 - - -`,
      `pluck v13
       C3 -  -  .  G2 -  -  .  | F2 -  -  .  C3 -  -  .  | C3 -  -  .  D3 -  F3 -  | G3 -  -  .  G2 -  B2 -
       C3 -  E3 -  C3 -  E3 -  | F3 -  F2 -  D3 -  F3 -  | G3 -  -  .  G2 -  -  .  | C3 -  G2 -  C3 -  -  -`,
    ],
    // The speaker drops in a bass note wherever the tune leaves room.
    speaker: `
       G4 C3 C5 .  E5 -  G3 D5 | C5 F3 A4 .  F5 -  C4 A3 | E5 G3 C5 .  D5 E5 F5 E5 | D5 G3 B4 .  G4 .  G3 B3
       G4 B4 C5 D5 E5 G5 E5 D5 | C5 A4 C5 E5 F5 A5 G5 F5 | E5 G5 E5 C5 D5 F5 D5 B4 | C5 G3 E5 G4 C5 -  .  C3`,
  },
  /** A musette waltz in A minor. */
  xvnTitle: {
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
  },
};
