import type { Move } from 'lowrez-patience/toolkit';

export const COLUMN_NAMES = 'abcdefghij';

/** The last `count` cards of one column go to another. */
export interface Shift {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

export const makeShift = ({ from, to, count }: Shift): Move =>
  `${COLUMN_NAMES[from]}-${COLUMN_NAMES[to]}${count > 1 ? `*${count}` : ''}`;

export const SHIFT_PATTERN = /^[a-j]-[a-j](?:\*[1-9]\d{0,2})?$/;

/** `move` matches `SHIFT_PATTERN`. */
export function parseShift(move: Move): Shift {
  const [from, to, count = '1'] = move.split(/[-*]/);
  return { from: COLUMN_NAMES.indexOf(from), to: COLUMN_NAMES.indexOf(to), count: Number(count) };
}
