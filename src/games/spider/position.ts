import { KING, makeCard, rankOf, suitOf, type Card } from 'lowrez-patience/cards';
import type { Shift } from './moves.ts';

export const COLUMNS = 10;
export const SERIES = 8;

/** What tells the four games apart. */
export interface Variant {
  readonly suits: 1 | 2 | 4;
  /** Mariant refuses the other suit of a card's colour, and moves mixed groups. */
  readonly isMariant: boolean;
}

export interface SpiderPosition {
  readonly variant: Variant;
  /** Each from its deepest card to its exposed one. */
  readonly columns: readonly (readonly Card[])[];
  /** How many cards of each column are face down. */
  readonly faceDown: readonly number[];
  /** In dealing order. */
  readonly stock: readonly Card[];
  /** The suit of each series that has left, in order. */
  readonly series: readonly number[];
  /** Moves and deals. */
  readonly movesMade: number;
  /** The moves since a card was last turned, dealt or removed. They tell the computer player which plan it is on. */
  readonly recent: readonly Shift[];
}

/** `recent` starts afresh after this many moves, and no plan is longer. */
export const LONGEST_PLAN = 60;

/** Clubs with spades, and diamonds with hearts. */
export const otherSuitOfColour = (suit: number): number => 3 - suit;

export const continuesSeries = (card: Card, under: Card): boolean => under === card + 4;

export const goesOn = ({ isMariant }: Variant, card: Card, under: Card): boolean =>
  rankOf(under) === rankOf(card) + 1 && !(isMariant && suitOf(under) === otherSuitOfColour(suitOf(card)));

/** True if a card that lies on `under` moves with it. */
export const movesWith = (variant: Variant, card: Card, under: Card): boolean =>
  variant.isMariant ? goesOn(variant, card, under) : continuesSeries(card, under);

function lengthOfRun(cards: readonly Card[], first: number, holds: (card: Card, under: Card) => boolean): number {
  let start = cards.length - 1;
  while (start > first && holds(cards[start], cards[start - 1])) start--;
  return cards.length === 0 ? 0 : cards.length - start;
}

/** The most cards that can leave a column together. */
export const groupSize = ({ variant, columns, faceDown }: SpiderPosition, column: number): number =>
  lengthOfRun(columns[column], faceDown[column], (card, under) => movesWith(variant, card, under));

/** How many cards at the end of a column are of one suit, falling by one. */
export const seriesLength = ({ columns, faceDown }: SpiderPosition, column: number): number =>
  lengthOfRun(columns[column], faceDown[column], continuesSeries);

export const cardsOfSeries = (suit: number): Card[] =>
  Array.from({ length: KING }, (_, index) => makeCard(KING - index, suit));

export const dealsLeft = ({ stock }: SpiderPosition): number => stock.length / COLUMNS;

export const faceDownCount = ({ faceDown }: SpiderPosition): number => faceDown.reduce((sum, count) => sum + count);

export const canDeal = ({ columns, stock }: SpiderPosition): boolean =>
  stock.length > 0 && (columns.every((column) => column.length > 0) || columns.flat().length < COLUMNS);

/** Every legal move between columns, groups included. */
export function legalShifts(position: SpiderPosition): Shift[] {
  const { variant, columns } = position;
  const shifts: Shift[] = [];
  for (const [from, cards] of columns.entries()) {
    for (let count = groupSize(position, from); count > 0; count--) {
      const card = cards[cards.length - count];
      for (const [to, target] of columns.entries()) {
        const fits = target.length === 0 || goesOn(variant, card, target[target.length - 1]);
        if (fits && to !== from) shifts.push({ from, to, count });
      }
    }
  }
  return shifts;
}

/** Counts the move, removes finished series, and turns exposed cards. */
function settled(moved: SpiderPosition): SpiderPosition {
  const columns = [...moved.columns];
  const series = [...moved.series];
  const faceDown = moved.faceDown.map((count, index) => {
    if (seriesLength(moved, index) === KING) {
      series.push(suitOf(columns[index][columns[index].length - 1]));
      columns[index] = columns[index].slice(0, -KING);
    }
    return Math.min(count, Math.max(0, columns[index].length - 1));
  });
  const isNews = series.length > moved.series.length || faceDown.some((count, index) => count < moved.faceDown[index]);
  const recent = isNews || moved.recent.length === LONGEST_PLAN ? [] : moved.recent;
  return { ...moved, columns, faceDown, series, recent, movesMade: moved.movesMade + 1 };
}

/** The columns after a move, with nothing turned or removed. */
export const shiftedColumns = (
  columns: SpiderPosition['columns'],
  { from, to, count }: Shift,
): SpiderPosition['columns'] =>
  columns.with(from, columns[from].slice(0, -count)).with(to, [...columns[to], ...columns[from].slice(-count)]);

/** `shift` is legal. */
export const afterShift = (position: SpiderPosition, shift: Shift): SpiderPosition =>
  settled({ ...position, columns: shiftedColumns(position.columns, shift), recent: [...position.recent, shift] });

export function afterDeal(position: SpiderPosition): SpiderPosition {
  const { columns, stock } = position;
  const dealt = columns.map((column, index) => [...column, stock[index]]);
  return settled({ ...position, columns: dealt, stock: stock.slice(COLUMNS), recent: [] });
}

/** Cards 41 to 44 go on these columns. */
const LONG_COLUMNS = [0, 3, 6, 9];

export function firstPosition(variant: Variant, cards: readonly Card[]): SpiderPosition {
  const columns = Array.from({ length: COLUMNS }, (_, column) => [
    ...[0, 1, 2, 3].map((row) => cards[row * COLUMNS + column]),
    ...(LONG_COLUMNS.includes(column) ? [cards[40 + LONG_COLUMNS.indexOf(column)]] : []),
    cards[44 + column],
  ]);
  const faceDown = columns.map((column) => column.length - 1);
  return { variant, columns, faceDown, stock: cards.slice(54), series: [], movesMade: 0, recent: [] };
}
