/** Chord symbols, and the words by which a voice plays whichever chord is in force. */
import { SoundError } from './sound.ts';

const NAMES = ['C', 'C#', 'D', 'D#', 'E', 'F', 'F#', 'G', 'G#', 'A', 'A#', 'B'];

/** Semitones above the root. */
const KINDS = new Map([
  ['', [0, 4, 7]],
  ['m', [0, 3, 7]],
  ['dim', [0, 3, 6]],
  ['sus4', [0, 5, 7]],
  ['7', [0, 4, 7, 10]],
  ['m7', [0, 3, 7, 10]],
  ['maj7', [0, 4, 7, 11]],
  ['m7b5', [0, 3, 6, 10]],
]);

/** D2 and Bb3, in semitones from C0. Keeping each part within one octave makes it move by small steps. */
const LOWEST = { bass: 26, upper: 46 };

/** The notes that each word stands for, under one chord. */
export type Chord = ReadonlyMap<string, string>;

const nameOf = (semitone: number): string => NAMES[semitone % 12] + Math.floor(semitone / 12);
const classOf = (name: string): number => NAMES.indexOf(name[0]) + Number(name[1] === '#') - Number(name[1] === 'b');
const from = (lowest: number, semitone: number): number => lowest + ((semitone - lowest + 120) % 12);

export function parseChord(symbol: string): Chord {
  const [, rootName, kind, bassName = rootName] = /^([A-G][#b]?)(\w*)(?:\/([A-G][#b]?))?$/.exec(symbol) ?? [];
  const intervals = KINDS.get(kind);
  if (!intervals) {
    const samples = [...KINDS.keys()].map((name) => `C${name}`).join(', ');
    throw new SoundError(`"${symbol}" is not a chord such as ${samples} or C/E.`);
  }
  const tones = intervals.map((interval) => classOf(rootName) + interval);
  const bass = from(LOWEST.bass, classOf(bassName));
  // A chord of four notes leaves its root to the bass.
  const upper = tones
    .slice(-3)
    .map((tone) => from(LOWEST.upper, tone))
    .sort((first, second) => first - second);
  return new Map([
    ['_1', nameOf(bass)],
    ['_3', nameOf(from(bass, tones[1]))],
    ['_5', nameOf(from(bass, tones[2]))],
    ['_8', nameOf(bass + 12)],
    ['*', upper.map(nameOf).join('+')],
    ...[...upper, ...upper.map((tone) => tone + 12)].map((tone, place) => [`*${place + 1}`, nameOf(tone)] as const),
  ]);
}
