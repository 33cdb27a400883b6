/** The 1,430 shapes that the triangle can take as it is cleared, numbered so that a search can look moves up. */
import { bitsBelow, bitsWhere, lowestBit } from '../../../search/bits.ts';
import type { Places } from '../places.ts';
import { ROW_OF_PLACE, TRIANGLE_SIZE } from '../triangle.ts';

const EVERY_PLACE = bitsBelow(TRIANGLE_SIZE);

/** For each place, one bit for each place that lies directly on it. */
const COVERS = ROW_OF_PLACE.map((row, place) => (row === 6 ? 0 : 3 << (place + row + 1)));

export const SHAPE_COUNT = 1430;
export const CLEARED = SHAPE_COUNT - 1;

/** For each shape, one bit for each place that holds a card. */
export const FILLED = new Int32Array(SHAPE_COUNT);

/** For each shape, one bit for each place that holds an uncovered card. */
export const UNCOVERED = new Int32Array(SHAPE_COUNT);

const SUCCESSORS = new Uint16Array(SHAPE_COUNT * TRIANGLE_SIZE);
const SHAPE_OF_PLACES = new Map([[EVERY_PLACE, 0]]);

// A map's iterator also reaches what is added on the way, so fuller shapes get lower numbers.
for (const [filled, shape] of SHAPE_OF_PLACES) {
  FILLED[shape] = filled;
  for (let rest = filled; rest !== 0; rest &= rest - 1) {
    const place = lowestBit(rest);
    if (filled & COVERS[place]) continue;
    const left = filled ^ (1 << place);
    const successor = SHAPE_OF_PLACES.get(left) ?? SHAPE_OF_PLACES.size;
    SHAPE_OF_PLACES.set(left, successor);
    UNCOVERED[shape] |= 1 << place;
    SUCCESSORS[shape * TRIANGLE_SIZE + place] = successor;
  }
}

export function shapeOf(triangle: Places): number {
  const shape = SHAPE_OF_PLACES.get(bitsWhere(triangle, (card) => card !== null));
  if (shape === undefined) throw new RangeError('The triangle has a gap under a card.');
  return shape;
}

/** The shape that is left when an uncovered place is emptied. */
export const shapeWithout = (shape: number, place: number): number => SUCCESSORS[shape * TRIANGLE_SIZE + place];

/** True when `place` cannot be uncovered until `other` is emptied. */
export function liesUnder(place: number, other: number): boolean {
  const rowsApart = ROW_OF_PLACE[other] - ROW_OF_PLACE[place];
  const leftmost = place + (rowsApart * (ROW_OF_PLACE[place] + ROW_OF_PLACE[other] + 1)) / 2;
  return rowsApart > 0 && other >= leftmost && other <= leftmost + rowsApart;
}
