// Loops and borrowed voices, on rendered samples, through the public exports.
import { describe, expect, test, vi } from 'vitest';
import { compose, composeTune, Machine, SoundRecorder, type ModelId, type TuneScore } from 'lowrez-patience/machine';
import { between, peak, pitch, rms } from './measure.ts';

const RATE = 16_000;

function start(model: ModelId, score?: TuneScore, loop = true) {
  const sound = new SoundRecorder(RATE);
  const machine = new Machine({ model, sound });
  if (score) machine.music.play(composeTune(score), { loop });
  return { machine, record: (seconds: number) => sound.record(seconds) };
}

const difference = (first: Float32Array, second: Float32Array) => peak(first.map((sample, at) => sample - second[at]));
const pitchIn = (samples: Float32Array, from: number, to: number) => pitch(between(samples, RATE, from, to), RATE);

/** The amplitude of one frequency. */
function strength(samples: Float32Array, hertz: number, from: number, to: number) {
  const part = between(samples, RATE, from, to);
  const along = (wave: (angle: number) => number) =>
    part.reduce((sum, sample, at) => sum + sample * wave((2 * Math.PI * hertz * at) / RATE), 0);
  return (2 * Math.hypot(along(Math.sin), along(Math.cos))) / part.length;
}

const BAND = { step: 100, voices: ['reed E5 - G5 C6 -', 'buzz C2 - G2 - -', 'K H C4+E4+G4 S H'] };

describe.each(['st', 'pc'] as const)('on the %s', (model) => {
  test('a loop is, to the sample, the tune written out again', () => {
    const written = { ...BAND, voices: BAND.voices.map((voice) => `${voice} `.repeat(4)) };
    const looped = start(model, BAND).record(2);
    expect(rms(between(looped, RATE, 1.5, 2))).toBeGreaterThan(0.03);
    expect(difference(looped, start(model, written, false).record(2))).toBe(0);
    expect(difference(looped, start(model, BAND, false).record(2))).toBeGreaterThan(0.05);
  });

  test('a tone goes through the loop with no gap', () => {
    const samples = start(model, { step: 40, voices: ['organ A4'] }).record(1);
    for (let at = 0.01; at < 0.99; at += 0.005)
      expect(rms(between(samples, RATE, at, at + 0.005))).toBeGreaterThan(0.04);
  });

  test('pieces of any size join into the same samples', () => {
    const { record } = start(model, BAND);
    const pieces = [1, 7, 320, 0, 4001, 13, 11_658].flatMap((count) => [...record(count / RATE)]);
    expect(difference(Float32Array.from(pieces), start(model, BAND).record(1))).toBe(0);
  });

  test('an introduction is left out of the loop, and a tune that plays once ends', () => {
    const sections = { intro: { voices: ['organ A3'] }, a: { voices: ['organ A4'] }, b: { voices: ['organ A5'] } };
    const score = { step: 200, sections, order: 'intro | a b' };
    const samples = start(model, score).record(1);
    const octaves = [0, 0.2, 0.4, 0.6, 0.8].map((at) => Math.round(pitchIn(samples, at + 0.07, at + 0.17) / 220));
    expect(octaves).toEqual([1, 2, 4, 2, 4]);
    expect(peak(between(start(model, score, false).record(1), RATE, 0.7, 1))).toBeLessThan(0.0001);
  });

  test('with no tune, an effect is as it was, in all its voices', () => {
    const effect = compose({ voices: ['organ A4 -', 'organ E5 -'] });
    const [plain, after] = [start(model), start(model, BAND, false)];
    after.record(1);
    for (const { machine } of [plain, after]) machine.play(effect);
    expect(difference(plain.record(0.5), after.record(0.5))).toBe(0);
  });
});

describe('an effect during a tune', () => {
  const HOLD = ' -'.repeat(9);
  const CHORD = { step: 200, voices: [`organ A4${HOLD}`, `organ D3${HOLD}`, `organ C5${HOLD}`] };
  const EFFECT = compose({ step: 220, voices: ['organ B5 -', 'organ F#4 -'] });

  function withEffect(model: ModelId, score: TuneScore, effect = EFFECT) {
    const { machine, record } = start(model, score);
    const before = record(0.5);
    machine.play(effect);
    return Float32Array.from([...before, ...record(1)]);
  }

  test("takes the YM2149's third voice, and only that one, and gives it back", () => {
    const samples = withEffect('st', CHORD);
    const heard = (from: number) =>
      [440, 146.8, 523.3, 984, 370].map((hertz) => strength(samples, hertz, from, from + 0.2) > 0.03);
    expect(heard(0.2)).toEqual([true, true, true, false, false]);
    expect(heard(0.6)).toEqual([true, true, false, true, false]);
    expect(heard(1)).toEqual([true, true, true, false, false]);
  });

  test('leaves the other two voices exactly as they were', () => {
    const twoVoices = start('st', { ...BAND, voices: BAND.voices.slice(0, 2) }).record(1.5);
    const alone = start('st');
    alone.machine.play(compose({ step: 220, voices: ['organ B5 -'] }));
    const effect = Float32Array.from([...new Float32Array(RATE / 2), ...alone.record(1)]);
    const during = withEffect('st', BAND).map((sample, at) => sample - effect[at]);
    expect(difference(between(during, RATE, 0.55, 0.94), between(twoVoices, RATE, 0.55, 0.94))).toBeLessThan(1e-6);
  });

  test('is heard even if it was written for another channel', () => {
    const samples = withEffect('st', CHORD, compose({ step: 220, voices: ['. .', '. .', 'organ B5 -'] }));
    expect(strength(samples, 984, 0.6, 0.8)).toBeGreaterThan(0.03);
  });

  test('has the whole speaker', () => {
    const alone = start('pc');
    alone.machine.play(EFFECT);
    const during = between(withEffect('pc', BAND), RATE, 0.55, 0.93);
    expect(pitch(during, RATE)).toBeCloseTo(988, -1);
    expect(difference(during, between(alone.record(1), RATE, 0.05, 0.43))).toBeLessThan(1e-6);
  });

  test.each(['st', 'pc'] as const)('costs the tune no time on the %s', (model) => {
    const [broken, whole] = [withEffect(model, BAND), start(model, BAND).record(1.5)];
    expect(difference(broken, whole)).toBeGreaterThan(0.05);
    expect(difference(between(broken, RATE, 1.01, 1.5), between(whole, RATE, 1.01, 1.5))).toBeLessThan(1e-6);
  });

  test('gives the voice back at once if it is stopped', () => {
    const { machine, record } = start('st', CHORD);
    machine.play(EFFECT);
    record(0.1);
    machine.sound!.stop();
    expect(strength(record(0.2), 523.3, 0, 0.2)).toBeGreaterThan(0.03);
  });
});

