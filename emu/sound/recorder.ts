import { inOneVoice } from './one-voice.ts';
import { SoundError, type Sound, type SoundChip, type SoundOutput } from './sound.ts';
import { checkSampleRate, synthesise } from './synthesise.ts';
import { LOAN_FADE_SECONDS, TuneStream } from './tune-stream.ts';
import type { Tune } from './tune.ts';
import { TAIL_SECONDS } from './waveform.ts';

/** A machine's sound as samples, mixed as a browser mixes it: for tests, and for writing a tune to a file. */
export class SoundRecorder implements SoundOutput {
  private volume = 1;
  private music?: { readonly tune: Tune; readonly loops: boolean; readonly stream: TuneStream };
  /** It is synthesised when it begins, in one voice if a tune is playing by then. */
  private asked?: { readonly sound: Sound; readonly chip: SoundChip };
  /** What is left of the effect. */
  private effect: Float32Array = new Float32Array(0);
  private lentLevel = 1;

  constructor(readonly sampleRate: number = 32_000) {
    checkSampleRate(sampleRate);
  }

  play(sound: Sound, chip: SoundChip): void {
    this.asked = { sound, chip };
  }

  stop(): void {
    this.asked = undefined;
    this.effect = new Float32Array(0);
  }

  setVolume(volume: number): void {
    this.volume = volume;
  }

  playTune(tune: Tune, chip: SoundChip, loops: boolean, from = 0): void {
    this.music = { tune, loops, stream: new TuneStream(tune, chip, loops, this.sampleRate, from) };
    this.effect = new Float32Array(0);
    this.lentLevel = 1;
  }

  stopTune(): void {
    this.music = undefined;
  }

  moveTune(chip: SoundChip): void {
    const { music } = this;
    if (music) this.playTune(music.tune, chip, music.loops, music.stream.seconds);
  }

  /** Lets time pass for the sound alone, and gives its mono samples, between −1 and 1. */
  record(seconds: number): Float32Array {
    if (!(seconds >= 0 && seconds < Infinity)) throw new SoundError(`A recording cannot last ${seconds} seconds.`);
    const { asked, sampleRate } = this;
    if (this.music?.stream.hasEnded) this.stopTune();
    if (asked) this.effect = synthesise(this.music ? inOneVoice(asked.sound) : asked.sound, asked.chip, sampleRate);
    this.asked = undefined;
    const { effect } = this;
    const samples = new Float32Array(Math.round(seconds * sampleRate));
    const parts = this.music?.stream.next(samples.length);
    const givenBackAt = effect.length - Math.round(TAIL_SECONDS * sampleRate);
    const fade = 1 - Math.exp(-1 / (LOAN_FADE_SECONDS * sampleRate));
    for (let at = 0; at < samples.length; at++) {
      this.lentLevel += (Number(at >= givenBackAt) - this.lentLevel) * fade;
      const music = parts ? parts.kept[at] + this.lentLevel * parts.lent[at] : 0;
      samples[at] = this.volume * (at < effect.length ? music + effect[at] : music);
    }
    this.effect = effect.subarray(samples.length);
    return samples;
  }
}
