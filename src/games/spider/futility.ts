import { afterShift, faceDownCount, legalShifts, type SpiderPosition } from './position.ts';

/** About a millisecond. */
const MOVES_A_STEP = 100;
const MOST_POSITIONS = 20_000;

const keyOf = ({ columns, faceDown }: SpiderPosition): string =>
  columns
    .map((cards, index) => String.fromCharCode(faceDown[index], ...cards.slice(faceDown[index])))
    .sort()
    .join('|');

/**
 * Ends with true if only pointless shuffling remains: nothing is left to deal, and no moves turn a card or finish a
 * series. It looks at no hidden card, and pauses often, so that a screen can run it between frames.
 */
export function* checkFutility(start: SpiderPosition): Generator<void, boolean> {
  if (start.stock.length > 0 || start.columns.every((column) => column.length === 0)) return false;
  const seen = new Set([keyOf(start)]);
  const waiting = [start];
  let tried = 0;
  for (const position of waiting) {
    for (const shift of legalShifts(position)) {
      if (++tried % MOVES_A_STEP === 0) yield;
      const next = afterShift(position, shift);
      if (next.series.length > start.series.length || faceDownCount(next) < faceDownCount(start)) return false;
      const { size } = seen;
      if (seen.add(keyOf(next)).size > size) waiting.push(next);
    }
    if (seen.size > MOST_POSITIONS) return false;
  }
  return true;
}
