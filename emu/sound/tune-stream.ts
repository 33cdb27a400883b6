import { DOSOUND_HERTZ } from './dosound.ts';
import { momentOf, playOnYm2149, speakerDivisor } from './sequencer.ts';
import type { SoundChip } from './sound.ts';
import { Speaker } from './speaker.ts';
import { Ym2149Output } from './synthesise.ts';
import type { Tune } from './tune.ts';
import { TAIL_SECONDS, Waveform } from './waveform.ts';

/** The voice that an effect borrows fades out and in with this time constant, since a cut would click. */
export const LOAN_FADE_SECONDS = 0.002;

/** A tune's samples are the sum of two parts, so that an effect can silence one with nothing synthesised again. */
export interface TuneSamples {
  /** The YM2149's first two voices. */
  readonly kept: Float32Array<ArrayBuffer>;
  /** Its third, or the speaker. */
  readonly lent: Float32Array<ArrayBuffer>;
}

/** Synthesises a tune piece by piece. The chip runs on through every join, and through the loop. */
export class TuneStream {
  private readonly kept: Waveform;
  private readonly lent: Waveform;
  private readonly playTick: () => void;
  private readonly firstTick: number;
  private ticks = 0;
  private samples = 0;

  /** `from` is in seconds since the tune began, loops included. */
  constructor(
    private readonly tune: Tune,
    chip: SoundChip,
    private readonly loops: boolean,
    private readonly sampleRate: number,
    from = 0,
  ) {
    this.firstTick = Math.round(from * DOSOUND_HERTZ);
    const [kept, lent] = [(this.kept = new Waveform(0, sampleRate)), (this.lent = new Waveform(0, sampleRate))];
    const output = chip === 'ym2149' ? new Ym2149Output([kept, kept, lent]) : new Speaker(lent, sampleRate);
    this.playTick = () => {
      const moment = momentOf(tune, this.firstTick + this.ticks++, loops);
      if (output instanceof Speaker) return output.play(speakerDivisor(moment), 1 / DOSOUND_HERTZ);
      playOnYm2149(moment, (register, value) => output.chip.write(register, value), this.ticks === 1);
      output.runToTick(this.ticks);
    };
  }

  /** The place of the next sample in the tune. */
  get seconds(): number {
    return this.firstTick / DOSOUND_HERTZ + this.samples / this.sampleRate;
  }

  /** True once all that is left is silence. */
  get hasEnded(): boolean {
    return !this.loops && this.seconds > this.tune.seconds + TAIL_SECONDS;
  }

  next(count: number): TuneSamples {
    const { kept, lent } = this;
    kept.reserve(count);
    lent.reserve(count);
    this.samples += count;
    while (this.ticks * this.sampleRate < this.samples * DOSOUND_HERTZ) this.playTick();
    return { kept: kept.take(count), lent: lent.take(count) };
  }
}
