import type { Score } from '../../../emu/sound/compose.ts';

/** Four bars of a theme in C, and then a variation on them. */
export const TITLE_TUNE: Score = {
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
};
