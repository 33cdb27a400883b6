// Our own music, checked by analysis.
import { describe, expect, test } from 'vitest';
import { SoundRecorder } from '../../../emu/sound/recorder.ts';
import { momentOf, speakerDivisor } from '../../../emu/sound/sequencer.ts';
import { composeTune, type Passage, type Tune } from '../../../emu/sound/tune.ts';
import { BUILT_IN } from '../../../src/games/built-in.ts';
import { decibels, peak, rms } from './measure.ts';

const tuneOf = (id: string, name: 'table' | 'win') =>
  BUILT_IN.musicSources(id)
    .map((source) => BUILT_IN.part(source, 'music')?.[name]?.())
    .find(Boolean)!;

const GAMES = BUILT_IN.gameListings.map(({ id }) => id);
const titleOf = (id: string) => BUILT_IN.part(id, 'title')!.tune!() as Tune;
const TUNES: [string, Tune][] = [
  ...BUILT_IN.listings.flatMap(({ id }) =>
    Object.entries(BUILT_IN.part(id, 'music') ?? {}).map(([name, make]): [string, Tune] => [`${id} ${name}`, make()]),
  ),
  ...['variations', 'xvn'].map((id): [string, Tune] => [`${id} title`, titleOf(id)]),
];

const semitone = (hertz: number) => Math.round(57 + 12 * Math.log2(hertz / 440));
const [C1, C4, G4, E6] = [12, 48, 55, 76];

/** Steps on which two voices begin or hold notes a semitone apart, in any octave, and both keep them for a beat. */
function clashes({ voices }: Passage) {
  const notes = voices.flatMap((line, voice) => line.map((note) => ({ ...note, voice })));
  return notes.flatMap((low) =>
    notes.flatMap((high) => {
      const from = Math.max(low.start, high.start);
      const together = Math.min(low.start + low.steps, high.start + high.steps) - from;
      // The upper note a semitone above the lower is a minor ninth. A major seventh, the other way round, is mild.
      const grates = low.pitches.some((a) => high.pitches.some((b) => (semitone(b) - semitone(a)) % 12 === 1));
      return low.voice !== high.voice && together >= 2 && grates ? [from] : [];
    }),
  );
}

test.each(GAMES)('%s has a win tune, and table music whose loop lasts over a minute', (id) => {
  const [win, table] = [tuneOf(id, 'win'), tuneOf(id, 'table')];
  expect(win.seconds).toBeGreaterThan(5);
  expect(win.seconds).toBeLessThan(8);
  expect(table.seconds * (1 - table.loopStart / table.steps)).toBeGreaterThan(60);
  expect(new Set(table.passages.map(({ voices }) => voices)).size).toBeGreaterThanOrEqual(4);
});

test('only variants of one game share a win tune, and only the games of one program share table music', () => {
  const sharing = (name: 'table' | 'win') =>
    [...new Set(GAMES.map((id) => tuneOf(id, name)))]
      .map((tune) => GAMES.filter((id) => tuneOf(id, name) === tune).sort())
      .filter((ids) => ids.length > 1);
  const spiders = ['spider', 'spider-1', 'spider-2'];
  expect(sharing('win')).toEqual([['pyramid', 'pyramid-beginner'], spiders]);
  expect(sharing('table')).toEqual([['montecarlo', 'poker', 'pyramid', 'pyramid-beginner', 'solitree'], spiders]);
});

test.each(['variations', 'xvn'])('the title of %s has a piece of over half a minute', (id) => {
  expect(titleOf(id).seconds).toBeGreaterThan(30);
});

test('Auld Lang Syne has the traditional air', () => {
  const melody = tuneOf('auldlangsyne', 'table').passages.flatMap(({ voices }) => voices[0]);
  const notes = melody.flatMap(({ pitches }) => pitches.map(semitone));
  // Should auld acquaintance be forgot, and never brought to mind
  expect(notes.slice(0, 15).map((note) => note - notes[1])).toEqual([-5, 0, -1, 0, 4, 2, 0, 2, 4, 2, 0, 0, 4, 7, 9]);
});

test('the check of harmony notices a wrong note', () => {
  expect(clashes(composeTune({ voices: ['E5 - F5 -', 'C3 - E3 -'] }).passages[0])).toEqual([2]);
});

describe.each(TUNES)('%s', (name, tune) => {
  test('has three voices in their ranges, and no semitone that is held', () => {
    for (const passage of tune.passages) {
      const [melody, bass] = passage.voices.map((line) => line.flatMap(({ pitches }) => pitches.map(semitone)));
      expect(passage.voices).toHaveLength(3);
      expect(melody.filter((note) => note < G4 || note > E6)).toEqual([]);
      expect(bass.filter((note) => note < C1 || note > C4 + 1)).toEqual([]);
      expect(clashes(passage), `from step ${passage.start}`).toEqual([]);
    }
  });

  test('has every note of its melody on the speaker', () => {
    const missed = tune.passages.flatMap(({ start, voices: [melody] }) =>
      melody.filter((note) => {
        const divisor = speakerDivisor(momentOf(tune, (start + note.start) * tune.ticksPerStep, false));
        return note.pitches.length > 0 && semitone(1_193_182 / divisor) !== semitone(note.pitches[0]);
      }),
    );
    expect(missed).toEqual([]);
  });

  test('is about as loud on both chips, and leaves room for an effect', () => {
    const [ym2149, speaker] = (['ym2149', 'speaker'] as const).map((chip) => {
      const recorder = new SoundRecorder(8000);
      recorder.playTune(tune, chip, false);
      return recorder.record(4);
    });
    expect(Math.abs(decibels(rms(ym2149) / rms(speaker)))).toBeLessThan(4);
    expect(peak(ym2149)).toBeLessThan(0.5);
  });

  if (name.endsWith('table')) return;
  test('ends with its keynote in the melody and the bass', () => {
    const [melody, bass] = tune.passages.at(-1)!.voices.map((line) => semitone(line.at(-1)!.pitches[0]));
    expect((melody - bass) % 12).toBe(0);
  });
});
