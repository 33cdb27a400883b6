import type { Music } from '../../collection/game.ts';
import { lazyTune } from '../../ui/tunes.ts';

/** A reed pipe in the Hijaz scale, over a hand drum. */
const win = lazyTune({
  step: 160,
  bar: 8,
  order: 'pipe close',
  sections: {
    pipe: {
      chords: 'D D,Gm Cm Eb',
      voices: [
        'reed D5 - Eb5 F#5 A5 - - - | A5 Bb5 A5 F#5 G5 - Bb5 - | C6 - Bb5 A5 G5 - Eb5 - | G5 F#5 G5 Bb5 G5 F#5 Eb5 -',
        '_1 - - _5 _8 - _5 -',
        'v11 K S H S K H * -',
      ],
    },
    close: { chords: 'D', voices: ['flute D5 - - - - - - -', 'D2 - - - - - - -', 'v10 K . bell A5 - - - - -'] },
  },
});

export const music: Music = { win };
