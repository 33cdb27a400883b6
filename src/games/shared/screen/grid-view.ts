/** The five by five table of Poker and Monte Carlo on the screen. */
import type { Rect } from '../../../../emu/video/geometry.ts';
import type { CardSize } from '../../../cards/screen/deck.ts';
import { cardIn } from '../../../cards/screen/piles.ts';
import { t, type Phrase } from '../../../text/phrase.ts';
import { isUpright } from '../../../ui/theme.ts';

export const gridCardSize = (bounds: Rect): CardSize => (isUpright(bounds) ? 'huge' : 'medium');

/** `left` counts only in wide bounds. Upright, the table fills the width. */
export function gridCell(bounds: Rect, left: number, cell: number): Rect {
  const [column, row] = [cell % 5, Math.floor(cell / 5)];
  const [x, y] = isUpright(bounds) ? [3 + column * 39, row * 47] : [left + column * 30, row * 38];
  return cardIn(bounds, x, y, gridCardSize(bounds));
}

export function gridCellName(cell: number): Phrase {
  const [row, column] = [Math.floor(cell / 5) + 1, (cell % 5) + 1];
  return t('row {row}, column {column}', { row, column });
}
