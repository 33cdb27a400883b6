import type { Howl } from 'howler';
import { inOneVoice } from '../sound/one-voice.ts';
import type { Sound, SoundChip } from '../sound/sound.ts';
import { TAIL_SECONDS } from '../sound/waveform.ts';
import type { HowlerCore } from './howler.ts';
import { soundUri } from './sound-uri.ts';
import { TunePlayer, type Cue } from './tune-player.ts';

const MOST_CLIPS = 24;
/** A sound that cannot start within this time no longer belongs to what is on the screen. */
const LATE_MILLISECONDS = 1000;
const FADE_MILLISECONDS = 15;
/** Counted from the end of the sound that is playing. */
const IDLE_MILLISECONDS = 1500;

/** What a machine has asked to hear. */
export interface Wishes {
  volume: number;
  /** Until it starts. */
  effect?: { readonly sound: Sound; readonly chip: SoundChip; readonly askedAt: number };
  /** Until it ends. */
  music?: Cue & { waitingSince: number };
}

interface Clip {
  readonly sound: Sound;
  readonly chip: SoundChip;
  readonly howl: Howl;
}

/** Every machine in a page plays through howler's one context. These hold it open, and these keep it awake. */
const users = new Set<Playback>();
const wakeful = new Set<Playback>();
/** Of several machines with a tune, only the one that was last used is heard. */
const musician: { current?: Playback } = {};

/** Starting an audio context too early logs a warning, whereas an empty media element is refused quietly. */
function browserAllowsSound(): boolean {
  if (navigator.userActivation?.hasBeenActive ?? true) return true;
  const probe = new Audio();
  probe.play().catch(() => {});
  const allowed = !probe.paused;
  probe.pause();
  return allowed;
}

/** Plays one machine's effects and tunes through howler. */
export class Playback {
  /** The most recently played is last. */
  private clips: Clip[] = [];
  private effect?: { readonly howl: Howl; readonly id: number };
  private music?: { readonly cue: NonNullable<Wishes['music']>; readonly player: TunePlayer };
  private idleTimer?: ReturnType<typeof setTimeout>;
  private readonly life = new AbortController();

  constructor(
    private readonly core: HowlerCore,
    private readonly wishes: Wishes,
  ) {
    const onChange = (): void => (this.mayPlayMusic ? this.wake(false) : this.review());
    document.addEventListener('visibilitychange', onChange, { signal: this.life.signal });
  }

  /** Starts whatever is wished for. A browser may allow that only during a gesture. */
  wake(claimsMusic: boolean): void {
    const howler = this.core.Howler;
    if (!howler.usingWebAudio) return;
    if (!howler.ctx && browserAllowsSound()) howler.volume(1); // This makes the context.
    if (claimsMusic && this.wishes.music) musician.current = this;
    if (!howler.ctx) return;
    users.add(this);
    for (const user of users) user.review();
    this.postponeSleep();
    howler.ctx.resume().then(
      () => this.start(),
      () => {},
    );
  }

  /** Stops what is no longer wished for, and follows the volume. */
  review(): void {
    const { wishes, music } = this;
    if (wishes.volume === 0) {
      wishes.effect = undefined;
      this.stopEffect();
    }
    this.effect?.howl.volume(wishes.volume);
    if (!music) return;
    const { cue, player } = music;
    if (this.mayPlayMusic && cue === wishes.music && cue.chip === player.chip) return player.setVolume(wishes.volume);
    cue.place = player.stop();
    cue.waitingSince = performance.now();
    this.music = undefined;
    this.postponeSleep();
  }

  stopEffect(): void {
    if (!this.effect) return;
    const { howl, id } = this.effect;
    this.effect = undefined;
    this.music?.player.lend(0);
    // Cutting a wave short would click.
    if (howl.playing(id)) howl.once('fade', () => howl.stop(id), id).fade(howl.volume(), 0, FADE_MILLISECONDS, id);
    else howl.stop(id);
  }

  close(): void {
    const howler = this.core.Howler;
    this.life.abort();
    this.wishes.effect = this.wishes.music = this.effect = undefined;
    this.review();
    if (musician.current === this) musician.current = undefined;
    for (const { howl } of this.clips.splice(0)) howl.unload();
    const wasUser = users.delete(this);
    // The others keep the context awake while a tune fades, or its end would be heard when they next wake it.
    for (const user of users) user.postponeSleep();
    this.sleep();
    if (!wasUser || users.size > 0 || !howler.ctx) return;
    howler.ctx.close().catch(() => {});
    Object.assign(howler, { ctx: null });
  }

  private get mayPlayMusic(): boolean {
    const { music, volume } = this.wishes;
    return music !== undefined && volume > 0 && musician.current === this && !document.hidden;
  }

  private start(): void {
    if (!this.music && this.mayPlayMusic) this.startMusic();
    this.startEffect();
  }

  private startMusic(): void {
    const { wishes } = this;
    const cue = wishes.music!;
    // A loop waits for its listener. A tune that plays once belongs to its moment, and goes on unheard.
    const waited = performance.now() - cue.waitingSince;
    if (!cue.loops && waited > LATE_MILLISECONDS) cue.place += waited / 1000;
    const end = (): void => {
      if (wishes.music === cue) wishes.music = undefined;
      this.review();
    };
    if (!cue.loops && cue.place >= cue.tune.seconds) return end();
    this.stopEffect();
    this.music = { cue, player: new TunePlayer(this.core.Howler, cue, wishes.volume, end) };
    this.postponeSleep();
  }

  private startEffect(): void {
    const { wishes, music } = this;
    if (!wishes.effect || performance.now() - wishes.effect.askedAt > LATE_MILLISECONDS) return;
    const { sound, chip } = wishes.effect;
    const howl = this.howlFor(music && chip === 'ym2149' ? inOneVoice(sound) : sound, chip);
    // Playing before the clip is decoded would put it in howler's queue, from which nothing can be taken back.
    if (howl.state() !== 'loaded') return;
    wishes.effect = undefined;
    this.stopEffect();
    howl.volume(wishes.volume);
    this.effect = { howl, id: howl.play() };
    music?.player.lend(howl.duration() - TAIL_SECONDS);
    this.postponeSleep();
  }

  /** A running context keeps the sound device, and a thread, awake. */
  private postponeSleep(): void {
    const delay = 1000 * (this.effect?.howl.duration() ?? 0) + IDLE_MILLISECONDS;
    clearTimeout(this.idleTimer);
    wakeful.add(this);
    if (!this.music) this.idleTimer = setTimeout(() => this.sleep(), delay);
  }

  private sleep(): void {
    clearTimeout(this.idleTimer);
    if (wakeful.delete(this) && wakeful.size === 0) this.core.Howler.ctx.suspend().catch(() => {});
  }

  private howlFor(sound: Sound, chip: SoundChip): Howl {
    const onload = (): void => this.startEffect();
    const clip = this.clips.find((known) => known.sound === sound && known.chip === chip) ?? {
      sound,
      chip,
      howl: new this.core.Howl({ src: [soundUri(sound, chip)], format: ['wav'], pool: 1, onload }),
    };
    this.clips = [...this.clips.filter((known) => known !== clip), clip];
    if (this.clips.length > MOST_CLIPS) this.clips.shift()?.howl.unload();
    return clip.howl;
  }
}
