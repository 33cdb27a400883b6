import type { Card } from 'lowrez-patience/cards';

/** What is the same for every table of one search. */
export interface Outlook {
  readonly dealsLeft: number;
  /** How many of each card are face down or in the stock. */
  readonly unseen: Uint8Array;
  readonly unseenOfRank: Uint8Array;
  /** For each rank, whether the unseen cards have none of it, few, the usual share or many: 0 to 3. */
  readonly plenty: Uint8Array;
  readonly unseenCount: number;
  /** Cards in sight that have no card of the next rank in sight to go on. */
  readonly surplus: number;
}

export const cardsOf = ({ unseen }: Outlook): Card[] =>
  [...unseen].flatMap((count, card) => Array<Card>(count).fill(card));

export function outlookOf(dealsLeft: number, unseen: Uint8Array): Outlook {
  const unseenOfRank = new Uint8Array(13);
  let [unseenCount, surplus] = [0, 0];
  for (let card = 0; card < 52; card++) unseenOfRank[card >> 2] += unseen[card];
  for (let rank = 0; rank < 13; rank++) {
    unseenCount += unseenOfRank[rank];
    if (rank < 12) surplus += Math.max(0, unseenOfRank[rank + 1] - unseenOfRank[rank]);
  }
  const plenty = unseenOfRank.map((count) =>
    count === 0 ? 0 : 16 * count < unseenCount ? 1 : 9 * count < unseenCount ? 2 : 3,
  );
  return { dealsLeft, unseen, unseenOfRank, plenty, unseenCount, surplus };
}
