import type { SoundChip, SoundOutput } from './sound.ts';
import type { Tune } from './tune.ts';

/** A machine's music. The host keeps its time, so it needs no ticks. */
export class MusicPlayer {
  /** The tune that was last started, until it is stopped. */
  tune?: Tune;
  loops = false;
  private chip: SoundChip = 'ym2149';

  constructor(private readonly output?: SoundOutput) {}

  /** Starts from the beginning, in place of any other tune. */
  play(tune: Tune, { loop = true } = {}): void {
    if (!tune?.passages) throw new TypeError('A tune comes from composeTune.');
    this.tune = tune;
    this.loops = loop;
    this.output?.playTune?.(tune, this.chip, loop);
  }

  stop(): void {
    if (this.tune) this.output?.stopTune?.();
    this.tune = undefined;
    this.loops = false;
  }

  /** For the machine, when its hardware is swapped. */
  moveTo(chip: SoundChip): void {
    if (this.tune && chip !== this.chip) this.output?.moveTune?.(chip);
    this.chip = chip;
  }
}
