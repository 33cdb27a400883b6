/** Showing the cards that a tall column has folded. The column itself stays still, so that no target moves under the pointer. */
import { centreOf, clamp, inset, rect, type Point } from '../../../../emu/video/geometry.ts';
import type { Card } from '../../../cards/card.ts';
import type { Pen } from '../../../ui/pen.ts';
import type { Board, ColumnSpot } from './board.ts';
import { CARD, STRIP } from './geometry.ts';
import { deckFor } from '../../../cards/screen/deck.ts';

const NEIGHBOURS_SHOWN = 3;
/** Far enough to the right to clear the pointer. */
const GAP = { left: 4, right: 12 };

export function drawStrip(pen: Pen, card: Card, { x, y }: Point): void {
  const { surface } = pen;
  const deck = deckFor(pen);
  surface.clipped(rect(x, y, CARD.width, STRIP + 1), () => surface.blit(deck.face(card, 'small'), x, y));
}

/** A card's strip at its full height, over its neighbours if it is folded. */
export function drawUnfolded(pen: Pen, { place, card }: ColumnSpot): void {
  if (card !== undefined) drawStrip(pen, card, place);
}

/** A folded card and those around it, spread out beside their column. */
export function drawFoldOpened(pen: Pen, { position, geometry }: Board, { place, pick }: ColumnSpot): void {
  const column = position.columns[pick.from];
  const depth = column.length - pick.count;
  const first = Math.max(0, depth - NEIGHBOURS_SHOWN);
  const cards = column.slice(first, depth + NEIGHBOURS_SHOWN + 1);
  const pitch = STRIP + 1;
  const height = cards.length * pitch;
  const { bounds, columnsTop } = geometry;
  const x = place.x > centreOf(bounds).x ? place.x - GAP.left - CARD.width : place.x + CARD.width + GAP.right;
  const y = clamp(place.y - 3 - (depth - first) * pitch, columnsTop, bounds.y + bounds.height - height - 3);
  pen.surface.fill(rect(x - 1, y - 1, CARD.width + 2, height + 2), pen.roles.shadow);
  cards.forEach((card, index) => drawStrip(pen, card, { x, y: y + index * pitch }));
  // Wider but no taller than the strip, so that the indices above and below stay whole.
  for (const reach of [0, 1, 2]) {
    pen.surface.outline(inset(rect(x, y + (depth - first) * pitch, CARD.width, pitch + 1), -reach, 0), pen.roles.focus);
  }
  pen.surface.outline(rect(place.x - 1, place.y, place.width + 2, place.height + 1), pen.roles.focus);
}
