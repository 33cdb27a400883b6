import type { SoundChip } from '../sound/sound.ts';
import { LOAN_FADE_SECONDS, TuneStream } from '../sound/tune-stream.ts';
import type { Tune } from '../sound/tune.ts';
import type { HowlerCore } from './howler.ts';

const PIECE_SECONDS = 0.25;
/** The page may be busy for this long before a gap is heard. */
const AHEAD_SECONDS = 2;
/** The context's clock is a little behind the sound that it is making. */
const LEAD_SECONDS = 0.02;
const FADE_SECONDS = 0.005;

export interface Cue {
  readonly tune: Tune;
  readonly loops: boolean;
  chip: SoundChip;
  /** Seconds since the tune began, loops included. */
  place: number;
}

/**
 * Streams a tune into howler's master gain. A Howl cannot be started on a given sample, so the pieces are queued on
 * howler's context instead. They come from a timer, and so need no animation frame, worker or address.
 */
export class TunePlayer {
  readonly chip: SoundChip;
  private readonly context: AudioContext;
  private readonly stream: TuneStream;
  private readonly parts: ChannelSplitterNode;
  private readonly lent: GainNode;
  private readonly output: GainNode;
  private readonly from: number;
  private readonly queued = new Set<AudioBufferSourceNode>();
  private isStopped = false;
  /** On the context's clock, in samples. */
  private queuedUntil = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    { ctx: context, masterGain }: HowlerCore['Howler'],
    { tune, chip, loops, place }: Cue,
    volume: number,
    private readonly onEnd: () => void,
  ) {
    this.chip = chip;
    this.context = context;
    this.from = place;
    this.stream = new TuneStream(tune, chip, loops, context.sampleRate, place);
    this.parts = new ChannelSplitterNode(context, { numberOfOutputs: 2 });
    this.lent = new GainNode(context);
    this.output = new GainNode(context, { gain: volume });
    this.parts.connect(this.output, 0);
    this.parts.connect(this.lent, 1).connect(this.output).connect(masterGain);
    // Two pieces, since a tune often starts with a new screen that is slow to draw.
    this.queuePiece();
    this.keepAhead();
  }

  setVolume(volume: number): void {
    this.output.gain.setTargetAtTime(volume, this.context.currentTime, FADE_SECONDS);
  }

  /** Silences the voice that an effect takes, for this long from now. */
  lend(seconds: number): void {
    const now = this.context.currentTime;
    const { gain } = this.lent;
    gain.cancelScheduledValues(now);
    if (seconds > 0) gain.setTargetAtTime(0, now, LOAN_FADE_SECONDS);
    gain.setTargetAtTime(1, now + seconds, LOAN_FADE_SECONDS);
  }

  /** Returns the place that had been reached. */
  stop(): number {
    clearTimeout(this.timer);
    this.setVolume(0);
    this.isStopped = true;
    for (const source of this.queued) source.stop(this.context.currentTime + 12 * FADE_SECONDS);
    this.release();
    return Math.max(this.from, this.stream.seconds - Math.max(0, this.secondsQueued));
  }

  private get secondsQueued(): number {
    return this.queuedUntil / this.context.sampleRate - this.context.currentTime;
  }

  private release(): void {
    if (this.isStopped && this.queued.size === 0) this.output.disconnect();
  }

  /** One piece a task, so that input and frames get their turn. */
  private keepAhead(): void {
    const { stream } = this;
    if (!stream.hasEnded && this.secondsQueued < AHEAD_SECONDS) this.queuePiece();
    const wait = this.secondsQueued - (stream.hasEnded ? 0 : AHEAD_SECONDS);
    const isOver = stream.hasEnded && wait <= 0;
    // A context that the system has interrupted stands still, and is not asked again at once.
    const least = stream.hasEnded || wait > 0 ? PIECE_SECONDS / 5 : 0;
    this.timer = setTimeout(isOver ? this.onEnd : () => this.keepAhead(), 1000 * Math.max(least, wait));
  }

  private queuePiece(): void {
    const { context } = this;
    const { sampleRate } = context;
    const length = Math.round(PIECE_SECONDS * sampleRate);
    const { kept, lent } = this.stream.next(length);
    const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 });
    buffer.copyToChannel(kept, 0);
    buffer.copyToChannel(lent, 1);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(this.parts);
    this.queued.add(source);
    source.addEventListener('ended', () => {
      source.disconnect();
      this.queued.delete(source);
      this.release();
    });
    // At the start, and if the queue has run dry.
    if (this.secondsQueued <= 0) {
      this.queuedUntil = Math.ceil((context.currentTime + (context.baseLatency || 0) + LEAD_SECONDS) * sampleRate);
    }
    source.start(this.queuedUntil / sampleRate);
    this.queuedUntil += length;
  }
}
