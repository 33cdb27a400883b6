import { lazySound } from 'lowrez-patience/toolkit';

export const SOUNDS = {
  open: lazySound({ step: 20, voices: ['tap v11 G4 D5 -'], speaker: 'G4' }),
  spread: lazySound({ step: 35, voices: ['pluck v11 G4 B4 D5 G5 A5 D6 - -'], speaker: 'G4 B4 D5 G5' }),
  flag: lazySound({ step: 25, voices: ['tap v12 C5 G5 -', 'tap v9 N8 -'], speaker: 'C5 G5' }),
  lift: lazySound({ step: 25, voices: ['tap v11 G5 C5 -'], speaker: 'G5 C5' }),
  blast: lazySound({
    step: 45,
    voices: ['organ v15 N9 N16 v14 N22 v13 N26 pluck N31 - - - - - - - - -', 'pluck v14 A2 E2 C2 A1 - - - -'],
    speaker: 'A2+D3+F2 E2+Bb2+C2 C2+F#2 A1+Eb2 F1 D1',
  }),
};
