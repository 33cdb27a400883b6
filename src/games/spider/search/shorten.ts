import { KING } from 'lowrez-patience/cards';
import type { Shift } from '../moves.ts';
import { COLUMNS, continuesSeries, goesOn, movesWith, type SpiderPosition } from '../position.ts';

/** A move between columns, or undefined for a deal. */
export type Step = Shift | undefined;

/** Pieces are the 104 cards, each with a number of its own, and then the foot of each column. */
const FEET = 104;
const PIECES = FEET + COLUMNS;
const NONE = 255;
/** A board is what lies under each piece, what lies on it, whether it is face down, and how many cards are dealt. */
const [UNDER, OVER, DOWN, DEALT] = [0, PIECES, 2 * PIECES, 3 * PIECES];
/** How many later moves an edit may upset before it is given up. */
const MOST_UPSETS = 8;

/** A piece and where it goes. Unlike a `Shift`, it keeps its meaning when earlier moves change. Undefined deals. */
type Placing = { readonly piece: number; readonly onto: number } | undefined;
type Board = Uint8Array;

/** Plays placings on boards. */
class Model {
  readonly start: Board = new Uint8Array(DEALT + 1).fill(NONE, 0, DOWN);
  private readonly cards: number[];
  private readonly firstOfStock: number;

  constructor(private readonly position: SpiderPosition) {
    this.cards = [...position.columns.flat(), ...position.stock];
    let piece = 0;
    for (const [column, cards] of position.columns.entries()) {
      for (let place = 0; place < cards.length; place++, piece++) {
        this.lay(this.start, piece, place === 0 ? FEET + column : piece - 1);
        this.start[DOWN + piece] = place < position.faceDown[column] ? 1 : 0;
      }
    }
    this.firstOfStock = piece;
  }

  private lay(board: Board, piece: number, onto: number): void {
    board[UNDER + piece] = onto;
    board[OVER + onto] = piece;
  }

  private lift(board: Board, piece: number): void {
    const under = board[UNDER + piece];
    board[OVER + under] = board[UNDER + piece] = NONE;
    board[DOWN + under] = 0;
  }

  private topOf(board: Board, piece: number): number {
    let top = piece;
    while (board[OVER + top] !== NONE) top = board[OVER + top];
    return top;
  }

  private removeSeries(board: Board, top: number): void {
    let piece = top;
    for (let length = 1; length < KING; length++) {
      const under = board[UNDER + piece];
      if (under >= FEET || board[DOWN + under] || !continuesSeries(this.cards[piece], this.cards[under])) return;
      piece = under;
    }
    this.lift(board, piece);
    // Marked, so that nothing moves them or goes on them.
    for (; piece !== NONE; piece = board[OVER + piece]) board[DOWN + piece] = 1;
  }

  private canLift(board: Board, piece: number): boolean {
    if (board[DOWN + piece] || board[UNDER + piece] === NONE) return false;
    for (let under = piece, over; (over = board[OVER + under]) !== NONE; under = over) {
      if (!movesWith(this.position.variant, this.cards[over], this.cards[under])) return false;
    }
    return true;
  }

  private takes(board: Board, onto: number, piece: number): boolean {
    if (board[OVER + onto] !== NONE || board[DOWN + onto]) return false;
    return (
      onto >= FEET ||
      (board[UNDER + onto] !== NONE && goesOn(this.position.variant, this.cards[piece], this.cards[onto]))
    );
  }

  /** The placing itself, or the like of it if its place is taken, or undefined if the piece cannot move. */
  mend(board: Board, placing: NonNullable<Placing>): Placing {
    const { piece, onto } = placing;
    if (!this.canLift(board, piece)) return undefined;
    if (this.takes(board, onto, piece)) return placing;
    let other: Placing;
    for (let foot = FEET; foot < PIECES; foot++) {
      const top = this.topOf(board, foot);
      if (!this.takes(board, top, piece)) continue;
      if (this.cards[top] === this.cards[onto]) return { piece, onto: top };
      other = { piece, onto: top };
    }
    return other;
  }

