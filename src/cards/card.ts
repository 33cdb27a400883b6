/** 0 to 51, in the order AC AD AH AS 2C … KS. The two packs of Quinzaine share these numbers. */
export type Card = number;

export const RANK_LETTERS = 'A23456789TJQK';
export const SUIT_LETTERS = 'CDHS';
export const SUIT_SYMBOLS = '♣♦♥♠';
export const ACE = 1;
export const KING = 13;

/** `rank` is 1 to 13, and `suit` indexes `SUIT_LETTERS`. */
export const makeCard = (rank: number, suit: number): Card => (rank - 1) * 4 + suit;
export const rankOf = (card: Card): number => (card >> 2) + 1;
export const suitOf = (card: Card): number => card & 3;

/** As records spell it: `TH`. */
export const cardCode = (card: Card): string => RANK_LETTERS[card >> 2] + SUIT_LETTERS[card & 3];

export const rankLabel = (rank: number): string => (rank === 10 ? '10' : RANK_LETTERS[rank - 1]);

/** As messages spell it: `10♥`. */
export const cardLabel = (card: Card): string => rankLabel(rankOf(card)) + SUIT_SYMBOLS[suitOf(card)];

const SUIT_SPELLINGS = `${SUIT_LETTERS}${SUIT_SYMBOLS}♧♢♡♤`;

/** Reads a card in any letter case, with `10` for `T` and a symbol for the suit. */
export function parseCard(text: string): Card | undefined {
  const code = text.toUpperCase().replace(/^10/, 'T');
  if (code.length !== 2) return undefined;
  const rank = RANK_LETTERS.indexOf(code[0]) + 1;
  const suit = SUIT_SPELLINGS.indexOf(code[1]);
  return rank > 0 && suit >= 0 ? makeCard(rank, suit % 4) : undefined;
}
