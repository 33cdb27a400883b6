import type { Music } from '../../collection/game.ts';
import { lazyTune } from '../../ui/tunes.ts';

/** A pastoral flute, with a bird in the branches. */
const win = lazyTune({
  step: 160,
  bar: 6,
  order: 'song close',
  sections: {
    song: {
      chords: 'G C G/B D C D7',
      voices: [
        `flute v13
         G4 B4 D5  G5 - D5 | E5 G5 C6 G5 -  E5 | D5 G5 B5 D6  B5 D6
         A5 -  F#5 D5 - .  | C6 G5 E5 C6 G5 E5 | A5 B5 A5 F#5 E5 F#5`,
        '_1 - - _5 - .',
        'harp v11 *1 *2 *3 *4 *3 *2',
      ],
    },
    close: {
      chords: 'G',
      voices: [
        'flute G5 - - - - - | - - - - - -',
        'G2 - - - - - | - - - - - -',
        'tap v11 . D6 B6 . D6 B6 | . D6 B6 harp G6 - -',
      ],
    },
  },
});

export const music: Music = { win };
