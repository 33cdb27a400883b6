import { BIOS_TICK_HERTZ, TIMER_HERTZ } from './chips.ts';
import { checkLength, SoundError, type SpeakerStep } from './sound.ts';
import { Voice, Waveform } from './waveform.ts';

/** The speaker has no volume control. At this swing it is about as loud as a tune on the YM2149. */
const SWING = 0.12;

function checkStep({ divisor, ticks }: SpeakerStep, place: number): void {
  if ((divisor & 0xffff) !== divisor) {
    throw new SoundError(`Speaker step ${place + 1}: a divisor is a whole number from 0 to 65535, not ${divisor}.`);
  }
  if (!Number.isInteger(ticks) || ticks < 1) {
    throw new SoundError(`Speaker step ${place + 1}: a length is a whole number of ticks from 1 up, not ${ticks}.`);
  }
}

/** The PC's timer in square-wave mode. As in the real one, a new divisor takes effect at the next edge. */
export function renderSpeaker(steps: readonly SpeakerStep[], sampleRate: number): Float32Array {
  steps.forEach(checkStep);
  const seconds = steps.reduce((sum, { ticks }) => sum + ticks, 0) / BIOS_TICK_HERTZ;
  checkLength(seconds);
  const waveform = new Waveform(seconds, sampleRate);
  const voice = new Voice(waveform);
  let [time, end, halfPeriod, wave] = [0, 0, 0, 0.5];

  for (const { divisor, ticks } of [...steps, { divisor: 0, ticks: 1 }]) {
    end += ticks / BIOS_TICK_HERTZ;
    // Programs set a tiny divisor for a rest, because nobody hears it.
    const audible = divisor > 0 && TIMER_HERTZ / divisor < sampleRate / 2;
    if (audible) halfPeriod = divisor / TIMER_HERTZ / 2;
    voice.wake(time);
    for (; time < end && (audible || !voice.silent); time += halfPeriod) {
      wave = -wave;
      voice.edge(time, wave, audible ? SWING : 0);
    }
    time = Math.max(time, end);
  }
  return waveform.finish();
}
