import { KING, rankOf } from 'lowrez-patience/cards';
import type { Shift } from './moves.ts';
import { COLUMNS, continuesSeries, groupSize, legalShifts, seriesLength, type SpiderPosition } from './position.ts';

function merit(position: SpiderPosition, { from, to, count }: Shift): number {
  const { columns, faceDown } = position;
  const under = columns[to].at(-1);
  if (under === undefined) return 0;
  if (continuesSeries(columns[from][columns[from].length - count], under)) return 100 + seriesLength(position, to);
  // Another suit pins the cards under it, so spare the columns that are about to open.
  const isAboutToOpen = groupSize(position, to) === columns[to].length - faceDown[to];
  return isAboutToOpen && rankOf(columns[to][faceDown[to]]) !== KING ? 1 : 2;
}

/**
 * Where one click sends a card or group: to the longest run of its own suit, else onto another suit, else to an empty
 * column. Of equals it takes the next to the right, so that clicking again tries the others.
 */
export function bestMove(position: SpiderPosition, from: number, count: number): Shift | undefined {
  const { columns } = position;
  const changesNothing = (to: number): boolean => columns[to].length === 0 && count === columns[from].length;
  const distance = ({ to }: Shift): number => (to - from + COLUMNS) % COLUMNS;
  return legalShifts(position)
    .filter((shift) => shift.from === from && shift.count === count && !changesNothing(shift.to))
    .sort((first, second) => merit(position, second) - merit(position, first) || distance(first) - distance(second))[0];
}
