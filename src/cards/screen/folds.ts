/** Columns that are too tall for the table: which cards fold, and showing those that have. */
import { centreOf, clamp, inset, rect, type Point, type Rect } from '../../../emu/video/geometry.ts';
import type { Pen } from '../../ui/pen.ts';
import type { Card } from '../card.ts';
import { CARD_SIZES, deckFor, type CardSize } from './deck.ts';

/** The rows of a card needed to read its rank and suit. One more shows when there is room. */
export const STRIP = 8;
export const ROOMY_STRIP = 9;
const FOLDED_STRIP = 3;
const NEIGHBOURS_SHOWN = 3;
/** Far enough to the right to clear the pointer. */
const GAP = { left: 4, right: 12 };

/** The part of the table that one column may fill. */
export interface Lane {
  readonly x: number;
  readonly top: number;
  readonly bottom: number;
}

/**
 * The part of each card that shows. A column too tall for its lane folds the cards at the depths in `folding`, in that
 * order and if need be down to `thinnest` rows, and only then narrows its other strips.
 */
export function foldedAreas(
  count: number,
  folding: readonly number[],
  { x, top, bottom }: Lane,
  size: CardSize,
  thinnest = FOLDED_STRIP,
): Rect[] {
  const { width, height } = CARD_SIZES[size];
  const room = bottom - top - height;
  const strip: number = (count - 1) * ROOMY_STRIP <= room ? ROOMY_STRIP : STRIP;
  const strips = Array.from({ length: count - 1 }, () => strip);
  let excess = strips.length * strip - room;
  for (let folded = FOLDED_STRIP; folded >= thinnest; folded--) {
    for (const depth of folding) {
      if (excess <= 0) break;
      excess -= strips[depth] - folded;
      strips[depth] = folded;
    }
  }
  for (; excess > 0; excess--) strips[strips.indexOf(Math.max(...strips))]--;

  let y = top;
  return Array.from({ length: count }, (_, depth) => {
    const area = rect(x, y, width, strips[depth] ?? height);
    y += area.height;
    return area;
  });
}

/** A card's strip at its full height, over its neighbours if it is folded. */
export function drawStrip(pen: Pen, card: Card, { x, y }: Point, size: CardSize = 'small'): void {
  pen.surface.blit({ ...deckFor(pen).face(card, size), height: ROOMY_STRIP }, x, y);
}

/**
 * The card of a column that lies at `place` and those around it, spread out beside it within `room`. The column itself
 * stays still, so that no target moves under the pointer.
 */
export function drawFoldOpened(
  pen: Pen,
  column: readonly Card[],
  depth: number,
  place: Rect,
  room: Rect,
  size: CardSize = 'small',
  drawCard = (at: number, point: Point): void => drawStrip(pen, column[at], point, size),
): void {
  const { width } = CARD_SIZES[size];
  const first = Math.max(0, depth - NEIGHBOURS_SHOWN);
  const cards = column.slice(first, depth + NEIGHBOURS_SHOWN + 1);
  const pitch = ROOMY_STRIP;
  const height = cards.length * pitch;
  const x = place.x > centreOf(room).x ? place.x - GAP.left - width : place.x + width + GAP.right;
  const y = clamp(place.y - 3 - (depth - first) * pitch, room.y, room.y + room.height - height - 3);
  pen.surface.fill(rect(x - 1, y - 1, width + 2, height + 2), pen.roles.shadow);
  cards.forEach((_, index) => drawCard(first + index, { x, y: y + index * pitch }));
  // Wider but no taller than the strip, so that the indices above and below stay whole.
  for (const reach of [0, 1, 2]) {
    pen.surface.outline(inset(rect(x, y + (depth - first) * pitch, width, pitch + 1), -reach, 0), pen.roles.focus);
  }
  pen.surface.outline(rect(place.x - 1, place.y, place.width + 2, place.height + 1), pen.roles.focus);
}
