import { refuse, Shuffler, type Deal, type GameRules, type Move, type Options } from 'lowrez-patience/toolkit';
import { makeGrid, type Grid } from './grid.ts';
import { OPTIONS } from './options.ts';

export const CLOSED = -1;
export const MINE = -2;

/** What the player can see. */
export interface Sight {
  readonly grid: Grid;
  readonly mineCount: number;
  /** For each cell: `CLOSED`, `MINE` for an opened mine, or its number. */
  readonly shown: Int8Array;
  /** 1 for each cell that has a flag. */
  readonly flags: Uint8Array;
  /** The cell of the latest move. */
  readonly last?: number;
}

export interface Field extends Sight {
  /** What each cell shows once it is open. */
  readonly hidden: Int8Array;
  readonly lives: number;
}

const GRIDS: Readonly<Record<string, Grid>> = {
  small: makeGrid(11, 8),
  medium: makeGrid(16, 11),
  large: makeGrid(21, 13),
};
const PERCENT: Readonly<Record<string, number>> = { low: 12, medium: 16, high: 20 };

export const flagMove = (name: string): Move => `flag-${name}`;
export const isFlagMove = (move: Move): boolean => move.startsWith('flag-');
export const cellNameOf = (move: Move): string => move.replace('flag-', '');

export const closedCells = ({ grid, shown }: Sight): number[] => grid.cells.filter((cell) => shown[cell] === CLOSED);

/** A flag, or an opened mine. */
export const isMarked = ({ shown, flags }: Sight, cell: number): boolean => flags[cell] === 1 || shown[cell] === MINE;

/** By the player's own count, so too many flags take it below zero. */
export const minesLeft = (sight: Sight): number =>
  sight.mineCount - sight.grid.cells.filter((cell) => isMarked(sight, cell)).length;

/** Opens closed cells, and the neighbours of every zero that comes to light. */
export function opened(field: Field, cells: readonly number[]): Field {
  const { grid, hidden } = field;
  const shown = field.shown.slice();
  const flags = field.flags.slice();
  const waiting = [...cells];
  for (const cell of waiting) {
    if (shown[cell] !== CLOSED) continue;
    shown[cell] = hidden[cell];
    flags[cell] = 0;
    if (hidden[cell] === 0) waiting.push(...grid.neighbours[cell]);
  }
  return { ...field, shown, flags, lives: field.lives - cells.filter((cell) => hidden[cell] === MINE).length };
}

/** A field with every cell closed. */
export function layMines(grid: Grid, mines: readonly number[], lives: number): Field {
  const hidden = new Int8Array(grid.cells.length);
  for (const mine of mines) for (const cell of grid.neighbours[mine]) hidden[cell]++;
  for (const mine of mines) hidden[mine] = MINE;
  const shown = hidden.map(() => CLOSED);
  return { grid, mineCount: mines.length, hidden, shown, flags: new Uint8Array(hidden.length), lives };
}

const dealingOrder = (deal: Deal, { size }: Options): readonly number[] =>
  typeof deal === 'number' ? new Shuffler(deal).deal(GRIDS[size].cells) : deal;

const score = ({ shown }: Sight): number => shown.reduce((sum, value) => sum + Number(value >= 0), 0);
const isWon = (field: Field): boolean => score(field) + field.mineCount === field.shown.length;

export const rules: GameRules<Field> = {
  id: 'hexmines',
  options: OPTIONS,
  hidesInformation: true,
  allowsUndo: false,
  ranksByTime: true,
  moveExamples: 'c7, flag-c7',
  score,
  isWon,

  setUp(deal, options) {
    const order = dealingOrder(deal, options);
    const mines = order.slice(0, Math.floor((order.length * PERCENT[options.density]) / 100));
    let field = layMines(GRIDS[options.size], mines, Number(options.lives));
    for (let zone = 0; zone < Number(options.zones); zone++) {
      const { hidden, shown } = field;
      const zero = order.find((cell) => hidden[cell] === 0 && shown[cell] === CLOSED);
      if (zero !== undefined) field = opened(field, [zero]);
    }
    return field;
  },

  dealt: (deal, options) => dealingOrder(deal, options).map((cell) => GRIDS[options.size].names[cell]),

  readMove: (text) => (/^(flag-)?[a-z][1-9]\d?$/i.test(text) ? text.toLowerCase() : undefined),

  legalMoves(field) {
    if (field.lives === 0 || isWon(field)) return [];
    return closedCells(field).flatMap((cell) => {
      const name = field.grid.names[cell];
      return field.flags[cell] ? [flagMove(name)] : [name, flagMove(name)];
    });
  },

  play(field, move) {
    const { grid, shown, flags } = field;
    const name = cellNameOf(move);
    const cell = grid.names.indexOf(name);
    if (field.lives === 0) return refuse('The game is over.');
    if (cell < 0) {
      return refuse('There is no cell {cell}: the field ends at {end}.', { cell: name, end: grid.names.at(-1) ?? '' });
    }
    if (shown[cell] !== CLOSED) return refuse('{cell} is already open.', { cell: name });
    if (isFlagMove(move)) return { ...field, flags: flags.with(cell, 1 - flags[cell]), last: cell };
    if (flags[cell]) return refuse('{cell} has a flag. Lift the flag to open it.', { cell: name });
    return { ...opened(field, [cell]), last: cell };
  },

  diagram(field) {
    const { grid, shown, flags, hidden } = field;
    const sign = (cell: number): string => {
      if (shown[cell] !== CLOSED) return shown[cell] === MINE ? 'X' : String(shown[cell]);
      if (hidden[cell] === MINE) return flags[cell] ? 'F' : '*';
      return flags[cell] ? 'f' : '#';
    };
    return Array.from({ length: grid.rows }, (_, row) => {
      const cells = grid.cells.slice(row * grid.columns, (row + 1) * grid.columns);
      return ' '.repeat(row % 2) + cells.map(sign).join(' ');
    });
  },
};
