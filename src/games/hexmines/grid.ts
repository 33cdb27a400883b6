/** A field's cells, numbered in reading order. Even rows lie half a cell to the right. */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
  readonly cells: readonly number[];
  readonly names: readonly string[];
  /** For each cell, those that touch it, in reading order. */
  readonly neighbours: readonly (readonly number[])[];
}

/** How many steps lie between two cells. */
export function distance({ columns }: Pick<Grid, 'columns'>, from: number, to: number): number {
  const rowOf = (cell: number): number => Math.floor(cell / columns);
  const halvesOf = (cell: number): number => 2 * (cell % columns) + (rowOf(cell) % 2);
  const down = Math.abs(rowOf(from) - rowOf(to));
  return Math.max(down, (down + Math.abs(halvesOf(from) - halvesOf(to))) / 2);
}

export function makeGrid(columns: number, rows: number): Grid {
  const cells = Array.from({ length: columns * rows }, (_, cell) => cell);
  const steps = [-columns - 1, -columns, 1 - columns, -1, 1, columns - 1, columns, columns + 1];
  return {
    columns,
    rows,
    cells,
    names: cells.map((cell) => String.fromCharCode(97 + (cell % columns)) + (Math.floor(cell / columns) + 1)),
    neighbours: cells.map((cell) =>
      steps.map((step) => cell + step).filter((other) => other in cells && distance({ columns }, cell, other) === 1),
    ),
  };
}

/** As messages spell it. In small letters, `l1` would read as eleven. */
export const cellCaption = (name: string): string => name.toUpperCase();
