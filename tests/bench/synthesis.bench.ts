import { synthesise } from '../../emu/sound/synthesise.ts';
import { TuneStream } from '../../emu/sound/tune-stream.ts';
import { composeTune } from '../../emu/sound/tune.ts';
import { encodeWav } from '../../emu/sound/wav.ts';
import { music } from '../../src/games/molecule/music.ts';
import { SOUNDS } from '../../src/ui/sounds.ts';
import { median, range, report, timed } from './measure.ts';

const [EFFECT_RATE, TUNE_RATE] = [32_000, 48_000];
const PIECE = TUNE_RATE / 4;

const milliseconds = (action: () => unknown) => 1000 * timed(action).seconds;
const phrase = ['reed E5 - G5 C6 - G5 E5 D5 ', 'C3 - G2 - C3 - G2 - ', 'K H C4+E4+G4 H S H C4+E4+G4 H '];
const lasting = (minutes: number) => ({ step: 150, voices: phrase.map((voice) => voice.repeat(50 * minutes)) });

for (const chip of ['ym2149', 'speaker'] as const) {
  const runs = range(1, 9).map(() =>
    milliseconds(() => encodeWav(synthesise(SOUNDS.deal, chip, EFFECT_RATE), EFFECT_RATE)),
  );
  report(`deal on the ${chip}, to WAV`, `${median(runs).toFixed(1)} ms, and ${runs[0].toFixed(1)} ms the first time`);

  const stream = new TuneStream(music.table!(), chip, true, TUNE_RATE);
  const pieces = range(1, 400).map(() => milliseconds(() => stream.next(PIECE)));
  report(
    `a quarter of a second of Molecule's music on the ${chip}`,
    `${median(pieces).toFixed(2)} ms, ${Math.max(...pieces).toFixed(1)} ms at worst, ${pieces[0].toFixed(1)} ms the first time`,
  );
}

for (const minutes of [1, 10, 60]) {
  const score = lasting(minutes);
  const tune = composeTune(score);
  const composing = median(range(1, 3).map(() => milliseconds(() => composeTune(score))));
  const starts = range(1, 9).map(() => milliseconds(() => new TuneStream(tune, 'ym2149', true, TUNE_RATE).next(PIECE)));
  report(
    `a tune of ${minutes} minutes, with every note written out`,
    `first piece in ${median(starts).toFixed(2)} ms; composed beforehand in ${composing.toFixed(1)} ms`,
  );
}
