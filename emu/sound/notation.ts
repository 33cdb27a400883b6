/**
 * A voice is a line of words, such as `pluck v12 C5 E5 G5 - | C4+E4+G4 - . N20`. Each of these takes one step:
 *
 *   C5 F#4 Bb3   a note, from B0 to B8. A4 is 440 Hz.
 *   C4+E4+G4     a chord, played as a quick arpeggio
 *   N1 to N31    noise, from a hiss to a rumble
 *   -            holds the word before
 *   .            a rest
 *
 * These take no time. The speaker ignores them, having one sound at one volume.
 *
 *   v0 to v15    the volume from here on, 13 at first
 *   organ        the instrument from here on: `pluck` (at first), `organ`, `tap` or `bell`
 *   |            a bar line, for the reader
 *
 * A tune has more instruments and three drums (instruments.ts), and words for the notes of a chord (chords.ts).
 */
import { SoundError } from './sound.ts';

const INSTRUMENTS = ['pluck', 'organ', 'tap', 'bell'];

export interface Note {
  /** In hertz. A rest and a noise have none. */
  readonly pitches: readonly number[];
  /** The noise generator's period. */
  readonly noise?: number;
  readonly volume: number;
  /** Or the word for a drum. */
  readonly instrument: string;
  /** The step on which it starts. */
  readonly start: number;
  steps: number;
}

const SEMITONES = 'C D EF G A B';
const CONCERT_A = { hertz: 440, semitone: 57 };
/** B0 is the lowest note that the YM2149's twelve-bit period reaches. */
const RANGE = { lowest: 11, highest: 107 };

function pitchOf(name: string, instruments: readonly string[]): number {
  const parts = /^([A-G])([#b]?)(\d)$/.exec(name);
  if (!parts) {
    throw new SoundError(
      `"${name}" is not a note such as C4, F#5 or Bb3, a noise (N1 to N31), a hold (-), a rest (.), ` +
        `a volume (v0 to v15) or an instrument (${instruments.join(', ')}).`,
    );
  }
  const [, letter, accidental, octave] = parts;
  const semitone = 12 * Number(octave) + SEMITONES.indexOf(letter) + (accidental === '#' ? 1 : -accidental.length);
  if (semitone < RANGE.lowest || semitone > RANGE.highest) {
    throw new SoundError(`The note ${name} is out of range: notes go from B0 to B8.`);
  }
  return CONCERT_A.hertz * 2 ** ((semitone - CONCERT_A.semitone) / 12);
}

export function parseVoice(text: string, instruments = INSTRUMENTS, drums: readonly string[] = []): Note[] {
  const notes: Note[] = [];
  // A long tune has few different words, so each is read once.
  const known = new Map<string, Pick<Note, 'pitches' | 'noise'>>();
  let volume = 13;
  let instrument = 'pluck';
  for (const word of text.match(/[^\s|]+/g) ?? []) {
    if (word === '-') {
      if (notes.length === 0) throw new SoundError('A voice cannot start with a hold (-).');
      notes[notes.length - 1].steps++;
    } else if (instruments.includes(word)) instrument = word;
    else if (word[0] === 'v' && /^v(\d|1[0-5])$/.test(word)) volume = Number(word.slice(1));
    else {
      const isDrum = drums.includes(word);
      if (!known.has(word)) {
        const noise = /^N([1-9]|[12]\d|3[01])$/.test(word) ? Number(word.slice(1)) : undefined;
        const names = noise || isDrum || word === '.' ? [] : word.split('+');
        known.set(word, { pitches: names.map((name) => pitchOf(name, instruments)), noise });
      }
      const { pitches, noise } = known.get(word)!;
      const last = notes.at(-1);
      const start = last ? last.start + last.steps : 0;
      notes.push({ pitches, noise, volume, instrument: isDrum ? word : instrument, start, steps: 1 });
    }
  }
  return notes;
}
