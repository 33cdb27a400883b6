/** What the open numbers say, and what follows from one number at a time. Flags are never read. */
import { CLOSED, MINE, type Sight } from '../rules.ts';

/** Exactly `mines` of these cells are mines. */
export interface Clue {
  readonly cells: readonly number[];
  readonly mines: number;
}

export interface Deduction {
  /** 1 for a closed cell that is a mine, and 0 for one that is safe. */
  readonly known: ReadonlyMap<number, number>;
  /** What is still to be said of the other cells. */
  readonly clues: readonly Clue[];
}

/** The open numbers that touch a closed cell. */
export const numbersInPlay = ({ grid, shown }: Sight): number[] =>
  grid.cells.filter((cell) => shown[cell] >= 0 && grid.neighbours[cell].some((other) => shown[other] === CLOSED));

export function deduce({ grid, shown }: Sight, numbers: readonly number[]): Deduction {
  const known = new Map<number, number>();
  let clues = numbers.map((cell): Clue => {
    const around = grid.neighbours[cell];
    return {
      cells: around.filter((other) => shown[other] === CLOSED),
      mines: shown[cell] - around.filter((other) => shown[other] === MINE).length,
    };
  });
  for (let before = -1; known.size > before;) {
    before = known.size;
    clues = clues.flatMap((clue) => {
      const cells = clue.cells.filter((cell) => !known.has(cell));
      const mines = clue.cells.reduce((left, cell) => left - (known.get(cell) ?? 0), clue.mines);
      if (mines > 0 && mines < cells.length) return [{ cells, mines }];
      for (const cell of cells) known.set(cell, Math.sign(mines));
      return [];
    });
  }
  return { known, clues };
}
