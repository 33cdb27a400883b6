/** The triangle of Pyramid and Soli-Tree on the screen. */
import { rect, type Point, type Rect } from '../../../../emu/video/geometry.ts';
import { cardCode, cardLabel, type Card } from '../../../cards/card.ts';
import { t } from '../../../text/phrase.ts';
import type { Placed } from '../../../cards/screen/card-layer.ts';
import type { Target } from '../../../ui/scene.ts';
import { cardArea } from '../../../cards/screen/piles.ts';
import type { Places } from '../places.ts';
import { firstPlaceOfRow, refuseIfCovered, ROW_OF_PLACE } from '../triangle.ts';

const PITCH = { across: 30, down: 20 };
const APEX = { x: 145, y: 8 };

/** The four places beside the apex, from left to right. */
export const sidePlace = (top: number, index: number): Rect =>
  cardArea({ x: [10, 48, 242, 280][index], y: top + 8 }, 'large');

/** For the arrow keys, the places beside the apex lie one step above the uncovered cards, which lie in one row. */
export const sideFocusPoint = (area: Rect): Point => ({ x: area.x + 15, y: -200 });

function placeArea(top: number, place: number): Rect {
  const row = ROW_OF_PLACE[place];
  const x = APEX.x + (place - firstPlaceOfRow(row) - row / 2) * PITCH.across;
  return cardArea({ x, y: top + APEX.y + row * PITCH.down }, 'large');
}

export const triangleLayout = (top: number, triangle: Places): Placed[] =>
  triangle.flatMap((card, place) => (card === null ? [] : [{ ...placeArea(top, place), card, pile: 'triangle' }]));

type Actions = Pick<Target, 'press' | 'drag'>;

/** A target for each card. One that is covered is only the strip that shows. */
export function triangleTargets(top: number, triangle: Places, actionsFor: (card: Card) => Actions): Target[] {
  return triangle.flatMap((card, place): Target[] => {
    if (card === null) return [];
    const area = placeArea(top, place);
    const id = cardCode(card);
    const { press, drag } = actionsFor(card);
    const covered = refuseIfCovered(triangle, card);
    if (covered)
      return [{ ...rect(area.x, area.y, area.width, PITCH.down), id, label: covered.reason, passive: true, press }];
    const row = ROW_OF_PLACE[place] + 1;
    const label = t('{card}, uncovered, row {row}', { card: cardLabel(card), row });
    return [{ ...area, id, label, isPiece: true, focusPoint: { x: area.x + 15, y: 200 }, press, drag }];
  });
}
