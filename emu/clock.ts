/** Both tick rates divide this, so time stays a whole number when the model changes. */
const UNITS_PER_SECOND = 300;

export type Cancel = () => void;

interface Timer {
  readonly due: number;
  readonly ring: () => void;
}

/** The machine's time, which moves only by ticks, and its timers. */
export class Clock {
  /** Ticks since power-on. */
  ticks = 0;
  private units = 0;
  private timers: Timer[] = [];

  constructor(public ticksPerSecond: number) {}

  get seconds(): number {
    return this.units / UNITS_PER_SECOND;
  }

  /** Rings on the first later tick that is at least this far away. Waiting costs the host nothing. */
  after(seconds: number, ring: () => void): Cancel {
    const timer = { due: this.units + Math.max(1, Math.round(seconds * UNITS_PER_SECOND)), ring };
    this.timers = [...this.timers, timer].sort((first, second) => first.due - second.due);
    return () => {
      this.timers = this.timers.filter((other) => other !== timer);
    };
  }

  cancelAll(): void {
    this.timers = [];
  }

  ticksToNextTimer(): number {
    if (this.timers.length === 0) return Infinity;
    return Math.max(1, Math.ceil((this.timers[0].due - this.units) / (UNITS_PER_SECOND / this.ticksPerSecond)));
  }

  /** Moves on by no more than `ticksToNextTimer`, and says whether a timer rang. */
  advance(ticks: number): boolean {
    this.ticks += ticks;
    this.units += ticks * (UNITS_PER_SECOND / this.ticksPerSecond);
    let rang = false;
    while (this.timers.length > 0 && this.timers[0].due <= this.units) {
      rang = true;
      this.timers.shift()?.ring();
    }
    return rang;
  }
}
