import type { Cancel } from '../../../emu/clock.ts';
import type { Machine } from '../../../emu/machine.ts';
import type { ClockFace } from '../../collection/view.ts';
import type { ClockState } from '../../table/saves.ts';
import type { GameTable } from '../../table/table.ts';

/** How much time a reload can give back. */
const SECONDS_BETWEEN_SAVES = 5;

/** Where time only breaks ties, a longer wait between two moves is an interruption, and counts as this much. */
const LONGEST_WAIT_SECONDS = 120;

/** Seconds are sums of fractions. */
const ROUNDING = 1e-6;

/** What the clock needs of the screen that it times. */
export interface Timed {
  readonly table: GameTable;
  /** A box is open over the game. */
  isCovered(): boolean;
  /** The view is between levels, or nobody can see the page. */
  isHeld(): boolean;
  store(state: ClockState): void;
  timeUp(): void;
}

/** Counts the seconds of play, in a game that has a time limit, or ranks or breaks ties by time. */
export class PlayClock implements ClockFace {
  /** Undefined until it has been started. */
  state?: ClockState;
  private stored?: ClockState;
  private cancelTimer?: Cancel;
  private stopListening?: Cancel;
  /** Time played that is not yet in `state`, and the machine's time up to which it has been added up. */
  private spare = 0;
  private countedUntil = 0;
  private lastMoveAt?: number;

  constructor(
    private readonly machine: Machine,
    private readonly timed: Timed,
  ) {}

  get seconds(): number {
    return this.state?.seconds ?? 0;
  }

  get secondsLeft(): number | undefined {
    const { state } = this;
    const { rules, position } = this.timed.table;
    const limit = rules.timeLimit?.(position);
    return state && limit && Math.max(0, Math.ceil(limit.seconds - (state.seconds - state.periodBegan)));
  }

  get isPaused(): boolean {
    return this.isTiming && this.timed.isCovered();
  }

  /** Such a clock is never on the screen, so it moves only with the moves and needs no timer. */
  private get isUnseen(): boolean {
    const { rules } = this.timed.table;
    return !rules.timeLimit && !rules.ranksByTime;
  }

  /** Without a time limit it waits for the first move. */
  private get isTiming(): boolean {
    const { rules, position, log, status } = this.timed.table;
    const isWanted = rules.timeLimit?.(position) !== undefined || (rules.ranksByTime === true && log.length > 0);
    return this.state !== undefined && isWanted && status === 'playing';
  }

  start(state: ClockState | undefined): void {
    const { rules, log } = this.timed.table;
    this.stop();
    // A game that was begun with no clock has no time to be ranked by.
    const isTimed = !this.isUnseen || (rules.breaksTiesByTime && (state || log.length === 0));
    this.state = this.stored = isTimed ? (state ?? { seconds: 0, period: -1, periodBegan: 0 }) : undefined;
    this.spare = 0;
    this.lastMoveAt = log.length > 0 ? this.machine.seconds : undefined;
    if (this.isUnseen) return;
    // Inputs open and close boxes, so the time between two of them was all played or all paused.
    this.stopListening = this.machine.listen({ input: () => this.count() });
    this.moved();
  }

  /** Call it after each move, before the game is saved. */
  moved(): void {
    if (this.isUnseen) return this.countWait();
    const { state } = this;
    const { rules, position } = this.timed.table;
    const period = rules.timeLimit?.(position)?.period;
    if (state && period !== undefined && period !== state.period) {
      this.state = { ...state, period, periodBegan: state.seconds };
      this.spare = 0;
    }
    if (this.isTiming && !this.cancelTimer) this.wait();
  }

  stop(): void {
    this.cancelTimer?.();
    this.stopListening?.();
    this.cancelTimer = undefined;
  }

  private countWait(): void {
    const { state, machine } = this;
    this.spare += Math.min(LONGEST_WAIT_SECONDS, machine.seconds - (this.lastMoveAt ?? machine.seconds));
    this.lastMoveAt = machine.seconds;
    const whole = Math.floor(this.spare + ROUNDING);
    this.spare -= whole;
    this.state = state && { ...state, seconds: state.seconds + whole };
  }

  private wait(): void {
    this.countedUntil = this.machine.seconds;
    this.cancelTimer = this.machine.after(this.isRunning() ? 1 - this.spare : 1, () => this.tick());
  }

  private isRunning(): boolean {
    return this.isTiming && !this.timed.isCovered() && !this.timed.isHeld();
  }

  private count(): void {
    const { seconds } = this.machine;
    if (this.isRunning()) this.spare += seconds - this.countedUntil;
    this.countedUntil = seconds;
  }

  private tick(): void {
    const { timed, state } = this;
    this.cancelTimer = undefined;
    this.count();
    if (!state || !this.isTiming) return;
    const whole = Math.floor(this.spare + ROUNDING);
    const now = whole > 0 ? { ...state, seconds: state.seconds + whole } : state;
    this.spare -= whole;
    this.state = now;
    this.wait();
    const isRunning = this.isRunning();
    if (isRunning && this.secondsLeft === 0) return timed.timeUp();
    const unsaved = now.seconds - (this.stored?.seconds ?? 0);
    if (unsaved < (isRunning ? SECONDS_BETWEEN_SAVES : 1)) return;
    this.stored = now;
    timed.store(now);
  }
}
