import { CHANNELS } from './chips.ts';
import { parseChord, type Chord } from './chords.ts';
import { DOSOUND_HERTZ } from './dosound.ts';
import { DRUM_WORDS, TUNE_INSTRUMENTS } from './instruments.ts';
import { parseVoice, type Note } from './notation.ts';
import { SoundError } from './sound.ts';

/** A stretch of a tune. A line that is shorter than the longest repeats, and must fit it a whole number of times. */
export interface Section {
  /** One to three lines: the melody first, and last the one that is least missed, since an effect borrows it. */
  readonly voices: readonly string[];
  /** The line for the PC speaker. Without it, the speaker plays the melody and fills its gaps from the others. */
  readonly speaker?: string;
  /** A chord for each bar, such as `Am Dm,G7 C/E`. Commas share a bar. chords.ts has the words that play them. */
  readonly chords?: string;
}

/** One section, or several with names and the order to play them in. */
export type TuneScore = {
  /** Milliseconds a step, 160 by default. It is rounded to the player's ticks, of 20. */
  readonly step?: number;
  /** Steps in a bar. Given that, each bar line and each end of a line of text must fall at the end of a bar. */
  readonly bar?: number;
} & (
  | Section
  | {
      readonly sections: Readonly<Record<string, Section>>;
      /** Names, such as `A A B A`. A loop leaves out those before a `|`. */
      readonly order: string;
    }
);

export interface Passage {
  readonly steps: number;
  readonly voices: readonly (readonly Note[])[];
  readonly speaker?: readonly Note[];
}

/** Music for both chips. It holds only notes, and is synthesised as it plays. */
export interface Tune {
  readonly passages: readonly (Passage & { readonly start: number })[];
  readonly steps: number;
  /** The step to which a loop goes back. */
  readonly loopStart: number;
  readonly ticksPerStep: number;
  /** Played once. It is the same on both chips. */
  readonly seconds: number;
}

const wordsOf = (text: string): string[] => text.match(/[^\s|]+/g) ?? [];
const takesTime = (word: string): boolean => word[0] !== 'v' && !TUNE_INSTRUMENTS.includes(word);

function within<Result>(place: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw error instanceof SoundError ? new SoundError(`${place}: ${error.message}`) : error;
  }
}

function stepsIn(line: string, bar?: number): number {
  if (typeof line !== 'string') throw new SoundError('A line is a string of words.');
  let steps = 0;
  const lengths = line.split(/[|\n]/).map((text) => wordsOf(text).filter(takesTime).length);
  const isFigure = lengths.filter(Boolean).length === 1;
  for (const length of lengths) {
    if (bar && length % bar > 0 && !(isFigure && bar % length === 0))
      throw new SoundError(`Bar ${steps / bar + 1} has ${length} steps, not ${bar}.`);
    steps += length;
  }
  if (steps === 0) throw new SoundError('The line is empty. Write a rest (.) for silence.');
  return steps;
}

/** The chord in force on each step. */
function chordsByStep(text: string, bar?: number): Chord[] {
  if (!bar) throw new SoundError('They need "bar", the number of steps in a bar.');
  return wordsOf(text.replace(/\s*,\s*/g, ',')).flatMap((word) => {
    const chords = word.split(',').map(parseChord);
    return Array.from({ length: bar }, (_, step) => chords[Math.floor((step * chords.length) / bar)]);
  });
}

function spelledOut(line: string, chords: readonly Chord[]): string {
  let step = 0;
  const spell = (word: string): string => (takesTime(word) && chords[step++ % chords.length].get(word)) || word;
  return chords.length > 0 ? wordsOf(line).map(spell).join(' ') : line;
}

function passageOf({ voices, speaker, chords: symbols }: Section, bar?: number): Passage {
  const count = Array.isArray(voices) ? voices.length : 0;
  if (count < 1 || count > CHANNELS.length) throw new SoundError(`"voices" is a list of one to three, not ${count}.`);
  const lines = speaker === undefined ? voices : [...voices, speaker];
  const nameOf = (place: number): string => (place < count ? `Voice ${place + 1}` : 'Speaker');
  const chords = symbols === undefined ? [] : within('Chords', () => chordsByStep(symbols, bar));
  const lengths = lines.map((line, place) => within(nameOf(place), () => stepsIn(line, bar)));
  const steps = Math.max(chords.length, ...lengths);
  const repeatsOf = (length: number): number => {
    if (steps % length > 0) throw new SoundError(`${length} steps do not fit the longest line, of ${steps}.`);
    return steps / length;
  };
  within('Chords', () => repeatsOf(chords.length || steps));
  const parts = lines.map((line, place) =>
    within(nameOf(place), () => {
      const text = spelledOut(`${line} `.repeat(repeatsOf(lengths[place])), chords);
      return parseVoice(text, TUNE_INSTRUMENTS, DRUM_WORDS);
    }),
  );
  return { steps, voices: parts.slice(0, count), speaker: parts.at(count) };
}

/** The passages before the loop, and those in it. */
function passagesOf(score: TuneScore): Passage[][] {
  if (!('sections' in score)) return [[], [passageOf(score, score.bar)]];
  const known = new Map(
    Object.entries(score.sections).map(([name, section]) => [
      name,
      within(`Section ${name}`, () => passageOf(section, score.bar)),
    ]),
  );
  const find = (name: string): Passage => {
    const passage = known.get(name);
    if (!passage) throw new SoundError(`There is no section "${name}". Choose ${[...known.keys()].join(', ')}.`);
    return passage;
  };
  const halves = typeof score.order === 'string' ? score.order.split('|').map(wordsOf) : [];
  if (halves.length > 2 || !halves.at(-1)?.length) {
    throw new SoundError('"order" names the sections to play, as in "A A B A" or "intro | A B".');
  }
  return [halves.at(-2) ?? [], halves.at(-1) ?? []].map((names) => names.map(find));
}

/** Makes a tune of any length: `composeTune({ voices: ['C5 E5 G5 E5', 'C3 - G2 -', 'K H S H'] })`. */
export function composeTune(score: TuneScore): Tune {
  const { step = 160, bar = 1 } = score;
  if (!(step > 0 && step < Infinity)) throw new SoundError(`A step is a length in milliseconds, not ${step}.`);
  if (!Number.isInteger(bar) || bar < 1) throw new SoundError(`A bar is a whole number of steps, not ${bar}.`);
  const ticksPerStep = Math.max(1, Math.round((step / 1000) * DOSOUND_HERTZ));
  const [intro, loop] = passagesOf(score);
  let steps = 0;
  const passages = [...intro, ...loop].map((passage) => ({
    ...passage,
    start: (steps += passage.steps) - passage.steps,
  }));
  const seconds = (steps * ticksPerStep) / DOSOUND_HERTZ;
  return { passages, steps, loopStart: passages[intro.length].start, ticksPerStep, seconds };
}
