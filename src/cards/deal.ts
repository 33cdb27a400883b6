import { parseWholeNumber } from '../../emu/numbers.ts';
import { asTyped } from '../../emu/text.ts';
import { makeCard, type Card } from './card.ts';

export const LAST_DEAL = 2_147_483_647;

const isDealNumber = (deal: number): boolean => Number.isInteger(deal) && deal >= 1 && deal <= LAST_DEAL;

/** Reads a deal however it is written: `617`, `#617`, `No. 617`, PySolFC's `ms617`, `11,982` or `11 982`. */
export const parseDealNumber = (text: string): number | undefined =>
  parseWholeNumber(
    asTyped(text)
      .trim()
      .replace(/^(?:ms\s*)?(?:[#№]|n[o°º]\.?)?/i, ''),
    1,
    LAST_DEAL,
  );

const ONE_PACK = Array.from({ length: 52 }, (_, card) => card);
const CLUBS_SPADES_HEARTS_DIAMONDS = [0, 3, 2, 1];
const TWO_PACKS = Array.from({ length: 104 }, (_, index) =>
  makeCard((index % 13) + 1, CLUBS_SPADES_HEARTS_DIAMONDS[Math.floor(index / 13) % 4]),
);

/** The cards of a numbered deal in dealing order, by the Microsoft FreeCell method. This must never change. */
export function dealCards(deal: number, packs: 1 | 2): Card[] {
  if (!isDealNumber(deal)) throw new RangeError(`A deal is a whole number from 1 to ${LAST_DEAL}, not ${deal}.`);
  const pack = (packs === 1 ? ONE_PACK : TWO_PACKS).slice();
  const dealt: Card[] = [];
  let state = deal;
  for (let remaining = pack.length; remaining > 0; remaining--) {
    state = (Math.imul(state, 214013) + 2531011) & 0x7fffffff;
    const index = (state >> 16) % remaining;
    dealt.push(pack[index]);
    pack[index] = pack[remaining - 1];
  }
  return dealt;
}
