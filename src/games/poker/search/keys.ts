// The fast evaluator. A hand's key is the sum of its cards' keys, so a card comes or goes in one addition.
import { makeCard, rankOf, suitOf, type Card } from '../../../cards/card.ts';
import { handOf, HANDS } from '../hands.ts';

/** No two choices of five ranks, with at most four alike, have the same sum. */
const RANK_KEYS = [0, 1, 5, 22, 94, 312, 992, 2422, 5624, 12522, 19998, 43258, 79415];
const RANK_BITS = 19;
const RANK_PART = (1 << RANK_BITS) - 1;

/** Above the ranks, an octal digit counts each suit. */
export const CARD_KEYS = Int32Array.from(
  { length: 52 },
  (_, card) => RANK_KEYS[rankOf(card) - 1] + (1 << (RANK_BITS + 3 * suitOf(card))),
);
const SUIT_DIGITS = 0o1111 << RANK_BITS;

const POINTS_IN_MIXED_SUITS = new Uint8Array(RANK_PART + 1);

export const keyOf = (cards: readonly Card[]): number => cards.reduce((key, card) => key + CARD_KEYS[card], 0);

function tabulate(cards: readonly Card[], lowestRank: number): void {
  if (cards.length === 5) POINTS_IN_MIXED_SUITS[keyOf(cards) & RANK_PART] = handOf(cards).points;
  else
    for (let rank = lowestRank; rank <= 13; rank++) {
      const card = makeCard(rank, cards.length % 4);
      if (!cards.includes(card)) tabulate([...cards, card], rank);
    }
}
tabulate([], 1);

/** The points of the five cards that make this key. */
export function pointsOfKey(key: number): number {
  const points = POINTS_IN_MIXED_SUITS[key & RANK_PART];
  // Of the counts 0 to 5, only 5 has both its lowest and its highest bit set.
  if ((key & (key >> 2) & SUIT_DIGITS) === 0) return points;
  return points === 0 ? HANDS.flush.points : HANDS.straightFlush.points;
}
