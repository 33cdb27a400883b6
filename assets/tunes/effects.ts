/** Scores, in the notation of emu/sound/notation.ts. The first five are heard all the time, so are short and low. */
export const EFFECTS = {
  /** A riffle: flicks of noise that quicken and brighten, and then the pack is knocked square. */
  deal: {
    step: 20,
    voices: [
      `tap v10 N16 - - v11 N15 - - v12 N14 - - N12 - v13 N11 - N10 - N9 - N8 - N7 - N6 - v12 N5 - v11 N5 - . .
       v12 N24 - - -`,
    ],
    speaker: 'G2 . A2 . C3 . D3 . E3 . G3 . C3',
  },
  pick: {
    step: 20,
    voices: ['tap v11 E5 A5 -', 'tap v9 N6 -'],
    speaker: 'E4',
  },
  place: {
    step: 20,
    voices: ['tap v12 A3+E3+E3 - -', 'tap v11 N14 - -'],
    speaker: 'A3',
  },
  refusal: {
    step: 40,
    voices: ['organ v12 Eb3 - . Bb2 - -'],
    speaker: 'Eb3 . Bb2 -',
  },
  count: {
    step: 20,
    voices: ['tap v12 C6 - -'],
    speaker: 'G4',
  },
  win: {
    step: 115,
    voices: [
      'organ v13 G4 C5 E5 G5 - E5 | F5 A5 F5 G5 - B5 | pluck v14 C6 - - - - -',
      'organ v11 E4 G4 C5 E5 - C5 | C5 F5 C5 D5 - F5 | pluck v12 E5+G5 - - - - -',
      'pluck v13 C3 -  -  E3 - -  | F3 -  -  G3 - G2 | C3 - - - - -',
    ],
  },
  /** A shrug, not a dirge. */
  loss: {
    step: 165,
    voices: ['pluck v13 E5 C5 A4 G#4 - A4 - -', 'pluck v10 C5 A4 F4 D4  - C4 - -', 'pluck v12 A2 -  D3 E3  - A2 - -'],
  },
  coin: {
    step: 60,
    voices: ['pluck v12 G5 C6 bell G6 - - - - - - -'],
    speaker: 'G5 C6 G6 -',
  },
  /** A soft chime on the ST, and the single beep of a PC that has passed its self-test. */
  boot: {
    step: 60,
    voices: ['pluck v11 C4 - - - - - - - - -', 'pluck v11 . G4 - - - - - - - -', 'bell . . E5 - - - - - - - - - - -'],
    speaker: 'A5 -',
  },
};
