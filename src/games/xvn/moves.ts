import type { Move } from '../../table/rules.ts';

export const COLUMN_NAMES = 'abcdefghijklmno';

export type Direction = 'up' | 'down';
export const DIRECTIONS: readonly Direction[] = ['up', 'down'];

/** A column's index, or the series of the moving card's suit. */
export type Destination = number | Direction;

export interface XvnMove {
  readonly from: number;
  readonly to: Destination;
  readonly count: number;
}

export function makeXvnMove({ from, to, count }: XvnMove): Move {
  return `${COLUMN_NAMES[from]}-${typeof to === 'number' ? COLUMN_NAMES[to] : to}${count > 1 ? `*${count}` : ''}`;
}

export const XVN_MOVE_PATTERN = /^[a-o]-(?:[a-o]|up|down)(?:\*[1-9]\d{0,2})?$/;

/** `move` matches `XVN_MOVE_PATTERN`. */
export function parseXvnMove(move: Move): XvnMove {
  const [from, to, count = '1'] = move.split(/[-*]/);
  return {
    from: COLUMN_NAMES.indexOf(from),
    to: to === 'up' || to === 'down' ? to : COLUMN_NAMES.indexOf(to),
    count: Number(count),
  };
}