  canDeal(board: Board): boolean {
    const heights = this.columnsOf(board).map((pieces) => pieces.length);
    return !heights.includes(0) || heights.reduce((sum, height) => sum + height) < COLUMNS;
  }

  play(board: Board, placing: Placing): void {
    if (placing) {
      this.lift(board, placing.piece);
      this.lay(board, placing.piece, placing.onto);
      return this.removeSeries(board, this.topOf(board, placing.piece));
    }
    for (let foot = FEET; foot < PIECES; foot++) {
      const piece = this.firstOfStock + board[DEALT]++;
      this.lay(board, piece, this.topOf(board, foot));
      this.removeSeries(board, piece);
    }
  }

  columnsOf(board: Board): number[][] {
    const columns: number[][] = [];
    for (let foot = FEET; foot < PIECES; foot++) {
      const pieces: number[] = [];
      for (let piece = board[OVER + foot]; piece !== NONE; piece = board[OVER + piece]) pieces.push(piece);
      columns.push(pieces);
    }
    return columns;
  }

  /** The same for boards that differ only in the order of their columns, or in which copy of a card is where. */
  keyOf(board: Board): string {
    const names = this.columnsOf(board).map((pieces) => pieces.map((piece) => this.cards[piece]).join());
    return names.sort().join('|');
  }

  placingOf(board: Board, { from, to, count }: Shift): Placing {
    const columns = this.columnsOf(board);
    return { piece: columns[from][columns[from].length - count], onto: columns[to].at(-1) ?? FEET + to };
  }

  shiftOf(board: Board, { piece, onto }: NonNullable<Placing>): Shift {
    const columns = this.columnsOf(board);
    const from = columns.findIndex((pieces) => pieces.includes(piece));
    const to = onto >= FEET ? onto - FEET : columns.findIndex((pieces) => pieces.includes(onto));
    return { from, to, count: columns[from].length - columns[from].indexOf(piece) };
  }
}

/** Plays what it can of `placings`. Returns what it played, if that reaches the goal. */
function replay(model: Model, start: Board, placings: readonly Placing[], goal: string): Placing[] | undefined {
  const board = start.slice();
  const played: Placing[] = [];
  let upsets = 0;
  for (const placing of placings) {
    if (placing && board[UNDER + placing.piece] === placing.onto) continue;
    if (!placing && !model.canDeal(board)) return undefined;
    const mended = placing && model.mend(board, placing);
    if (mended !== placing && ++upsets > MOST_UPSETS) return undefined;
    if (placing && !mended) continue;
    model.play(board, mended);
    played.push(mended);
  }
  return model.keyOf(board) === goal ? played : undefined;
}

/** The rest of a line without its first move, and with that move going straight to where its piece goes next. */
function editsOf([first, ...later]: readonly Placing[]): Placing[][] {
  if (!first) return [];
  const next = later.findIndex((placing) => placing?.piece === first.piece);
  return next < 0 ? [later] : [later, [later[next], ...later.toSpliced(next, 1)]];
}

/** A line to the same end without the moves that it can do without. */
export function shorten(position: SpiderPosition, steps: readonly Step[]): Step[] {
  const model = new Model(position);
  let board = model.start.slice();
  let line = steps.map((step) => {
    const placing = step && model.placingOf(board, step);
    model.play(board, placing);
    return placing;
  });
  const goal = model.keyOf(board);
  for (let before = Infinity; line.length < before;) {
    before = line.length;
    board = model.start.slice();
    for (let index = 0; index < line.length;) {
      let shorter: Placing[] | undefined;
      for (const edit of editsOf(line.slice(index))) shorter ??= replay(model, board, edit, goal);
      if (shorter) line = [...line.slice(0, index), ...shorter];
      else model.play(board, line[index++]);
    }
  }
  board = model.start.slice();
  return line.map((placing) => {
    const step = placing && model.shiftOf(board, placing);
    model.play(board, placing);
    return step;
  });
}
