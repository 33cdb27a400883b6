import type { Card } from '../../../cards/card.ts';
import type { XvnPosition } from '../rules.ts';
import { EMPTY, type ColumnId, type Columns } from './columns.ts';

/**
 * A position in 16 words: the columns from the highest number to the lowest, as their order on the table is of no
 * consequence, and then four bits for the height of each series.
 */
export type State = Int32Array;
export const COLUMN_COUNT = 15;
export const HEIGHTS = 15;
export const STATE_WORDS = 16;

/** A single move: 32 times the place of its column in the state, plus another such place or one of these two. */
export type Step = number;
export const TO_UP = 15;
const TO_DOWN = 16;
export const STEP_BITS = 9;
const makeStep = (from: number, to: number): Step => (from << 5) | to;
export const sourceOf = (step: Step): number => step >> 5;
export const targetOf = (step: Step): number => step & 31;

export const upHeight = (heights: number, suit: number): number => (heights >> (8 * suit)) & 15;
export const downHeight = (heights: number, suit: number): number => (heights >> (8 * suit + 4)) & 15;

export function packState(ids: readonly ColumnId[], { up, down }: XvnPosition): State {
  const heights = up.reduce((packed, height, suit) => packed | ((height + 16 * down[suit]) << (8 * suit)), 0);
  return Int32Array.of(...ids.toSorted((first, second) => second - first), heights);
}

export function countOnSeries(heights: number): number {
  return Math.imul((heights & 0x0f0f0f0f) + ((heights >> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
}

/**
 * True once a suit's two series have met, and then playing to either can cost nothing. Each card left is the last
 * of its kind and has one series open to it, and whatever might have been put on it can follow it to a series.
 * Before that no such move is safe: the other copy may be the one to play.
 */
export const seriesHaveMet = (up: number, down: number): boolean => up + down >= 13;

/** Writes the steps worth trying into `steps`, and returns how many there are. */
export function listSteps(columns: Columns, state: State, steps: Int32Array): number {
  const { exposed, rest } = columns;
  let filled = COLUMN_COUNT;
  while (filled > 0 && state[filled - 1] === EMPTY) filled--;
  let count = 0;
  for (let from = 0; from < filled; from++) {
    const card = exposed[state[from]];
    const up = upHeight(state[HEIGHTS], card & 3);
    const down = downHeight(state[HEIGHTS], card & 3);
    const countBefore = count;
    if (card >> 2 === up) steps[count++] = makeStep(from, TO_UP);
    if (card >> 2 === 12 - down) steps[count++] = makeStep(from, TO_DOWN);
    if (count > countBefore && seriesHaveMet(up, down)) {
      steps[0] = steps[countBefore];
      return 1;
    }
  }
  for (let from = 0; from < filled; from++) {
    const card = exposed[state[from]];
    for (let to = from + 1; to < filled; to++) {
      const other: Card = exposed[state[to]];
      if (card - other !== 4 && other - card !== 4) continue;
      if (columns.put(state[to], card) > EMPTY) steps[count++] = makeStep(from, to);
      if (columns.put(state[from], other) > EMPTY) steps[count++] = makeStep(to, from);
    }
    if (filled < COLUMN_COUNT && rest[state[from]] !== EMPTY) steps[count++] = makeStep(from, filled);
  }
  return count;
}

/** Writes the state after a step into `next`. */
export function takeStep(columns: Columns, state: State, step: Step, next: State): void {
  const from = sourceOf(step);
  const to = targetOf(step);
  const card = columns.exposed[state[from]];
  for (let word = 0; word < STATE_WORDS; word++) next[word] = state[word];
  if (to >= TO_UP) {
    next[HEIGHTS] += 1 << (8 * (card & 3) + 4 * (to - TO_UP));
  } else {
    replaceColumn(next, state[to], columns.put(state[to], card));
  }
  replaceColumn(next, state[from], columns.rest[state[from]]);
}

function replaceColumn(state: State, old: ColumnId, column: ColumnId): void {
  let place = 0;
  while (state[place] !== old) place++;
  for (; place > 0 && state[place - 1] < column; place--) state[place] = state[place - 1];
  for (; place < COLUMN_COUNT - 1 && state[place + 1] > column; place++) state[place] = state[place + 1];
  state[place] = column;
}
