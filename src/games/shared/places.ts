import { cardCode, type Card } from '../../cards/card.ts';

/** Fixed places on a table, each with a card or empty. */
export type Places = readonly (Card | null)[];

export const cardsIn = (places: Places): Card[] => places.filter((card) => card !== null);

export const without = (places: Places, cards: readonly Card[]): Places =>
  places.map((card) => (card !== null && cards.includes(card) ? null : card));

export const diagramRow = (places: Places): string =>
  places.map((card) => (card === null ? '..' : cardCode(card))).join('  ');

export const gridDiagram = (places: Places): string[] =>
  [0, 5, 10, 15, 20].map((start) => diagramRow(places.slice(start, start + 5)));
