import type { Music } from '../../collection/game.ts';
import { lazyTune } from '../../ui/tunes.ts';

/** The traditional Scots air, in D. Verse and chorus end with the same line. Each ends on the next one's upbeat. */
const LAST_LINE = 'A5 - - F#5 F#5 - D5 - | E5 - - D5 E5 - F#5 E5 | D5 - - B4 B4 - A4 -';
const VERSE = `D5 - - C#5 D5 - F#5 - | E5 - - D5 E5 - F#5 E5 | D5 - - D5 F#5 - A5 - | B5 - - - - - B5 -
  ${LAST_LINE} | D5 - - - - - B5 -`;
const CHORUS = `A5 - - F#5 F#5 - D5 - | E5 - - D5 E5 - B5 - | A5 - - F#5 F#5 - A5 - | B5 - - - - - D6 -
  ${LAST_LINE} | D5 - - - - - A4 -`;

const LAST_CHORDS = 'D/A,Bm Em,A7 Bm,Bm,G,A7';
const VERSE_CHORDS = `D,Bm Em,A7 D,D7 G ${LAST_CHORDS} D`;
const CHORUS_CHORDS = `D,Bm Em,A7 D,F#m G ${LAST_CHORDS} D`;
const LAST_BASS = 'A2 - - - B2 - - - | G2 - - - A2 - - - | B2 - - - G2 - A2 -';
const VERSE_BASS = `D3 - - - B2 - - - | E2 - - - A2 - - - | D3 - - - F#2 - - - | G2 - B2 - D3 - G2 -
  ${LAST_BASS} | D3 - A2 - D2 - . .`;
const CHORUS_BASS = `D3 - - - B2 - - - | G2 - - - A2 - C#3 - | D3 - - - F#2 - - - | G2 - B2 - D3 - G2 -
  ${LAST_BASS} | D3 - A2 - D2 - . .`;

const HARP = 'harp v10 *1 *2 *3 *2';

/** Once with a harp, then after an interlude with a drone and a side drum. */
const table = lazyTune({
  step: 300,
  bar: 8,
  order: 'upbeat | verse chorus interlude pipes band',
  sections: {
    upbeat: { chords: 'D,A7', voices: ['flute v12 . . . . . . A4 -', 'v12 D3 - - - A2 - - -', HARP] },
    verse: { chords: VERSE_CHORDS, voices: [`flute v12 ${VERSE}`, `v12 ${VERSE_BASS}`, HARP] },
    chorus: { chords: CHORUS_CHORDS, voices: [`flute v12 ${CHORUS}`, `v12 ${CHORUS_BASS}`, HARP] },
    interlude: {
      chords: 'G D/F# Em A7',
      voices: [
        'harp v13 B4 - G5 - D5 - G5 B5 | A5 - F#5 - D5 - F#5 A5 | G5 F#5 E5 D5 B4 - E5 - | C#5 - E5 - - - reed v12 A4 -',
        'v12 _1 - - - - - - -',
        'flute v9 *2 - - - *3 - - -',
      ],
    },
    pipes: { voices: [`reed v12 ${VERSE}`, 'organ v10 D3 - - - - - - -', 'v9 K . S H K H S . | K . S H K S S S'] },
    band: { chords: CHORUS_CHORDS, voices: [`reed v12 ${CHORUS}`, `v12 ${CHORUS_BASS}`, 'v9 K * S * K * S *'] },
  },
});

/** The air's last line, and a bell for midnight. */
const win = lazyTune({
  step: 220,
  bar: 8,
  chords: `${LAST_CHORDS} D`,
  voices: [
    `reed ${LAST_LINE} | D5 - - - - - - -`,
    `${LAST_BASS} | D3 - - - - - - -`,
    'v11 K * S * K * S * | K * S * K * S * | K * S * S S S S | bell D6 - - - - - - -',
  ],
});

export const music: Music = { table, win };
