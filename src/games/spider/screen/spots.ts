/** The cards of the columns as places to point at. */
import { STRIP } from 'lowrez-patience/cards';
import type { Point } from 'lowrez-patience/machine';
import type { Target } from 'lowrez-patience/toolkit';
import { COLUMN_NAMES } from '../moves.ts';
import { groupSize, type SpiderPosition } from '../position.ts';
import type { Geometry } from './geometry.ts';
import { cardName } from './words.ts';

/** The last `count` cards of a column. */
export interface Pick {
  readonly from: number;
  readonly count: number;
}

/** A card, or with a count of 0 an empty column. */
export interface Spot extends Pick {
  readonly place: Omit<Target, 'press'>;
  readonly canMove: boolean;
  /** It is face up, and too little of it shows to read it. */
  readonly isFolded: boolean;
}

export const pickId = ({ from, count }: Pick): string => COLUMN_NAMES[from] + (count > 1 ? `*${count}` : '');

/**
 * For the arrow keys the exposed cards lie in one row, with the deeper cards above it and the stock below. The row is
 * far from the bar, on the table's side of it, so that only up or down leads there.
 */
const focusRow = ({ bounds }: Geometry): number => (bounds.y > 0 ? 600 : -600);

export const stockFocusPoint = (geometry: Geometry): Point => ({ x: 160, y: focusRow(geometry) + 300 });

function columnSpots(position: SpiderPosition, from: number, geometry: Geometry): Spot[] {
  const { length } = position.columns[from];
  const group = groupSize(position, from);
  const areas = length > 0 ? geometry.cardAreas(position, from) : [geometry.emptyColumnArea(from)];
  const last = areas[areas.length - 1];
  return areas.map(({ x, y, width, height }, depth) => {
    const count = length - depth;
    const canMove = count > 0 && count <= group;
    const isFaceUp = depth >= position.faceDown[from];
    const place = {
      x,
      y,
      width,
      height,
      id: pickId({ from, count }),
      label: cardName(position, from, count),
      focusPoint: { x: 16 + from * 32, y: focusRow(geometry) - Math.max(1, count) / 4 },
      outline: { x, y, width, height: canMove ? last.y + last.height - y : Math.max(height, STRIP + 1) },
      magnify: count > 0,
      isPiece: count > 0,
    };
    return { from, count, place, canMove, isFolded: isFaceUp && height < STRIP };
  });
}

export const spotsOf = (position: SpiderPosition, geometry: Geometry): Spot[] =>
  position.columns.flatMap((_, from) => columnSpots(position, from, geometry));
