/** What is drawn over the table to point out a move or a column. None of it hides a rank or a suit. */
import { centreOf, rect, type Point, type Rect } from '../../../../emu/video/geometry.ts';
import { drawArrow } from '../../../ui/overlays.ts';
import type { Pen } from '../../../ui/pen.ts';
import type { Board } from './board.ts';
import { STRIP } from '../../../cards/screen/folds.ts';

const TAG = { width: 9, height: 10 };

const belowIndex = (card: Rect): Point => ({ x: centreOf(card).x, y: centreOf(card).y + STRIP / 2 });

/** From the exposed card of one column to a column or a series, behind the index of every card on its way. */
export function drawMoveArrow(pen: Pen, board: Board, from: Rect, to: Rect): void {
  const { surface } = pen;
  const exposed = board.columns.findLast(({ place }) => place.x === from.x)?.place ?? from;
  const indices = [...board.columns.filter(({ card }) => card !== undefined), ...board.series].map(({ place }) => {
    const area = rect(place.x, place.y, place.width, Math.min(place.height, STRIP + 1));
    return { area, picture: surface.grab(area) };
  });
  drawArrow(pen, belowIndex(exposed), belowIndex(to));
  for (const { area, picture } of indices) surface.blit(picture, area.x, area.y);
}

/** A letter under each column, or on the foot of its exposed card where that reaches `bottom` or the other bank. */
export function drawColumnNames(pen: Pen, board: Board, names: string, bottom: number): void {
  for (const { place, pick } of board.columns) {
    if (pick.count > 1) continue;
    const limit = Math.min(bottom, board.geometry.lane(pick.from).bottom);
    const top = Math.min(place.y + place.height + 3, Math.max(limit - TAG.height, place.y + STRIP));
    const tag = rect(centreOf(place).x - (TAG.width >> 1), top, TAG.width, TAG.height);
    pen.surface.fill(tag, pen.roles.message);
    pen.text(names[pick.from], tag, { ink: pen.roles.messageText, align: 'centre' });
  }
}
