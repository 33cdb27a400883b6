/** Where things lie on Quinzaine's table. */
import { clamp, rect, type Point, type Rect, type Size } from '../../../../emu/video/geometry.ts';
import { CARD_SIZES, type CardSize } from '../../../cards/screen/deck.ts';
import { foldedAreas, ROOMY_STRIP, STRIP, type Lane } from '../../../cards/screen/folds.ts';
import { isUpright } from '../../../ui/theme.ts';
import type { Move } from '../../../table/rules.ts';
import { COLUMN_NAMES, parseXvnMove, type Direction } from '../moves.ts';
import { areNeighbours, type Column } from '../rules.ts';

const COLUMNS = 15;
const WINDOW_SIZE = { width: 144, height: 31 };
/** Upright, this many columns are in the upper bank. */
const UPPER_BANK = 8;
const BANK_GAP = 4;
const UPRIGHT_BUTTON_PITCH = 56;
const WIDEST_STRIP = 13;
/** A column spreads only as far as leaves this much of its lane for the lines on the felt. */
const SPARE = 33;
const SPARE_FOR_GOAL = 60;
/** The table states the goal for this many moves. */
export const MOVES_WITH_GOAL = 10;

/** True for a card between its two neighbours in a run, which can be read from them. */
const isInsideRun = (column: Column, depth: number): boolean =>
  depth > 0 &&
  areNeighbours(column[depth - 1], column[depth]) &&
  column[depth + 1] - column[depth] === column[depth] - column[depth - 1];

/** What a column is spread for: so many cards, and so many lines to spare below them. */
interface Fit {
  readonly length: number;
  readonly spare: number;
}

/** As it was before the latest moves from that column, so that it stays still under the pointer. */
function fitOf({ length }: Column, column: number, line: readonly Move[], hasGoalBelow: boolean): Fit {
  const before = line.findLastIndex((move) => move[0] !== COLUMN_NAMES[column]) + 1;
  return {
    length: line.slice(before).reduce((sum, move) => sum + parseXvnMove(move).count, length),
    spare: hasGoalBelow && before < MOVES_WITH_GOAL ? SPARE_FOR_GOAL : SPARE,
  };
}

/** The part of each card that shows. A short column spreads, and a tall one folds the insides of its runs first. */
export function cardAreas(
  column: Column,
  lane: Lane,
  size: CardSize = 'small',
  fit = fitOf(column, 0, [], false),
): Rect[] {
  const { width, height } = CARD_SIZES[size];
  const fitted = (most: number, spare: number): number =>
    Math.min(most, Math.floor((lane.bottom - lane.top - height - spare) / (fit.length - 1)));
  const strip = Math.max(fitted(ROOMY_STRIP, 0), fitted(WIDEST_STRIP, fit.spare));
  if (strip >= STRIP)
    return column.map((_, depth) =>
      rect(lane.x, lane.top + depth * strip, width, depth < column.length - 1 ? strip : height),
    );
  const folding = [...column.keys()].filter((depth) => isInsideRun(column, depth));
  return foldedAreas(column.length, folding, lane, size);
}

/** How much of the room goes to the upper bank: half, unless one bank needs more. */
function upperShare(lengths: readonly number[], room: number): number {
  const [upper, lower] = [lengths.slice(0, UPPER_BANK), lengths.slice(UPPER_BANK)].map(
    (bank) => (Math.max(1, ...bank) - 1) * STRIP + CARD_SIZES.compact.height,
  );
  const half = room >> 1;
  if (upper > half && lower > half) return Math.round((room * upper) / (upper + lower));
  return clamp(half, Math.min(upper, room - lower), Math.max(upper, room - lower));
}

const LANES_FOR_BUTTONS = 4;

/**
 * The series flank the XVN window, above one bank of columns. Upright they stand in a row above it, and the columns
 * make two banks of larger cards.
 */
export class Geometry {
  readonly window: Rect;
  readonly columnsTop: number;
  readonly isUpright: boolean;
  readonly cardSize: CardSize;
  readonly card: Size;
  readonly pitch: number;
  /** Where the first bank ends. */
  readonly upperBottom: number;
  readonly fits: readonly Fit[];
  private readonly lengths: readonly number[];
  private readonly left: number;

