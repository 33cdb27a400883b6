import type { Score } from 'lowrez-patience/machine';

/** A slow tune in D minor over a bubbling sequencer. */
export const TITLE_TUNE: Score = {
  step: 110,
  voices: [
    `organ v13
       D5 - - A5 - - G5 F5 | E5 - F5 - D5 - - - | Bb4 - - F5 - - E5 D5 | C5 - E5 - G5 - - -
       D5 - - A5 - - C6 A5 | Bb5 - A5 - F5 - D5 - | G5 - F5 E5 - - C#5 - | pluck v14 D5 - - - - - - -`,
    `tap v11
       D4 A4 F4 A4 D4 A4 F4 A4 | D4 A4 F4 A4 D4 A4 F4 A4 | D4 Bb4 F4 Bb4 D4 Bb4 F4 Bb4 | E4 C5 G4 C5 E4 C5 G4 C5
       D4 A4 F4 A4 D4 A4 F4 A4 | D4 Bb4 F4 Bb4 D4 Bb4 F4 Bb4 | E4 Bb4 G4 Bb4 E4 A4 G4 A4 | pluck D4+F4+A4 - - - - - - -`,
    `pluck v13
       D2 - D3 . N8 . D3 - | D2 - D3 . N8 . C3 - | Bb1 - Bb2 . N8 . Bb2 - | C2 - C3 . N8 . C3 -
       D2 - D3 . N8 . D3 - | Bb1 - Bb2 . N8 . Bb2 - | G2 - G2 . A2 - A2 . | D2 - - - - - - -`,
  ],
  speaker: `
       D5 D4 F4 A5 D4 F4 G5 F5 | E5 A3 F5 A3 D5 - A4 F4 | Bb4 Bb3 D4 F5 Bb3 D4 E5 D5 | C5 C4 E5 C4 G5 - E4 C4
       D5 D4 F4 A5 D4 F4 C6 A5 | Bb5 Bb3 A5 Bb3 F5 Bb3 D5 Bb3 | G5 G3 F5 E5 A3 E4 C#5 A3 | D4+F4+A4 - D5 - - . D4`,
};
