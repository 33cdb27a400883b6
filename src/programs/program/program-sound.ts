import type { Machine } from '../../../emu/machine.ts';
import type { Sound, SoundChip, SoundOutput } from '../../../emu/sound/sound.ts';
import type { Tune } from '../../../emu/sound/tune.ts';

/** A program's way to our machine's sound. Its music ends with it, even a tune that it was still fetching. */
export class ProgramSound implements SoundOutput {
  private state: 'running' | 'finished' | 'closed' = 'running';
  private loop?: Tune;

  constructor(private readonly machine: Machine) {}

  play(sound: Sound, chip: SoundChip): void {
    this.machine.sound?.play(sound, chip);
  }

  stop(): void {
    this.machine.sound?.stop();
  }

  setVolume(volume: number): void {
    this.machine.sound?.setVolume(volume);
  }

  playTune(tune: Tune, _chip: SoundChip, loop: boolean): void {
    if (this.state === 'closed' || (this.state === 'finished' && loop)) return;
    this.loop = loop ? tune : undefined;
    this.machine.music.play(tune, { loop });
  }

  stopTune(): void {
    this.loop = undefined;
    if (this.state !== 'closed') this.machine.music.stop();
  }

  /** Starts its loop again, if another screen has had the sound meanwhile. */
  resume(): void {
    const { music } = this.machine;
    if (this.loop && music.tune !== this.loop) music.play(this.loop);
  }

  /** A tune that plays once, such as a fanfare, may still be heard to its end. */
  finish(): void {
    if (this.loop) this.stopTune();
    this.state = 'finished';
  }

  close(): void {
    this.stop();
    this.stopTune();
    this.state = 'closed';
  }
}
