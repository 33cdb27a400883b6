/** Where things lie on Quinzaine's table. */
import { clamp, rect, type Point, type Rect } from '../../../../emu/video/geometry.ts';
import { CARD_SIZES } from '../../../cards/screen/deck.ts';
import { foldedAreas, ROOMY_STRIP, STRIP, type Lane } from '../../../cards/screen/folds.ts';
import { isUpright } from '../../../ui/theme.ts';
import type { Direction } from '../moves.ts';
import { areNeighbours, type Column } from '../rules.ts';

export const CARD = CARD_SIZES.small;
export { STRIP };
const COLUMNS = 15;
const WINDOW_SIZE = { width: 144, height: 31 };
/** Upright, this many columns are in the upper bank. */
const UPPER_BANK = 8;

/** True for a card between its two neighbours in a run, which can be read from them. */
const isInsideRun = (column: Column, depth: number): boolean =>
  depth > 0 &&
  areNeighbours(column[depth - 1], column[depth]) &&
  column[depth + 1] - column[depth] === column[depth] - column[depth - 1];

/** The part of each card that shows. The insides of runs fold first. */
export function cardAreas(column: Column, lane: Lane): Rect[] {
  const folding = [...column.keys()].filter((depth) => isInsideRun(column, depth));
  return foldedAreas(column.length, folding, lane, 'small');
}

const LANES_FOR_BUTTONS = 4;

/**
 * The series flank the XVN window, above one bank of columns. Upright they stand in a row above it, and the columns
 * make two banks.
 */
export class Geometry {
  readonly window: Rect;
  readonly columnsTop: number;
  private readonly isUpright: boolean;
  private readonly pitch: number;
  private readonly left: number;

  /** The columns end above `bottom`. */
  constructor(
    readonly bounds: Rect,
    readonly bottom: number = bounds.y + bounds.height,
  ) {
    this.isUpright = isUpright(bounds);
    const across = this.isUpright ? UPPER_BANK : COLUMNS;
    this.pitch = Math.floor(bounds.width / across);
    this.left = bounds.x + ((bounds.width - (across - 1) * this.pitch - CARD.width) >> 1);
    const x = this.isUpright ? this.left : bounds.x + ((bounds.width - WINDOW_SIZE.width) >> 1);
    this.window = { ...WINDOW_SIZE, x, y: bounds.y + (this.isUpright ? CARD.height + 4 : 0) };
    this.columnsTop = this.window.y + this.window.height + 2;
  }

  lane(column: number): Lane {
    const { left, pitch, columnsTop: top, bottom } = this;
    if (!this.isUpright) return { x: left + column * pitch, top, bottom };
    const middle = (top + bottom) >> 1;
    if (column < UPPER_BANK) return { x: left + column * pitch, top, bottom: middle - 2 };
    // Half a step along, so that no two columns have the same x, by which a sliding finger tells them apart.
    return { x: left + (pitch >> 1) + (column - UPPER_BANK) * pitch, top: middle + 2, bottom };
  }

  columnAt({ x, y }: Point): number {
    const isLower = this.isUpright && y >= this.lane(UPPER_BANK).top - 2;
    const [first, last] = isLower ? [UPPER_BANK, COLUMNS - 1] : [0, (this.isUpright ? UPPER_BANK : COLUMNS) - 1];
    const gap = (this.pitch - CARD.width) >> 1;
    return clamp(first + Math.floor((x + gap - this.lane(first).x) / this.pitch), first, last);
  }

  emptyColumnArea(column: number): Rect {
    const { x, top } = this.lane(column);
    return { ...CARD, x, y: top };
  }

  seriesArea(direction: Direction, suit: number): Rect {
    const first = direction === 'up' ? 0 : (this.isUpright ? UPPER_BANK : COLUMNS) - 4;
    return { ...CARD, x: this.lane(first + suit).x, y: this.bounds.y + 2 };
  }

  /** One of a row of buttons at the foot, in the middle unless a column is in the way. Upright, beside the window. */
  buttonArea(columns: readonly Column[], index: number, count: number): Rect {
    const { window, bounds } = this;
    const beside = window.x + window.width + 2;
    if (this.isUpright) return rect(beside, window.y + index * 16, bounds.x + bounds.width - beside - 2, 15);
    const top = bounds.y + bounds.height - 30;
    /** A column of this many cards ends above the buttons. */
    const clearHeight = 1 + Math.floor((top - this.columnsTop - CARD.height) / ROOMY_STRIP);
    const heights = columns
      .slice(LANES_FOR_BUTTONS - 1)
      .map((_, first) =>
        Math.max(clearHeight, ...columns.slice(first, first + LANES_FOR_BUTTONS).map(({ length }) => length)),
      );
    const middle = (heights.length - 1) >> 1;
    const lowest = Math.min(...heights);
    const first = heights[middle] === lowest ? middle : heights.indexOf(lowest);
    const pitch = (LANES_FOR_BUTTONS * this.pitch) / count;
    return rect(this.lane(first).x + index * pitch, top, pitch - 2, 16);
  }
}
