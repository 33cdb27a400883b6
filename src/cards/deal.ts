import { checkDealNumber, Shuffler } from '../table/deal.ts';
import { makeCard, type Card } from './card.ts';

const ONE_PACK = Array.from({ length: 52 }, (_, card) => card);
const CLUBS_SPADES_HEARTS_DIAMONDS = [0, 3, 2, 1];
const TWO_PACKS = Array.from({ length: 104 }, (_, index) =>
  makeCard((index % 13) + 1, CLUBS_SPADES_HEARTS_DIAMONDS[Math.floor(index / 13) % 4]),
);

/** The cards of a numbered deal in dealing order, by the Microsoft FreeCell method. This must never change. */
export function dealCards(deal: number, packs: 1 | 2): Card[] {
  checkDealNumber(deal);
  return new Shuffler(deal).deal(packs === 1 ? ONE_PACK : TWO_PACKS);
}
