import { lazySound } from 'lowrez-patience/toolkit';

const ZAP = 'organ v11 E7 B6 E6 B5 E5 . . ';

/** Each result of a ray has its own sound, so that it can be told by ear. */
export const SOUNDS = {
  absorbed: lazySound({ step: 20, voices: [`${ZAP} tap v14 N26 - - - -`], speaker: 'E6 . C3 G2' }),
  reflected: lazySound({ step: 20, voices: [`${ZAP} E5 B5 E6 B6 E7`], speaker: 'E6 E5 . E5 E6' }),
  joined: lazySound({ step: 20, voices: [`${ZAP} pluck v12 A5 - - E6 - - - - -`], speaker: 'E6 . A5 C#6' }),
  right: lazySound({ step: 60, voices: ['D5 F#5 A5 D6 - A5 D6 - - - -', 'v11 D3 - - A3 - - D4 - - - -'] }),
  wrong: lazySound({ step: 110, voices: ['organ F4 E4 Eb4 pluck D4 - - -', 'v11 B2 Bb2 A2 G#2 - - -'] }),
  late: lazySound({ step: 110, voices: ['organ A5 Eb5 A5 Eb5 A5 Eb5 pluck A3 - -'] }),
  tick: lazySound({ step: 20, voices: ['tap v11 A6 - -'], speaker: 'A5' }),
};
