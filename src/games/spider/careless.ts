import { rankOf } from 'lowrez-patience/cards';
import type { Random } from 'lowrez-patience/machine';
import type { CarelessGame } from 'lowrez-patience/toolkit';
import type { Shift } from './moves.ts';
import {
  afterDeal,
  afterShift,
  canDeal,
  continuesSeries,
  faceDownCount,
  legalShifts,
  SERIES,
  type SpiderPosition,
} from './position.ts';

const FACE_DOWN_AT_FIRST = 44;

/** Above 0 for a move that plainly gains something. None of those can be taken back by another. */
function appeal(position: SpiderPosition, { from, to, count }: Shift): number {
  const { columns, faceDown } = position;
  const base = columns[from].length - count;
  const [card, left, onto] = [columns[from][base], columns[from][base - 1], columns[to].at(-1)];
  const turns = base > 0 && base === faceDown[from];
  const wasInOrder = base > faceDown[from] && rankOf(left) === rankOf(card) + 1;
  if (onto === undefined) return base === 0 || wasInOrder ? 0 : 1 + Number(turns);
  if (!continuesSeries(card, onto)) return wasInOrder ? 0 : 3 + Number(turns);
  return wasInOrder && continuesSeries(card, left) ? 0 : 5 + Number(turns);
}

function withGapsFilled(start: SpiderPosition, random: Random): SpiderPosition {
  let position = start;
  while (!canDeal(position)) {
    const { columns } = position;
    const fills = legalShifts(position).filter(
      ({ from, to, count }) => columns[to].length === 0 && count < columns[from].length,
    );
    position = afterShift(position, random.pick(fills));
  }
  return position;
}

/** Makes a move that looks best by itself, and deals when none gains. */
export function playCarelessly(start: SpiderPosition, random: Random): CarelessGame {
  let position = start;
  for (;;) {
    const shifts = legalShifts(position);
    const appeals = shifts.map((shift) => appeal(position, shift));
    const most = Math.max(1, ...appeals);
    const best = shifts.filter((_, index) => appeals[index] === most);
    if (best.length > 0) position = afterShift(position, random.pick(best));
    else if (position.stock.length > 0) position = afterDeal(withGapsFilled(position, random));
    else break;
  }
  const { length } = position.series;
  const turned = 1 - faceDownCount(position) / FACE_DOWN_AT_FIRST;
  return { won: length === SERIES, progress: (turned + length / SERIES) / 2 };
}
