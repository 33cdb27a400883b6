import type { Music } from '../../collection/game.ts';
import { lazyTune } from '../../ui/tunes.ts';

/** A saloon piano's rag. */
const win = lazyTune({
  step: 140,
  bar: 8,
  order: 'rag close',
  sections: {
    rag: {
      chords: 'C A7 D7 G7',
      voices: [
        'v14 E5 G5 - E5 C6 - G5 E5 | C#5 E5 - A5 - G5 E5 C#5 | D5 F#5 - A5 C6 - A5 F#5 | G5 - B5 G5 - F5 D5 B4',
        'C3 - . . G2 - Bb2 . | A2 - . . E2 - A2 . | D3 - . . A2 - D3 . | G2 - . . G2 A2 B2 .',
        'v11 K . * H S . * H',
      ],
    },
    close: {
      chords: 'C,G7 C',
      voices: [
        'v14 C5 E5 G5 A5 - G5 B5 . | C6 - - - - - - -',
        'C3 - E3 - G3 - G2 . | C3 - - - - - - -',
        'v11 K . * H S . S S | * - - - - - - -',
      ],
    },
  },
});

export const music: Music = { win };
