/** Where things lie on Quinzaine's table. */
import { HEIGHT, rect, type Rect } from '../../../../emu/video/geometry.ts';
import { CARD_SIZES } from '../../../cards/screen/deck.ts';
import type { Direction } from '../moves.ts';
import { areNeighbours, type Column } from '../rules.ts';

export const CARD = CARD_SIZES.small;
/** The least of a card that shows its rank and suit, and how much shows when there is room. */
export const STRIP = 8;
const ROOMY_STRIP = 9;
export const COLUMNS_TOP = 33;
const FOLDED_STRIP = 3;
const LEFT = 3;
const PITCH = 21;

export const WINDOW = rect(88, 0, 144, 31);

const columnLeft = (column: number): number => LEFT + column * PITCH;

export const columnAt = (x: number): number => Math.max(0, Math.min(14, Math.floor((x - LEFT) / PITCH)));

export const seriesArea = (direction: Direction, suit: number): Rect => ({
  ...CARD,
  x: columnLeft(direction === 'up' ? suit : 11 + suit),
  y: 2,
});

/** True for a card between its two neighbours in a run, which can be read from them. */
const isInsideRun = (column: Column, depth: number): boolean =>
  depth > 0 &&
  areNeighbours(column[depth - 1], column[depth]) &&
  column[depth + 1] - column[depth] === column[depth] - column[depth - 1];

/**
 * The part of each card that shows. A column too tall for the screen folds the insides of its runs first, and only
 * then narrows its other strips.
 */
export function cardAreas(column: Column, index: number, bottom: number = HEIGHT): Rect[] {
  const room = bottom - COLUMNS_TOP - CARD.height;
  const strip: number = (column.length - 1) * ROOMY_STRIP <= room ? ROOMY_STRIP : STRIP;
  const strips = column.slice(1).map(() => strip);
  let excess = strips.length * strip - room;
  for (let depth = 0; depth < strips.length && excess > 0; depth++) {
    if (!isInsideRun(column, depth)) continue;
    strips[depth] = FOLDED_STRIP;
    excess -= STRIP - FOLDED_STRIP;
  }
  for (; excess > 0; excess--) strips[strips.indexOf(Math.max(...strips))]--;

  let y = COLUMNS_TOP;
  return column.map((_, depth) => {
    const area = rect(columnLeft(index), y, CARD.width, strips[depth] ?? CARD.height);
    y += area.height;
    return area;
  });
}

export const emptyColumnArea = (index: number): Rect => ({ ...CARD, x: columnLeft(index), y: COLUMNS_TOP });

const BUTTONS_TOP = 170;
const LANES_FOR_BUTTONS = 4;
/** A column of this many cards ends above the buttons. */
const CLEAR_HEIGHT = 1 + Math.floor((BUTTONS_TOP - COLUMNS_TOP - CARD.height) / ROOMY_STRIP);

/** One of a row of buttons at the foot. They stay in the middle unless a column is in the way. */
export function footButtonArea(columns: readonly Column[], index: number, count: number): Rect {
  const heights = columns
    .slice(LANES_FOR_BUTTONS - 1)
    .map((_, first) =>
      Math.max(CLEAR_HEIGHT, ...columns.slice(first, first + LANES_FOR_BUTTONS).map(({ length }) => length)),
    );
  const middle = (heights.length - 1) >> 1;
  const lowest = Math.min(...heights);
  const first = heights[middle] === lowest ? middle : heights.indexOf(lowest);
  const pitch = (LANES_FOR_BUTTONS * PITCH) / count;
  return rect(columnLeft(first) + index * pitch, BUTTONS_TOP, pitch - 2, 16);
}
