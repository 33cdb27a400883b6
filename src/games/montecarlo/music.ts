import type { Music } from '../../collection/game.ts';
import { lazyTune } from '../../ui/tunes.ts';

/** A casino orchestra's galop. */
const win = lazyTune({
  step: 120,
  bar: 8,
  order: 'galop close',
  sections: {
    galop: {
      chords: 'F C7 C7 F Bb C7',
      voices: [
        `reed
         A5 .  A5 G5 F5 . C5 . | E5 G5 Bb5 G5 E5  .  C5 .  | Bb5 .  Bb5 A5 G5 .  E5 .
         F5 A5 C6 A5 F5 . C5 . | D5 F5 Bb5 D6 Bb5 F5 D5 F5 | E5  G5 C6  .  C5 D5 E5 G5`,
        '_1 - . . _5 - . .',
        'v11 K . * H S . * H',
      ],
    },
    close: { chords: 'F', voices: ['reed F5 A5 C6 . flute F5 - - -', 'F2 - C3 . F2 - - -', 'v11 S S S . * - - -'] },
  },
});

export const music: Music = { win };
