import type { Sound, SoundChip, SoundOutput } from '../sound/sound.ts';
import type { Tune } from '../sound/tune.ts';
import { clamp } from '../video/geometry.ts';
import { loadHowler } from './howler.ts';
import type { Playback, Wishes } from './playback.ts';

/** Keeps what a machine asks to hear, and fetches the code that plays it. Where audio is blocked or absent, it does nothing. */
export class WebAudio implements SoundOutput {
  private readonly wishes: Wishes = { volume: 1 };
  private unlocked = false;
  private loading = false;
  private closed = false;
  private playback?: Playback;

  /** Call on every click, key or touch, and at the start if the browser may allow sound without one. */
  unlock(): void {
    this.unlocked = !this.closed && typeof AudioContext !== 'undefined';
    this.wake(true);
  }

  play(sound: Sound, chip: SoundChip): void {
    if (!this.unlocked || this.wishes.volume === 0) return;
    this.wishes.effect = { sound, chip, askedAt: performance.now() };
    this.wake(false);
  }

  stop(): void {
    this.wishes.effect = undefined;
    this.playback?.stopEffect();
  }

  playTune(tune: Tune, chip: SoundChip, loops: boolean): void {
    this.wishes.music = { tune, chip, loops, place: 0, waitingSince: performance.now() };
    this.wake(true);
  }

  stopTune(): void {
    this.wishes.music = undefined;
    this.playback?.review();
  }

  moveTune(chip: SoundChip): void {
    if (!this.wishes.music) return;
    this.wishes.music.chip = chip;
    this.wake(false);
  }

  setVolume(volume: number): void {
    this.wishes.volume = clamp(volume, 0, 1) || 0;
    this.playback?.review();
    if (this.wishes.music) this.wake(true);
  }

  /** Frees the sounds, and the context too if no other machine uses it. */
  close(): void {
    this.closed = true;
    this.unlocked = false;
    this.playback?.close();
    this.playback = undefined;
  }

  private wake(claimsMusic: boolean): void {
    if (!this.unlocked || this.wishes.volume === 0) return;
    if (this.playback) this.playback.wake(claimsMusic);
    else if (!this.loading) void this.load();
  }

  private async load(): Promise<void> {
    this.loading = true;
    // If the network is down, the next gesture tries again.
    const loaded = await Promise.all([loadHowler(), import('./playback.ts')]).catch(() => undefined);
    this.loading = false;
    if (!loaded || this.closed) return;
    this.playback = new loaded[1].Playback(loaded[0], this.wishes);
    this.wake(true);
  }
}
