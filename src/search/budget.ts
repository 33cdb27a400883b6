/** The most that one search may allocate. Past it, the answer is `unknown`. */
const MEMORY_CAP_BYTES = 256 * 1024 * 1024;

export interface Limits {
  /** Units of work, each about a microsecond on a desktop core. The same work gives the same answer everywhere. */
  readonly work?: number;
  /** Asked now and then, so that a host can impose a deadline. */
  readonly timeIsUp?: () => boolean;
  readonly memoryBytes?: number;
}

const WORK_BETWEEN_CLOCK_CHECKS = 2048;

/** Counts a search's work and says when to stop. */
export class Budget {
  readonly memoryBytes: number;
  spent = 0;
  exhausted = false;
  private nextCheck = 0;

  constructor(private readonly limits: Limits = {}) {
    this.memoryBytes = Math.min(limits.memoryBytes ?? Infinity, MEMORY_CAP_BYTES);
  }

  /** Returns false once the search must stop. */
  spend(work: number): boolean {
    this.spent += work;
    return this.spent < this.nextCheck || this.check();
  }

  private check(): boolean {
    const allowed = this.limits.work ?? Infinity;
    this.exhausted ||= this.spent >= allowed || (this.limits.timeIsUp?.() ?? false);
    this.nextCheck = this.exhausted ? 0 : Math.min(allowed, this.spent + WORK_BETWEEN_CLOCK_CHECKS);
    return !this.exhausted;
  }
}

/** What a search can say when it ends, or when its budget does. */
export type Verdict = 'winnable' | 'unwinnable' | 'unknown';
