import { synthesise } from '../../emu/sound/synthesise.ts';
import { encodeWav } from '../../emu/sound/wav.ts';
import { SOUNDS } from '../../src/ui/sounds.ts';
import { median, range, report, timed } from './measure.ts';

const RATE = 32_000;

for (const name of ['variationsTitle', 'xvnTitle', 'deal'] as const) {
  for (const chip of ['ym2149', 'speaker'] as const) {
    const runs = range(1, 9).map(
      () => 1000 * timed(() => encodeWav(synthesise(SOUNDS[name], chip, RATE), RATE)).seconds,
    );
    report(
      `${name} on the ${chip}, to WAV`,
      `${median(runs).toFixed(1)} ms, and ${runs[0].toFixed(1)} ms the first time`,
    );
  }
}
