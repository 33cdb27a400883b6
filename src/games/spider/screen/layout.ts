/** Where every card of a position lies, and how it looks there. */
import { deckFor, type Placed } from 'lowrez-patience/cards';
import type { Sprite } from 'lowrez-patience/machine';
import type { Pen } from 'lowrez-patience/toolkit';
import { COLUMN_NAMES } from '../moves.ts';
import { cardsOfSeries, COLUMNS, groupSize, type SpiderPosition } from '../position.ts';
import type { Geometry } from './geometry.ts';
import { backPicture, facePicture, topOf, turningPicture } from './pictures.ts';

/** The columns whose last cards are being turned, and how far they have got, from 0 to 1. */
export interface Turning {
  readonly columns: readonly number[];
  way(): number;
}

/** Every place is a pile of its own, since one suit has eight copies of each card. */
export const pileAt = (column: number, depth: number): string => `${COLUMN_NAMES[column]}:${depth}`;

function columnCards(position: SpiderPosition, column: number, geometry: Geometry, turning?: Turning): Placed[] {
  const { size, tray } = geometry;
  const cards = position.columns[column];
  const groupStart = cards.length - groupSize(position, column);
  const areas = geometry.cardAreas(position, column);
  return areas.map(({ x, y, height }, depth) => {
    const card = cards[depth];
    const faceDown = depth < position.faceDown[column];
    const isTurning = depth === cards.length - 1 && turning?.columns.includes(column);
    const whole = (pen: Pen): Sprite => {
      if (turning && isTurning && turning.way() < 1)
        return turningPicture(pen, card, size, turning.way(), areas[depth - 1]?.height);
      return faceDown ? backPicture(pen, size, height) : facePicture(pen, card, size, height, depth >= groupStart);
    };
    return { x, y, card, faceDown, pile: pileAt(column, depth), picture: (pen) => topOf(whole(pen), tray.y - y) };
  });
}

/** Mariant's pack is not shown. */
function stockCards({ stock, variant }: SpiderPosition, geometry: Geometry): Placed[] {
  return stock.toReversed().map((card, height) => {
    const { x, y, height: rows } = geometry.dealArea(variant.isMariant ? 2 : Math.floor(height / COLUMNS));
    const picture = (pen: Pen): Sprite => topOf(deckFor(pen).back(geometry.size), variant.isMariant ? 0 : rows);
    return { x, y, card, faceDown: true, pile: `stock:${height}`, picture };
  });
}

/** The ace leaves first, so the king ends on top. */
function seriesCards({ series }: SpiderPosition, geometry: Geometry): Placed[] {
  return series.flatMap((suit, index) => {
    const { x, y, height } = geometry.seriesArea(index);
    return cardsOfSeries(suit)
      .reverse()
      .map((card): Placed => {
        const picture = (pen: Pen): Sprite => topOf(deckFor(pen).face(card, geometry.size), height);
        return { x, y, card, pile: `series:${index}`, picture };
      });
  });
}

export const layOut = (position: SpiderPosition, geometry: Geometry, turning?: Turning): Placed[] => [
  ...position.columns.flatMap((_, column) => columnCards(position, column, geometry, turning)),
  ...seriesCards(position, geometry),
  ...stockCards(position, geometry),
];
