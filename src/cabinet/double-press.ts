import type { Machine } from '../../emu/machine.ts';
import type { Point } from '../../emu/video/geometry.ts';

/** Presses that are closer together than this are one run. */
export const GAP_SECONDS = 0.6;
/** Repeated presses are ignored for this long at most after the screen changes. */
const LONGEST_RUN_SECONDS = 2;
/** A press this soon after the pointer woke the cabinet was aimed at the screen before. */
const WAKING_SECONDS = 0.3;
/** How far apart, in pixels, the two taps of a double tap may land. */
const SAME_PLACE = 12;

/** A button of the panel, or the place of a click or a touch. */
export type Press = 'a' | 'start' | Point;

const isSame = (first: Press, second: Press): boolean =>
  typeof first === 'string' || typeof second === 'string'
    ? first === second
    : Math.hypot(first.x - second.x, first.y - second.y) <= SAME_PLACE;

/** Finds the presses that were meant for the screen before, so that they spend no credit and sign no score. */
export class DoublePress {
  private latest?: { readonly press: Press; readonly at: number };
  private guardedUntil = -Infinity;
  private rolledAt = -Infinity;

  constructor(private readonly machine: Machine) {}

  screenChanged(): void {
    this.guardedUntil = this.machine.seconds + LONGEST_RUN_SECONDS;
  }

  wokenByPointer(): void {
    this.rolledAt = this.machine.seconds;
  }

  /** The visitor has shown, by steering for example, that they have seen the screen. */
  end(): void {
    this.guardedUntil = this.rolledAt = -Infinity;
    this.latest = undefined;
  }

  /** Notes a press, and returns true if it only continues a run that began on the screen before. */
  isRepeat(press: Press): boolean {
    const { latest } = this;
    const at = this.machine.seconds;
    const repeats = latest !== undefined && isSame(latest.press, press) && at - latest.at < GAP_SECONDS;
    const isRepeat = (repeats && at < this.guardedUntil) || at - this.rolledAt < WAKING_SECONDS;
    if (!isRepeat) this.end();
    this.rolledAt = -Infinity;
    this.latest = { press, at };
    return isRepeat;
  }
}
