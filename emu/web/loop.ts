import type { Machine } from '../machine.ts';
import type { Frame } from '../video/frame.ts';

/** After a stall or a hidden tab, an animation skips no more than this and then goes on. */
const LONGEST_CATCH_UP_SECONDS = 0.5;

/** The browser's timers, which a test can replace. */
export interface Scheduler {
  now(): number;
  requestFrame(callback: (time: number) => void): void;
  setTimer(callback: () => void, milliseconds: number): () => void;
}

const BROWSER_SCHEDULER: Scheduler = {
  now: () => performance.now(),
  requestFrame: (callback) => void requestAnimationFrame(callback),
  setTimer(callback, milliseconds) {
    const timer = setTimeout(callback, milliseconds);
    return () => clearTimeout(timer);
  },
};

export interface LoopListener {
  /** Called in an animation frame, and only with a picture that differs from the last. */
  show(frame: Frame): void;
  /** The machine has run, whether or not its picture changed. */
  ran(): void;
}

function samePicture(first: Frame, second: Frame | undefined): boolean {
  if (first === second) return true;
  if (!second || first.upright !== second.upright) return false;
  const [a, b] = [first, second].map(({ pixels }) => new Uint32Array(pixels.buffer));
  for (let word = 0; word < a.length; word++) if (a[word] !== b[word]) return false;
  return JSON.stringify(first.rasters ?? first.palette) === JSON.stringify(second.rasters ?? second.palette);
}

/** Turns real time into the machine's fixed ticks. It asks for no animation frame while nothing changes. */
export class Loop {
  /** The real time up to which the machine has been run. */
  private ranUntil: number;
  private shown?: Frame;
  private frameIsComing = false;
  private reviewIsComing = false;
  private wasAnimating = false;
  private stopped = false;
  private cancelTimer?: () => void;
  private waiters: (() => void)[] = [];
  private readonly stopListening: () => void;

  constructor(
    private readonly machine: Machine,
    private readonly listener: LoopListener,
    private readonly scheduler: Scheduler = BROWSER_SCHEDULER,
  ) {
    this.ranUntil = scheduler.now();
    this.stopListening = machine.listen({ changed: () => this.reviewSoon() });
    this.reviewSoon();
  }

  /** Runs the ticks that are due. Call it before acting on the machine from outside. */
  catchUp(now: number = this.scheduler.now()): void {
    const { machine } = this;
    // However quick a double click is, a tick parts its halves. That is how a program tells it from a script's clicks.
    const due = Math.max(Number(machine.isNewlyDelayed), Math.floor((now - this.ranUntil) / this.tickMilliseconds));
    // A sleeping machine runs only to its timer, so that what the timer starts is seen from its beginning.
    const most = machine.isAnimating
      ? Math.ceil(LONGEST_CATCH_UP_SECONDS * machine.model.ticksPerSecond)
      : machine.ticksUntilNeeded();
    this.ranUntil = due > most ? now : this.ranUntil + due * this.tickMilliseconds;
    machine.advance(Math.min(due, most));
  }

  /** Settles when the animations have ended and the frame has been shown. */
  idle(): Promise<void> {
    return new Promise((resolve) => {
      if (this.stopped) return resolve();
      this.waiters.push(resolve);
      this.reviewSoon();
    });
  }

  stop(): void {
    this.stopped = true;
    this.stopListening();
    this.cancelTimer?.();
    for (const resolve of this.waiters.splice(0)) resolve();
  }

  private get tickMilliseconds(): number {
    return 1000 / this.machine.model.ticksPerSecond;
  }

  private reviewSoon(): void {
    if (this.reviewIsComing || this.frameIsComing) return;
    this.reviewIsComing = true;
    queueMicrotask(() => {
      this.reviewIsComing = false;
      this.review();
    });
  }

  /** Chooses between an animation frame and sleep. */
  private review(): void {
    const { machine, scheduler } = this;
    if (this.frameIsComing || this.stopped) return;
    this.cancelTimer?.();
    // Nothing shows during a delay in settling, so whoever awaits `idle` is spared the real time.
    if (this.waiters.length > 0) while (!machine.isSettled && !machine.isBusy) machine.advance(1);
    if (machine.isAnimating || !samePicture(machine.frame(), this.shown)) {
      this.frameIsComing = true;
      return scheduler.requestFrame((time) => this.runFrame(time));
    }
    this.wasAnimating = false;
    this.listener.ran();
    if (machine.isSettled) for (const resolve of this.waiters.splice(0)) resolve();
    const ticks = machine.ticksUntilNeeded();
    if (ticks === Infinity) return;
    const wake = (): void => {
      this.catchUp();
      this.reviewSoon();
    };
    this.cancelTimer = scheduler.setTimer(
      wake,
      Math.ceil(this.ranUntil + ticks * this.tickMilliseconds - scheduler.now()),
    );
  }

  private runFrame(time: number): void {
    const { machine } = this;
    if (this.stopped) return;
    try {
      // Starting half a tick out of step keeps a display of the machine's own rate at one tick a frame.
      if (machine.isAnimating && !this.wasAnimating) this.ranUntil = time - this.tickMilliseconds / 2;
      this.wasAnimating = machine.isAnimating;
      this.catchUp(time);
      const frame = machine.frame();
      if (!samePicture(frame, this.shown)) this.listener.show(frame);
      this.shown = frame;
      if (machine.isAnimating) this.listener.ran();
    } finally {
      this.frameIsComing = false;
    }
    this.review();
  }
}
