import { STOCK, type CardHost } from 'lowrez-patience/cards';
import type { Motion, Move } from 'lowrez-patience/toolkit';
import { parseShift, SHIFT_PATTERN } from '../moves.ts';
import { COLUMNS, shiftedColumns, type SpiderPosition } from '../position.ts';
import type { Turning } from './layout.ts';
import { SOUNDS } from './sounds.ts';

const TURN_SECONDS = 0.16;

/** The cards have arrived, and nothing has left or been turned. */
function onArrival(before: SpiderPosition, move: Move): SpiderPosition {
  const { columns, stock } = before;
  if (move !== STOCK) return { ...before, columns: shiftedColumns(columns, parseShift(move)) };
  return { ...before, columns: columns.map((cards, index) => [...cards, stock[index]]), stock: stock.slice(COLUMNS) };
}

/** Shows a move in the order that the rules tell it: the cards arrive, a finished series leaves, exposed cards turn. */
export class Animation {
  turning?: Turning;
  private staged?: SpiderPosition;
  private turn?: Motion;
  private latest: SpiderPosition;
  /** The position before, if the table has just gone one move forward from it. */
  private step?: { readonly before: SpiderPosition; readonly move: Move };

  constructor(private readonly host: CardHost<SpiderPosition>) {
    this.latest = host.table.position;
  }

  get shown(): SpiderPosition {
    return this.staged ?? this.host.table.position;
  }

  get before(): SpiderPosition | undefined {
    return this.step?.before;
  }

  moved(): void {
    const { position, log } = this.host.table;
    const [before, move = ''] = [this.latest, log.at(-1)];
    const isStep = position.movesMade === before.movesMade + 1 && (move === STOCK || SHIFT_PATTERN.test(move));
    this.stop();
    this.latest = position;
    this.step = isStep ? { before, move } : undefined;
  }

  stop(): void {
    this.turn?.stop();
    this.staged = this.turning = undefined;
  }

  run(done: () => void): void {
    const { host, step } = this;
    if (!step) return host.rearrange(done);
    const after = host.table.position;
    const { faceDown, series } = step.before;
    const turn = (): void =>
      this.turnCards(
        [...faceDown.keys()].filter((at) => after.faceDown[at] < faceDown[at]),
        done,
      );
    const leave = (): void => {
      host.stage.machine.play(SOUNDS.series());
      this.staged = { ...after, faceDown };
      host.rearrange(turn);
    };
    this.staged = onArrival(step.before, step.move);
    host.rearrange(after.series.length > series.length ? leave : turn);
  }

  private turnCards(columns: readonly number[], done: () => void): void {
    const { stage, table } = this.host;
    this.staged = undefined;
    // The tune of a series is still ringing.
    if (columns.length > 0 && table.position.series.length === this.before?.series.length)
      stage.machine.play(SOUNDS.turn());
    const seconds = columns.length === 0 || stage.preferences().reducedMotion ? 0 : TURN_SECONDS;
    const turn = (this.turn = stage.motions.start(seconds, done));
    this.turning = { columns, way: () => turn.elapsed / TURN_SECONDS };
    this.host.rearrange();
  }
}
