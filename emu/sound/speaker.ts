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
export class Speaker {
  private readonly voice: Voice;
  private nextEdge = 0;
  private end = 0;
  private halfPeriod = 0;
  private wave = 0.5;

  constructor(
    waveform: Waveform,
    private readonly sampleRate: number,
  ) {
    this.voice = new Voice(waveform);
  }

  play(divisor: number, seconds: number): void {
    const { voice } = this;
    this.end += seconds;
    // Programs set a tiny divisor for a rest, because nobody hears it.
    const audible = divisor > 0 && TIMER_HERTZ / divisor < this.sampleRate / 2;
    if (audible) this.halfPeriod = divisor / TIMER_HERTZ / 2;
    voice.wake(this.nextEdge);
    for (; this.nextEdge < this.end && (audible || !voice.silent); this.nextEdge += this.halfPeriod) {
      this.wave = -this.wave;
      voice.edge(this.nextEdge, this.wave, audible ? SWING : 0);
    }
    this.nextEdge = Math.max(this.nextEdge, this.end);
  }
}

export function renderSpeaker(steps: readonly SpeakerStep[], sampleRate: number): Float32Array {
  steps.forEach(checkStep);
  const seconds = steps.reduce((sum, { ticks }) => sum + ticks, 0) / BIOS_TICK_HERTZ;
  checkLength(seconds);
  const waveform = new Waveform(seconds, sampleRate);
  const speaker = new Speaker(waveform, sampleRate);
  for (const { divisor, ticks } of [...steps, { divisor: 0, ticks: 1 }]) speaker.play(divisor, ticks / BIOS_TICK_HERTZ);
  return waveform.finish();
}
