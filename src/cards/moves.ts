import { cardCode, parseCard, type Card } from './card.ts';
import type { Move } from '../table/rules.ts';

export const STOCK: Move = 'stock';

/** One card, or a pair in ASCII order. */
export const cardsMove = (...cards: Card[]): Move => cards.map(cardCode).sort().join('-');

export const cardsOfMove = (move: Move): Card[] => move.split('-').flatMap((code) => parseCard(code) ?? []);

/** Reads `stock`, or a move that names one of the given numbers of cards. */
export function readCardsMove(text: string, ...counts: number[]): Move | undefined {
  if (text.toLowerCase() === STOCK) return STOCK;
  const cards = cardsOfMove(text);
  return cards.length === text.split('-').length && counts.includes(cards.length) ? cardsMove(...cards) : undefined;
}

/** Every way to choose two of the items. */
export const pairsOf = <Item>(items: readonly Item[]): [Item, Item][] =>
  items.flatMap((first, index) => items.slice(index + 1).map((second): [Item, Item] => [first, second]));
