import { DOSOUND_HERTZ, runDosound, type Timeline } from './dosound.ts';
import { SoundError, type Sound, type SoundChip } from './sound.ts';
import { renderSpeaker } from './speaker.ts';
import { Voice, Waveform } from './waveform.ts';
import { CHANNELS, CYCLES_PER_SECOND, REGISTER } from './chips.ts';
import { Ym2149 } from './ym2149.ts';

const CYCLES_PER_TICK = CYCLES_PER_SECOND / DOSOUND_HERTZ;
/** Of one channel at full volume, so that three together stay within ±1. */
const SWING = 0.3;
const SAMPLE_RATES = { least: 8000, most: 192_000 };

/** A script may stop and leave an envelope to die away, as the system bell does. */
function cyclesHeard({ writes, ticks }: Timeline): number {
  const chip = new Ym2149();
  let now = 0;
  for (const { tick, register, value } of writes) {
    chip.advance((tick - now) * CYCLES_PER_TICK);
    chip.write(register, value);
    now = tick;
  }
  return Math.max(ticks * CYCLES_PER_TICK, now * CYCLES_PER_TICK + chip.ringsFor);
}

/**
 * The chip's output is never negative, so on the real one every change of volume thumps. Here each wave is centred
 * on zero instead, unless the changes of level are the sound: a repeating envelope, or a channel that is always high.
 */
function follow(chip: Ym2149, channel: number, voice: Voice, seconds: number): void {
  const high = chip.isHigh(channel) ? 1 : 0;
  const duty = chip.duty(channel);
  const amplitude = SWING * chip.level(channel);
  if (duty === 1 || (chip.usesEnvelope(channel) && chip.envelopeRepeats)) voice.jump(seconds, high, amplitude);
  else voice.edge(seconds, high - duty, amplitude);
}

/** Runs a chip, and writes each of its channels into a waveform. */
export class Ym2149Output {
  readonly chip = new Ym2149();
  private readonly voices: Voice[];
  private readonly waits = new Float64Array(CHANNELS.length);
  private now = 0;

  constructor(waveforms: readonly Waveform[]) {
    this.voices = waveforms.map((waveform) => new Voice(waveform));
  }

  /** Skips from one change of output to the next. */
  runToTick(tick: number): void {
    const { chip, voices, waits } = this;
    const end = Math.round(tick * CYCLES_PER_TICK);
    let { now } = this;
    if (now >= end) return;
    for (const channel of CHANNELS) {
      voices[channel].wake(now / CYCLES_PER_SECOND);
      if (chip.duty(channel) === 1) follow(chip, channel, voices[channel], now / CYCLES_PER_SECOND);
      waits[channel] = chip.steadyFor(channel);
    }
    while (now < end) {
      const cycles = Math.min(end - now, waits[0], waits[1], waits[2]);
      chip.advance(cycles);
      now += cycles;
      for (let channel = 0; channel < waits.length; channel++) {
        waits[channel] -= cycles;
        if (waits[channel] > 0) continue;
        follow(chip, channel, voices[channel], now / CYCLES_PER_SECOND);
        waits[channel] = chip.steadyFor(channel);
      }
    }
    this.now = now;
  }
}

function renderYm2149(timeline: Timeline, sampleRate: number): Float32Array {
  const length = cyclesHeard(timeline);
  const waveform = new Waveform(length / CYCLES_PER_SECOND, sampleRate);
  const output = new Ym2149Output(CHANNELS.map(() => waveform));
  for (const { tick, register, value } of timeline.writes) {
    output.runToTick(tick);
    output.chip.write(register, value);
  }
  output.runToTick(length / CYCLES_PER_TICK);
  for (const channel of CHANNELS) output.chip.write(REGISTER.volume + channel, 0);
  output.runToTick(length / CYCLES_PER_TICK + 2);
  return waveform.finish();
}

export function checkSampleRate(sampleRate: number): void {
  const { least, most } = SAMPLE_RATES;
  if (!(sampleRate >= least && sampleRate <= most)) {
    throw new SoundError(`A sample rate is from ${least} to ${most} Hz, not ${sampleRate}.`);
  }
}

/** Mono samples between −1 and 1, which begin and end in silence. */
export function synthesise(sound: Sound, chip: SoundChip, sampleRate: number): Float32Array {
  checkSampleRate(sampleRate);
  return chip === 'ym2149'
    ? renderYm2149(runDosound(sound.ym2149), sampleRate)
    : renderSpeaker(sound.speaker, sampleRate);
}