  /** The columns end above `bottom`. `line` is the moves that stand. */
  constructor(
    readonly bounds: Rect,
    columns: readonly Column[] = [],
    readonly bottom: number = bounds.y + bounds.height,
    line: readonly Move[] = [],
  ) {
    this.isUpright = isUpright(bounds);
    this.fits = columns.map((cards, column) => fitOf(cards, column, line, !this.isUpright));
    this.lengths = this.fits.map(({ length }) => length);
    this.cardSize = this.isUpright ? 'compact' : 'small';
    this.card = CARD_SIZES[this.cardSize];
    const across = this.isUpright ? UPPER_BANK : COLUMNS;
    this.pitch = Math.floor(bounds.width / across);
    this.left = bounds.x + ((bounds.width - (across - 1) * this.pitch - this.card.width) >> 1);
    this.window = this.isUpright
      ? rect(bounds.x, bounds.y + this.card.height + 3, bounds.width, WINDOW_SIZE.height)
      : { ...WINDOW_SIZE, x: bounds.x + ((bounds.width - WINDOW_SIZE.width) >> 1), y: bounds.y };
    const top = (this.columnsTop = this.window.y + this.window.height + 2);
    this.upperBottom = this.isUpright ? top + upperShare(this.lengths, bottom - top - BANK_GAP) : bottom;
  }

  /** All that lies under the series and the window. */
  get columnsArea(): Rect {
    const { bounds, columnsTop } = this;
    return { ...bounds, y: columnsTop, height: bounds.y + bounds.height - columnsTop };
  }

  lane(column: number): Lane {
    const { left, pitch, upperBottom, bottom } = this;
    if (!this.isUpright || column < UPPER_BANK) {
      return { x: left + column * pitch, top: this.columnsTop, bottom: upperBottom };
    }
    // Half a step along, so that no two columns have the same x, by which a sliding finger tells them apart.
    return { x: left + (pitch >> 1) + (column - UPPER_BANK) * pitch, top: upperBottom + BANK_GAP, bottom };
  }

  columnAt({ x, y }: Point): number {
    const isLower = this.isUpright && y >= this.upperBottom + BANK_GAP / 2;
    const [first, last] = isLower ? [UPPER_BANK, COLUMNS - 1] : [0, (this.isUpright ? UPPER_BANK : COLUMNS) - 1];
    return clamp(first + Math.floor((x - this.lane(first).x) / this.pitch), first, last);
  }

  emptyColumnArea(column: number): Rect {
    const { x, top } = this.lane(column);
    return { ...this.card, x, y: top };
  }

  seriesArea(direction: Direction, suit: number): Rect {
    const first = direction === 'up' ? 0 : (this.isUpright ? UPPER_BANK : COLUMNS) - 4;
    return { ...this.card, x: this.lane(first + suit).x, y: this.bounds.y + (this.isUpright ? 1 : 2) };
  }

  /** One of a row of buttons at the foot, in the middle unless a column is in the way. Upright, at the window's end. */
  buttonArea(index: number, count: number, height: number): Rect {
    const { window, bounds, lengths } = this;
    if (this.isUpright) {
      const x = window.x + window.width - (count - index) * UPRIGHT_BUTTON_PITCH;
      return rect(x + 2, window.y, UPRIGHT_BUTTON_PITCH - 3, window.height);
    }
    const top = bounds.y + bounds.height - 14 - height;
    /** A column of this many cards ends above the buttons. */
    const clearHeight = 1 + Math.floor((top - this.columnsTop - this.card.height) / WIDEST_STRIP);
    const heights = lengths
      .slice(LANES_FOR_BUTTONS - 1)
      .map((_, first) => Math.max(clearHeight, ...lengths.slice(first, first + LANES_FOR_BUTTONS)));
    const middle = (heights.length - 1) >> 1;
    const lowest = Math.min(...heights);
    const first = heights[middle] === lowest ? middle : heights.indexOf(lowest);
    const pitch = (LANES_FOR_BUTTONS * this.pitch) / count;
    return rect(this.lane(first).x + index * pitch, top, pitch - 2, height);
  }
}
