/** What a click on a card may mean, and how its targets are named. */
import { cardLabel, suitOf, SUIT_LETTERS, SUIT_SYMBOLS, type Card } from '../../../cards/card.ts';
import { Refusal } from '../../../table/rules.ts';
import { t, type Phrase, type Words } from '../../../text/phrase.ts';
import { COLUMN_NAMES, type Destination, type Direction } from '../moves.ts';
import { DESTINATIONS, playXvnMove, type XvnPosition } from '../rules.ts';

/** The last `count` cards of a column. */
export interface Pick {
  readonly from: number;
  readonly count: number;
}

export const pickId = ({ from, count }: Pick): string => COLUMN_NAMES[from] + (count > 1 ? `*${count}` : '');

export const seriesId = (direction: Direction, suit: number): string => `${direction}-${SUIT_LETTERS[suit]}`;

export const pickedCard = ({ columns }: XvnPosition, { from, count }: Pick): Card =>
  columns[from][columns[from].length - count];

export const destinationId = (to: Destination, card: Card): string =>
  typeof to === 'number' ? COLUMN_NAMES[to] : seriesId(to, suitOf(card));

export const isEmptyColumn = ({ columns }: XvnPosition, to: Destination): boolean =>
  typeof to === 'number' && columns[to].length === 0;

/** Where a click may send a pick. The empty columns count as one, the leftmost, and not for a card that is alone. */
export function choicesFor(position: XvnPosition, pick: Pick): Destination[] {
  const alone = position.columns[pick.from].length === 1;
  const leftmostEmpty = position.columns.findIndex((column) => column.length === 0);
  return DESTINATIONS.filter((to) => !isEmptyColumn(position, to) || (to === leftmostEmpty && !alone)).filter(
    (to) => !(playXvnMove(position, { ...pick, to }) instanceof Refusal),
  );
}

/** The moves that Show all moves shows: those of a column's exposed card, but not to an empty column. */
export function shownMoves(position: XvnPosition, from: number): Destination[] {
  if (position.columns[from].length === 0) return [];
  return choicesFor(position, { from, count: 1 }).filter((to) => !isEmptyColumn(position, to));
}

/** `card` is the one that it takes next, unless it is complete. */
export function seriesLabel(direction: Direction, suitNumber: number, card?: string): Phrase {
  const suit = SUIT_SYMBOLS[suitNumber];
  if (card === undefined) {
    return direction === 'up'
      ? t('rising series of {suit}, complete', { suit })
      : t('falling series of {suit}, complete', { suit });
  }
  return direction === 'up'
    ? t('rising series of {suit}, needs {card}', { suit, card })
    : t('falling series of {suit}, needs {card}', { suit, card });
}

/** A move in a few words. `cards` are those that move. */
export function moveName(position: XvnPosition, cards: string, to: Destination): Phrase {
  if (to === 'up') return t('{cards} to rising series', { cards });
  if (to === 'down') return t('{cards} to falling series', { cards });
  const exposed = position.columns[to].at(-1);
  if (exposed === undefined) return t('{cards} to empty column', { cards });
  return t('{cards} to {card}', { cards, card: cardLabel(exposed) });
}

/** A destination as an item of a list. */
export function destinationName(position: XvnPosition, to: Destination): Words {
  if (typeof to !== 'number') return to === 'up' ? t('rising series') : t('falling series');
  const exposed = position.columns[to].slice(-1).map(cardLabel).join('');
  return exposed || t('empty column');
}