test('a tune of a day starts anywhere, with nothing synthesised before', () => {
  const sections = { a: { voices: ['organ A4' + ' -'.repeat(59)] }, last: { voices: ['organ A5'] } };
  const tune = composeTune({ step: 1000, sections, order: 'a '.repeat(24 * 60) + 'last' });
  const recorder = new SoundRecorder(RATE);
  recorder.playTune(tune, 'ym2149', true, 86_400.5);
  const samples = recorder.record(1);
  expect(tune.seconds).toBe(86_401);
  expect([pitchIn(samples, 0.1, 0.4), pitchIn(samples, 0.6, 0.9)].map((hertz) => Math.round(hertz / 440))).toEqual([
    2, 1,
  ]);
});

test('a change of machine keeps the place, and a new program ends the tune', () => {
  const { machine, record } = start('st', { step: 400, voices: ['organ A3 A4'], speaker: 'A5 A6' });
  expect(pitchIn(record(0.4), 0.1, 0.3)).toBeCloseTo(220, -1);
  machine.setModel('cga');
  machine.run(() => ({ draw() {} }));
  expect(pitchIn(record(0.4), 0.1, 0.3)).toBeCloseTo(1760, -1);
  machine.run(() => ({ draw() {} }));
  expect(peak(record(0.2))).toBe(0);
});

test('music asks for no ticks, and an output that knows no tunes is left alone', () => {
  const sound = { play: vi.fn(), stop: vi.fn(), setVolume: vi.fn() };
  const machine = new Machine({ sound });
  machine.music.play(composeTune(BAND));
  machine.setModel('pc');
  expect(machine.ticksUntilNeeded()).toBe(Infinity);
  machine.music.stop();
  expect(Object.values(sound).flatMap(({ mock }) => mock.calls)).toEqual([]);
});

test('the speaker fills a long note and a rest from the other voices', () => {
  const samples = start('pc', { step: 200, voices: ['A5 - - - .', 'A3 . A1 . .', '. E4 . . E4'] }).record(1);
  const heard = [0, 0.2, 0.4, 0.8].map((at) => Math.round(pitchIn(samples, at + 0.02, at + 0.12) / 110));
  expect(heard).toEqual([8, 8, 2, 3]);
});

test('a figure repeats, and follows the chords', () => {
  const notesOf = (score: TuneScore) => composeTune(score).passages[0].voices;
  expect(notesOf({ bar: 2, chords: 'C/E Am, G7', voices: ['_1 _5', '* *1'] })).toEqual(
    notesOf({ voices: ['E2 G2 A2 D3', 'C4+E4+G4 C4 C4+E4+A4 B3'] }),
  );
});

test.each([
  [{ voices: ['C4 D4 E4', 'C3 D3'] }, 'Voice 2: 2 steps do not fit the longest line, of 3.'],
  [{ bar: 2, voices: ['C4 D4 | E4'] }, 'Voice 1: Bar 2 has 1 steps, not 2.'],
  [{ voices: ['C4'], speaker: ' ' }, 'Speaker: The line is empty.'],
  [{ voices: [5] }, 'A line is a string'],
  [{ voices: 'C4' }, '"voices" is a list of one to three'],
  [{ voices: ['C4'], step: Infinity }, 'A step is a length'],
  [{ voices: ['C4'], bar: 1.5 }, 'A bar is a whole number'],
  [{ voices: ['_1'], chords: 'C' }, 'They need "bar"'],
  [{ voices: ['_1'], bar: 1, chords: 'Cx' }, '"Cx" is not a chord'],
  [{ sections: { a: { voices: ['H4'] } }, order: 'a' }, 'Section a: Voice 1: "H4" is not a note'],
  [{ sections: { a: { voices: ['C4'] } }, order: 'a b' }, 'There is no section "b". Choose a.'],
  [{ sections: { a: { voices: ['C4'] } }, order: 'a |' }, '"order" names the sections'],
  [{ sections: { a: { voices: ['C4'] } } }, '"order" names the sections'],
])('%j is refused', (score, message) => {
  expect(() => composeTune(score as TuneScore)).toThrow(message);
});

test('a score or a sound is not taken for a tune', () => {
  for (const wrong of [BAND, compose({ voices: ['C4'] }), undefined])
    expect(() => new Machine().music.play(wrong as never)).toThrow('A tune comes from composeTune.');
});
