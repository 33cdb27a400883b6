/** The seven overlapping rows that Pyramid and Soli-Tree share. Places count from the apex, left to right. */
import { cardLabel, type Card } from '../../cards/card.ts';
import { refuse, type Refusal } from '../../table/rules.ts';
import { cardsIn, diagramRow, type Places } from './places.ts';

export const TRIANGLE_SIZE = 28;
const ROWS = [0, 1, 2, 3, 4, 5, 6];

export const ROW_OF_PLACE: readonly number[] = ROWS.flatMap((row) => Array<number>(row + 1).fill(row));

export const firstPlaceOfRow = (row: number): number => (row * (row + 1)) / 2;

/** The cards that lie directly on a place. */
export function coveringCards(triangle: Places, place: number): Card[] {
  const left = place + ROW_OF_PLACE[place] + 1;
  return cardsIn(triangle.slice(left, left + 2));
}

export const uncoveredCards = (triangle: Places): Card[] =>
  cardsIn(triangle.filter((_, place) => coveringCards(triangle, place).length === 0));

/** The refusal for a card that is in the triangle and still covered. */
export function refuseIfCovered(triangle: Places, card: Card): Refusal | undefined {
  const place = triangle.indexOf(card);
  const covers = place < 0 ? [] : coveringCards(triangle, place).map(cardLabel);
  if (covers.length === 0) return undefined;
  const [first, second] = covers;
  const values = { card: cardLabel(card), first, second };
  return second
    ? refuse('{card} is covered by {first} and {second}.', values)
    : refuse('{card} is covered by {first}.', values);
}

export const triangleDiagram = (triangle: Places): string[] =>
  ROWS.map((row) => '  '.repeat(6 - row) + diagramRow(triangle.slice(firstPlaceOfRow(row), firstPlaceOfRow(row + 1))));
