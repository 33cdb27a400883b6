/** Where a card's copies are, and its twin and its neighbours, as places and in words. */
import { cardLabel, rankOf, suitOf, type Card } from '../../../cards/card.ts';
import { joinWords, t, type Phrase } from '../../../text/phrase.ts';
import { COLUMN_NAMES } from '../moves.ts';
import type { Board, ColumnSpot, SeriesSpot, Spot } from './board.ts';
import { destinationName } from './choices.ts';

export interface Copies {
  readonly columns: readonly ColumnSpot[];
  readonly series: readonly SeriesSpot[];
}

export function copiesOf({ position, columns, series }: Board, card: Card): Copies {
  const heightNeeded = { up: rankOf(card), down: 14 - rankOf(card) };
  return {
    columns: columns.filter((spot) => spot.card === card),
    series: series.filter(
      ({ direction, suit }) => suit === suitOf(card) && position[direction][suit] >= heightNeeded[direction],
    ),
  };
}

export const neighboursOf = (card: Card): Card[] => [card - 4, card + 4].filter((other) => other >= 0 && other < 52);

function whereIs({ pick }: ColumnSpot): Phrase {
  const column = COLUMN_NAMES[pick.from].toUpperCase();
  if (pick.count === 1) return t('column {column}, exposed', { column });
  return t('column {column}, under {depth}', { column, depth: pick.count - 1 });
}

function placesOf(board: Board, card: Card, except?: Spot): Phrase {
  const { columns, series } = copiesOf(board, card);
  const inColumns = columns.filter((spot) => spot !== except).map(whereIs);
  return joinWords([...inColumns, ...series.map(({ direction }) => destinationName(board.position, direction))], ' · ');
}

export const whereabouts = (board: Board, card: Card): Phrase =>
  t('{card}: {places}', { card: cardLabel(card), places: placesOf(board, card) });

/** What pointing at a spot shows, for a screen reader. For a series, that is the card that it needs. */
export function relativeFacts(board: Board, spot: Spot): Phrase[] {
  if (!('pick' in spot)) return spot.wanted === undefined ? [] : [whereabouts(board, spot.wanted)];
  const { card } = spot;
  if (card === undefined) return [];
  return [
    t('Twin: {places}.', { places: placesOf(board, card, spot) }),
    ...neighboursOf(card).map((other) =>
      t('Neighbour {card}: {places}.', { card: cardLabel(other), places: placesOf(board, other) }),
    ),
  ];
}
