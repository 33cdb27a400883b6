import type { Cancel } from '../clock.ts';

/**
 * Work that a program has done outside the machine, such as a search in a worker. In real time its answer may come
 * on any tick, so a recording notes which, and a replay holds the answer back until then.
 */
export class Answers {
  private asked = 0;
  private readonly held = new Map<number, () => void>();

  constructor(private readonly holds: boolean) {}

  /** `deliver` does the work and gives the program its answer. Requests are numbered from 1. */
  request(deliver: () => void): Cancel {
    const number = ++this.asked;
    if (this.holds) this.held.set(number, deliver);
    else deliver();
    return () => void this.held.delete(number);
  }

  release(number: number): void {
    const deliver = this.held.get(number);
    if (!deliver) {
      const waiting = [...this.held.keys()].join(', ') || 'none';
      throw new Error(`The program is not waiting for answer ${number}. It is waiting for: ${waiting}.`);
    }
    this.held.delete(number);
    deliver();
  }

  releaseAll(): void {
    for (const number of this.held.keys()) this.release(number);
  }
}
