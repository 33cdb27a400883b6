import type { Howl } from 'howler';
import type { Sound, SoundChip, SoundOutput } from '../sound/sound.ts';
import { clamp } from '../video/geometry.ts';
import { loadHowler, type HowlerCore } from './howler.ts';

const MOST_CLIPS = 24;
/** A sound that cannot start within this time no longer belongs to what is on the screen. */
const LATE_MILLISECONDS = 1000;
const FADE_MILLISECONDS = 15;
/** Counted from the end of the sound that is playing. */
const IDLE_MILLISECONDS = 1500;

interface Clip {
  readonly sound: Sound;
  readonly chip: SoundChip;
  howl?: Howl;
}

/** Every machine in a page plays through howler's one context. These hold it open, and these keep it awake. */
const users = new Set<WebAudio>();
const wakeful = new Set<WebAudio>();

/** Starting an audio context too early logs a warning, whereas an empty media element is refused quietly. */
function browserAllowsSound(): boolean {
  if (navigator.userActivation?.hasBeenActive ?? true) return true;
  const probe = new Audio();
  probe.play().catch(() => {});
  const allowed = !probe.paused;
  probe.pause();
  return allowed;
}

/** Plays sounds through howler. Where audio is blocked or absent, it does nothing. */
export class WebAudio implements SoundOutput {
  private unlocked = false;
  private loading = false;
  private closed = false;
  private core?: HowlerCore & typeof import('./sound-uri.ts');
  private volume = 1;
  /** The most recently played is last. */
  private clips: Clip[] = [];
  private wanted?: { readonly clip: Clip; readonly askedAt: number };
  private playing?: { readonly howl: Howl; readonly id: number };
  private idleTimer?: ReturnType<typeof setTimeout>;

  /** Call on every click, key or touch, and at the start if the browser may allow sound without one. */
  unlock(): void {
    this.unlocked = !this.closed && typeof AudioContext !== 'undefined';
    if (!this.unlocked || this.volume === 0) return;
    if (this.core) this.wake();
    else void this.load();
  }

  play(sound: Sound, chip: SoundChip): void {
    if (!this.unlocked || this.volume === 0) return;
    this.wanted = { clip: this.clipFor(sound, chip), askedAt: performance.now() };
    this.unlock();
  }

  stop(): void {
    this.wanted = undefined;
    if (!this.playing) return;
    const { howl, id } = this.playing;
    this.playing = undefined;
    // Cutting a wave short would click.
    if (howl.playing(id)) howl.once('fade', () => howl.stop(id), id).fade(howl.volume(), 0, FADE_MILLISECONDS, id);
    else howl.stop(id);
  }

  setVolume(volume: number): void {
    this.volume = clamp(volume, 0, 1) || 0;
    if (this.volume === 0) this.stop();
    else this.playing?.howl.volume(this.volume);
  }

  /** Frees the sounds, and the context too if no other machine uses it. */
  close(): void {
    this.closed = true;
    this.wanted = this.playing = undefined;
    this.unlocked = false;
    for (const { howl } of this.clips.splice(0)) howl?.unload();
    this.sleep();
    const howler = this.core?.Howler;
    if (!users.delete(this) || users.size > 0 || !howler?.ctx) return;
    howler.ctx.close().catch(() => {});
    Object.assign(howler, { ctx: null });
  }

  private async load(): Promise<void> {
    if (this.loading) return;
    this.loading = true;
    // If the network is down, the next gesture tries again.
    this.core = await Promise.all([loadHowler(), import('./sound-uri.ts')]).then(
      ([{ Howl, Howler }, { soundUri }]) => ({ Howl, Howler, soundUri }),
      () => undefined,
    );
    this.loading = false;
    this.wake();
  }

  private wake(): void {
    const howler = this.core?.Howler;
    if (this.closed || !howler?.usingWebAudio) return;
    if (!howler.ctx && browserAllowsSound()) howler.volume(1); // This makes the context.
    if (!howler.ctx) return;
    users.add(this);
    this.postponeSleep();
    howler.ctx.resume().then(
      () => this.startWanted(),
      () => {},
    );
  }

  private startWanted(): void {
    const { core, wanted } = this;
    if (!core || !wanted || performance.now() - wanted.askedAt > LATE_MILLISECONDS) return;
    const { clip } = wanted;
    // Playing before the clip is decoded would put it in howler's queue, from which nothing can be taken back.
    clip.howl ??= new core.Howl({
      src: [core.soundUri(clip.sound, clip.chip)],
      format: ['wav'],
      pool: 1,
      onload: () => this.startWanted(),
    });
    if (clip.howl.state() !== 'loaded') return;
    this.stop();
    clip.howl.volume(this.volume);
    this.playing = { howl: clip.howl, id: clip.howl.play() };
    this.postponeSleep();
  }

  /** A running context keeps the sound device, and a thread, awake. */
  private postponeSleep(): void {
    const delay = 1000 * (this.playing?.howl.duration() ?? 0) + IDLE_MILLISECONDS;
    clearTimeout(this.idleTimer);
    wakeful.add(this);
    this.idleTimer = setTimeout(() => this.sleep(), delay);
  }

  private sleep(): void {
    clearTimeout(this.idleTimer);
    if (wakeful.delete(this) && wakeful.size === 0) this.core?.Howler.ctx.suspend().catch(() => {});
  }

  private clipFor(sound: Sound, chip: SoundChip): Clip {
    const clip = this.clips.find((known) => known.sound === sound && known.chip === chip) ?? { sound, chip };
    this.clips = [...this.clips.filter((known) => known !== clip), clip];
    if (this.clips.length > MOST_CLIPS) this.clips.shift()?.howl?.unload();
    return clip;
  }
}
