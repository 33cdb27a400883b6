import { cardLabel } from '../../../cards/card.ts';
import { t, type Phrase } from '../../../text/phrase.ts';
import { COLUMN_NAMES } from '../moves.ts';
import type { XvnPosition } from '../rules.ts';
import { seriesTaking } from './explore.ts';
import { afterMove } from './groups.ts';
import type { Choice } from './player.ts';

export function explain(position: XvnPosition, { move, outlook }: Choice): Phrase {
  const column = position.columns[move.from];
  const card = cardLabel(column[column.length - 1]);
  if (outlook === 'safe') {
    return t('The last {card} is of no more use on the table.', { card });
  }
  if (outlook === 'hopeful') {
    return typeof move.to === 'number'
      ? t('No win in sight, but moving {card} leads to a series.', { card })
      : t('No win in sight, but a series takes {card}.', { card });
  }
  const next = afterMove(position, move);
  const uncovered = next.columns[move.from].at(-1);
  if (uncovered === undefined) {
    return t('This empties column {column}, on the way to a win.', { column: COLUMN_NAMES[move.from] });
  }
  const freed = cardLabel(uncovered);
  if (seriesTaking(next, uncovered).length > 0) {
    return t('This uncovers {card}, which a series is waiting for.', { card: freed });
  }
  if (move.to === 'up') {
    return t('The rising series takes {card}, on the way to a win.', { card });
  }
  if (move.to === 'down') {
    return t('The falling series takes {card}, on the way to a win.', { card });
  }
  return t('This uncovers {card}, on the way to a win.', { card: freed });
}
