import type { Machine } from '../../emu/machine.ts';

/** Something moving on the screen, timed by the machine's ticks. */
export interface Motion {
  /** Seconds since it began. Infinite once it has ended. */
  readonly elapsed: number;
  /** Ends it without calling its `done`. */
  stop(): void;
}

interface Running {
  readonly end: number;
  readonly done?: () => void;
  /** Runs on every tick, and once more at the end. */
  readonly step?: (motion: Motion) => void;
  readonly motion: Motion;
}

/** The motions under way. */
export class Motions {
  private running: Running[] = [];

  constructor(private readonly machine: Machine) {}

  get active(): boolean {
    return this.running.length > 0;
  }

  start(seconds: number, done?: () => void, step?: (motion: Motion) => void): Motion {
    const { machine } = this;
    const began = machine.seconds;
    const isRunning = (): boolean => this.running.includes(entry);
    const motion: Motion = {
      get elapsed() {
        // One tick ahead, so that the very next frame already shows a change.
        return isRunning() && seconds > 0 ? machine.seconds - began + 1 / machine.model.ticksPerSecond : Infinity;
      },
      stop: () => {
        this.running = this.running.filter((other) => other !== entry);
      },
    };
    const entry: Running = { end: began + seconds, done, step, motion };
    this.running.push(entry);
    step?.(motion);
    machine.invalidate();
    return motion;
  }

  tick(): void {
    for (const entry of this.running.slice()) {
      if (this.machine.seconds >= entry.end) this.finish(entry);
      else entry.step?.(entry.motion);
    }
  }

  /** Finishes every motion at once, and any that their callbacks start, while `wanted` returns true. */
  finishAll(wanted: () => boolean): void {
    while (this.active && wanted()) this.finish(this.running[0]);
  }

  stopAll(): void {
    this.running = [];
  }

  private finish(entry: Running): void {
    if (!this.running.includes(entry)) return;
    entry.motion.stop();
    entry.step?.(entry.motion);
    entry.done?.();
  }
}
