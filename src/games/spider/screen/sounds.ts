import { lazySound } from 'lowrez-patience/toolkit';

export const SOUNDS = {
  /** Ten flicks, in time with the cards. */
  deal: lazySound({
    step: 20,
    voices: ['tap v11 N14 - . N13 - . N12 - . N11 - . N10 - . N9 - . N8 - . N7 - . N6 - . v12 N5 - -'],
    speaker: 'G2 . . A2 . . B2 . . C3 . . D3 . . E3 . . F3 . . G3 . . A3 . . C4',
  }),
  turn: lazySound({ step: 20, voices: ['tap v10 N4 - . . N10 -', 'tap v10 . . . . D5 -'], speaker: '. . . . D4' }),
  /** A note for each card, from the ace up to the king. */
  series: lazySound({
    step: 50,
    voices: [
      'pluck v12 C4 D4 E4 G4 A4 C5 D5 E5 G5 A5 C6 D6 bell E6 - - - - - - -',
      'pluck v10 C3 - - - - G3 - - - - C4 - G4+C5 - - - - - - -',
    ],
    speaker: 'C3 D3 E3 G3 A3 C4 D4 E4 G4 A4 C5 D5 E5 -',
  }),
};
