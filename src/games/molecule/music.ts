import { lazyTune, type Music } from 'lowrez-patience/toolkit';

const PULSE = 'v12 _1 - _8 _1 . _1 _8 .';
const BUBBLES = 'tap v11 *1 *3 *2 *4 *1 *3 *2 *3';
const BEAT = 'tap v11 K *3 H *4 S *3 H *2';

const ORBIT = {
  chords: 'Am Am Fmaj7 Fmaj7 Dm7 Dm7 Em Em',
  melody: `flute v12
    E5 - - - - - A5 B5 | C6 - - B5 A5 - E5 - | A5 - - - -  - G5 F5 | E5 - - - - - . .
    F5 - - - - - A5 -  | C6 - - A5 F5 - D5 - | E5 - - - G5 - -  -  | B4 - - - - - . .`,
};
const RETURN = {
  chords: 'Am Am Fmaj7 Fmaj7 Dm7 G Am Am',
  melody: `flute v12
    E5 - - -  -  - A5 B5 | C6 - - B5 A5 - E5 - | C6 - - -  -  - D6 C6 | A5 - - - - - . .
    F5 - - E5 D5 - F5 -  | G5 - - -  B4 - D5 - | C5 - - B4 A4 - -  -  | -  - - - . . . .`,
};

/** Long notes in A minor over a sequencer. The rays bounce through far keys. */
const table = lazyTune({
  step: 160,
  bar: 8,
  order: 'start | orbit return rays bond fastOrbit fastReturn rays',
  sections: {
    start: { chords: 'Am Am Fmaj7 G', voices: ['. . . . . . . .', PULSE, BUBBLES] },
    orbit: { chords: ORBIT.chords, voices: [ORBIT.melody, PULSE, BUBBLES] },
    return: { chords: RETURN.chords, voices: [RETURN.melody, PULSE, BUBBLES] },
    fastOrbit: { chords: ORBIT.chords, voices: [ORBIT.melody, PULSE, BEAT] },
    fastReturn: { chords: RETURN.chords, voices: [RETURN.melody, PULSE, BEAT] },
    rays: {
      chords: 'C G/B Bb F Ab Eb Esus4 E',
      voices: [
        `harp v13
         G5  . E5 G5  C6  . G5 . | G5  . D5 G5  B5 . G5  . | F5 . D5 F5 Bb5 . F5 . | F5 . C5 F5 A5 . F5 .
         Eb5 . C5 Eb5 Ab5 . C6 . | Bb5 . G5 Eb5 G5 . Bb5 . | reed v12 B5 - - - A5 - - - | G#5 - - - E5 - . .`,
        `buzz
         C2  - - - - - C2  . | B1  - - - - - B1  . | Bb1 - - - - - Bb1 . | F2 - - - - - F2 .
         Ab1 - - - - - Ab1 . | Eb2 - - - - - Eb2 . | E2  - - - - - E2  . | E2 - - - - - .  .`,
        'v9 * - - - H . * H',
      ],
    },
    bond: {
      chords: 'F G Em Am Dm G Fmaj7 E7',
      voices: [
        `reed v12
         A5 - - - C6 - A5 - | B5 - - - G5 - D5 - | G5 - - - B5 - G5 - | A5  - - - E5 - C5 -
         F5 - - - A5 - F5 - | D5 - - - G5 - B5 - | C6 - - - A5 - E5 - | G#5 - - - B4 - D5 -`,
        'v12 _1 - - _5 _8 - _5 -',
        'harp v10 *1 *2 *3 *4 *3 *2 *1 *2',
      ],
    },
  },
});

/** Arpeggios that climb, and ring out in the major. */
const win = lazyTune({
  step: 140,
  bar: 8,
  order: 'climb close',
  sections: {
    climb: {
      chords: 'Am Fmaj7 G Esus4,E',
      voices: [
        'reed v12 A4 C5 E5 A5 E5 A5 B5 C6 | A5 - - - C6 - A5 - | B4 D5 G5 B5 G5 B5 C6 D6 | B5 - A5 - G#5 - B5 -',
        'buzz A1 - A2 . A1 - A2 . | F1 - F2 . F1 - F2 . | G1 - G2 . G1 - G2 . | E1 - E2 . E1 - E2 .',
        'v10 K * H * S * H *',
      ],
    },
    close: {
      chords: 'A',
      voices: [
        'A4 C#5 E5 A5 C#6 A5 E5 C#6 | bell A5 - - - - - - -',
        'A2 - - - E2 - - - | A2 - - - - - - -',
        'v11 K . * - S S S S | * - - - - - - -',
      ],
    },
  },
});

export const music: Music = { table, win };
