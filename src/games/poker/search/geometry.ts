import { LINES } from '../rules.ts';

export const CELL_COUNT = 25;
export const LINE_COUNT = 12;
export const ALL_CELLS = (1 << CELL_COUNT) - 1;

/** The two, three or four lines through each cell, in counting order. */
export const LINES_THROUGH: readonly (readonly number[])[] = Array.from({ length: CELL_COUNT }, (_, cell) =>
  LINES.flatMap((cells, line) => (cells.includes(cell) ? [line] : [])),
);

/** Each line's cells, one bit each. */
export const LINE_CELLS = Int32Array.from(LINES, (cells) => cells.reduce((bits, cell) => bits | (1 << cell), 0));

/** 0 for a row, 1 for a column, 2 for a diagonal. */
export const kindOfLine = (line: number): number => Math.floor(line / 5);

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export const emptyCellsOf = (grid: readonly unknown[]): number[] =>
  grid.flatMap((card, cell) => (card === null ? [cell] : []));
