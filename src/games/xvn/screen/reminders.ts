/** What the table shows so that the player need not remember it: the goal, and what each place takes. */
import { inset, intersection, rect, type Rect, type Size } from '../../../../emu/video/geometry.ts';
import { rankOf, type Card } from '../../../cards/card.ts';
import { deckFor } from '../../../cards/screen/deck.ts';
import { rankMark } from '../../../cards/screen/marks.ts';
import { drawPlace } from '../../../cards/screen/piles.ts';
import { t, type Words } from '../../../text/phrase.ts';
import { LINE, NARROW, type Pen } from '../../../ui/pen.ts';
import { isOrdered } from '../rules.ts';
import { nextInRun, type Board } from './board.ts';

export const GOAL = t('Goal: move every card to the top. Each suit goes ace to king, and also king to ace.');

const WIDEST_NOTE = 230;

/** A place that no card covers and that ends at one of `feet`, in the middle if it can be. */
export function clearArea(
  { geometry: { bounds }, columns }: Board,
  size: Size,
  feet: readonly number[],
): Rect | undefined {
  const spare = bounds.width - size.width;
  const isClear = (area: Rect): boolean =>
    columns.every(({ place }) => {
      const { width, height } = intersection(place, area);
      return width <= 0 || height <= 0;
    });
  return feet
    .flatMap((foot) => [spare >> 1, 0, spare].map((x) => ({ ...size, x: bounds.x + x, y: foot - size.height })))
    .find((area) => spare >= 0 && isClear(area));
}

function drawNote(pen: Pen, board: Board, note: Words, feet: readonly number[]): void {
  const lines = NARROW.wrap(pen.read(note), Math.min(WIDEST_NOTE, pen.bounds.width - 2));
  const size = { width: Math.max(...lines.map((line) => NARROW.measure(line))), height: lines.length * LINE };
  const area = clearArea(board, size, feet);
  if (!area) return;
  pen.surface.fill(inset(area, -3, 0), pen.roles.feltPlain);
  pen.paragraph(note, area, { ink: pen.roles.feltText, align: 'centre' });
}

/** The lines on the felt, which give way to any column that reaches them. Upright, the goal lies between the banks. */
export function drawReminders(pen: Pen, board: Board, withGoal: boolean): void {
  const { bottom, upperBottom, isUpright } = board.geometry;
  if (withGoal) drawNote(pen, board, GOAL, [isUpright ? upperBottom + 1 : bottom - 4 * LINE]);
  drawNote(pen, board, t('King and ace are not neighbours.'), [bottom - 1, ...(withGoal ? [] : [upperBottom - 1])]);
}

/** The empty places. A series shows its first card, and the rank at which it ends. */
export function drawPlaces(pen: Pen, { position, geometry, series }: Board): void {
  position.columns.forEach((column, index) => column.length <= 1 && drawPlace(pen, geometry.emptyColumnArea(index)));
  const ink = pen.roles.feltText;
  for (const { place, direction, suit } of series) {
    const { x, y, width, height } = place;
    const [first, last] = direction === 'up' ? [1, 13] : [13, 1];
    drawPlace(pen, place);
    pen.centred(rankMark('short', first, ink), rect(x + 1, y + 3, width / 2 - 1, 7));
    pen.centred(deckFor(pen).suit(suit, ink), rect(x + width / 2 - 1, y + 3, width / 2, 7));
    pen.text('↓', rect(x, y + 1, width, height), { ink, align: 'centre' });
    pen.centred(rankMark('short', last, ink), rect(x, y + height - 9, width, 7));
  }
}

/** On the foot of a card: the one rank that may go on it, or a cross for none. */
function drawNeed(pen: Pen, { x, y, width, height }: Rect, next: Card | undefined): void {
  const { plate, plateText: ink } = pen.roles;
  const tag = rect(x + 1, y + height - 9, width - 2, 8);
  pen.surface.fill(tag, plate);
  if (next === undefined) return pen.text('×', tag, { ink, align: 'centre' });
  const rank = rankMark('short', rankOf(next), ink);
  const arrow = NARROW.measure('→');
  const left = x + ((width - rank.width - arrow + 1) >> 1);
  pen.text('→', { ...tag, x: left, width: arrow }, { ink });
  pen.surface.blit(rank, left + arrow, tag.y + 2);
}

/** What each begun series and each ordered column takes next. The column `lifted` has cards in the hand. */
export function drawNeeds(pen: Pen, { position, columns, series }: Board, lifted?: number): void {
  for (const { place, direction, suit, wanted } of series) {
    if (wanted !== undefined && position[direction][suit] > 0) drawNeed(pen, place, wanted);
  }
  for (const { place, pick } of columns) {
    const column = position.columns[pick.from];
    if (pick.count === 1 && pick.from !== lifted && isOrdered(column)) drawNeed(pen, place, nextInRun(column));
  }
}
