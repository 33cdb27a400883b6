/** The triangle of Pyramid and Soli-Tree on the screen. */
import { rect, type Point, type Rect } from '../../../../emu/video/geometry.ts';
import { cardCode, cardLabel, type Card } from '../../../cards/card.ts';
import { t } from '../../../text/phrase.ts';
import type { Placed } from '../../../cards/screen/card-layer.ts';
import { isUpright } from '../../../ui/theme.ts';
import type { Target } from '../../../ui/scene.ts';
import { CARD_SIZES, type CardSize } from '../../../cards/screen/deck.ts';
import { cardIn } from '../../../cards/screen/piles.ts';
import type { Places } from '../places.ts';
import { firstPlaceOfRow, refuseIfCovered, ROW_OF_PLACE } from '../triangle.ts';

const WIDE = { size: 'large', top: 8, down: 20, sides: [10, 48, 242, 280], sidesTop: 8 } as const;
/** The places lie under the triangle, with the stock nearest to a right thumb. */
const UPRIGHT = { size: 'slim', top: 4, down: 28, sides: [164, 126, 46, 8], sidesTop: 223 } as const;

const planFor = (bounds: Rect): typeof WIDE | typeof UPRIGHT => (isUpright(bounds) ? UPRIGHT : WIDE);

export const triangleCardSize = (bounds: Rect): CardSize => planFor(bounds).size;

/** The four places for piles. The first is the stock's. */
export function sidePlace(bounds: Rect, index: number): Rect {
  const { sides, sidesTop, size } = planFor(bounds);
  return cardIn(bounds, sides[index], sidesTop, size);
}

/** For the arrow keys, those places lie one step from the uncovered cards, which lie in one row. */
export const sideFocusPoint = (bounds: Rect, area: Rect): Point => ({
  x: area.x + 15,
  y: isUpright(bounds) ? 600 : -200,
});

function placeArea(bounds: Rect, place: number): Rect {
  const { size, top, down } = planFor(bounds);
  const row = ROW_OF_PLACE[place];
  const x = (bounds.width >> 1) + (place - firstPlaceOfRow(row) - (row + 1) / 2) * CARD_SIZES[size].width;
  return cardIn(bounds, x, top + row * down, size);
}

export const triangleLayout = (bounds: Rect, triangle: Places): Placed[] =>
  triangle.flatMap((card, place) => (card === null ? [] : [{ ...placeArea(bounds, place), card, pile: 'triangle' }]));

type Actions = Pick<Target, 'press' | 'drag'>;

/** A target for each card. One that is covered is only the strip that shows. */
export function triangleTargets(bounds: Rect, triangle: Places, actionsFor: (card: Card) => Actions): Target[] {
  return triangle.flatMap((card, place): Target[] => {
    if (card === null) return [];
    const area = placeArea(bounds, place);
    const id = cardCode(card);
    const { press, drag } = actionsFor(card);
    const covered = refuseIfCovered(triangle, card);
    if (covered)
      return [
        { ...rect(area.x, area.y, area.width, planFor(bounds).down), id, label: covered.reason, passive: true, press },
      ];
    const row = ROW_OF_PLACE[place] + 1;
    const label = t('{card}, uncovered, row {row}', { card: cardLabel(card), row });
    return [{ ...area, id, label, isPiece: true, focusPoint: { x: area.x + 15, y: 200 }, press, drag }];
  });
}
