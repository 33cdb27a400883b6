import type { Cancel } from '../../../emu/clock.ts';
import type { Machine } from '../../../emu/machine.ts';
import type { ClockFace } from '../../collection/view.ts';
import type { ClockState } from '../../table/saves.ts';
import type { GameTable } from '../../table/table.ts';

/** How much time a reload can give back. */
const SECONDS_BETWEEN_SAVES = 5;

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

/** Counts the seconds of play, in a game that has a time limit or ranks by time. */
export class PlayClock implements ClockFace {
  /** Undefined until it has been started. */
  state?: ClockState;
  private stored?: ClockState;
  private cancelTimer?: Cancel;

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

  /** Without a time limit it waits for the first move. */
  private get isTiming(): boolean {
    const { rules, position, log, status } = this.timed.table;
    const isWanted = rules.timeLimit?.(position) !== undefined || (rules.ranksByTime === true && log.length > 0);
    return this.state !== undefined && isWanted && status === 'playing';
  }

  start(state: ClockState | undefined): void {
    const { rules } = this.timed.table;
    this.stop();
    if (!rules.timeLimit && !rules.ranksByTime) return;
    this.state = this.stored = state ?? { seconds: 0, period: -1, periodBegan: 0 };
    this.moved();
  }

  /** Call it after each move, before the game is saved. */
  moved(): void {
    const { state } = this;
    const { rules, position } = this.timed.table;
    const period = rules.timeLimit?.(position)?.period;
    if (state && period !== undefined && period !== state.period)
      this.state = { ...state, period, periodBegan: state.seconds };
    if (this.isTiming) this.cancelTimer ??= this.machine.after(1, () => this.tick());
  }

  stop(): void {
    this.cancelTimer?.();
    this.cancelTimer = undefined;
  }

  private tick(): void {
    const { timed, state } = this;
    this.stop();
    if (!state || !this.isTiming) return;
    const isRunning = !timed.isCovered() && !timed.isHeld();
    const now = isRunning ? { ...state, seconds: state.seconds + 1 } : state;
    this.state = now;
    this.moved();
    if (isRunning && this.secondsLeft === 0) return timed.timeUp();
    if (now === this.stored || (isRunning && now.seconds % SECONDS_BETWEEN_SAVES > 0)) return;
    this.stored = now;
    timed.store(now);
  }
}
