import { parseWholeNumber } from '../../emu/numbers.ts';
import { asTyped } from '../../emu/text.ts';

export const LAST_DEAL = 2_147_483_647;

/** A deal's number, or its pieces in dealing order, as a record's `cards:` line gives them. */
export type Deal = number | readonly number[];

/** Reads a deal however it is written: `617`, `#617`, `No. 617`, PySolFC's `ms617`, `11,982` or `11 982`. */
export const parseDealNumber = (text: string): number | undefined =>
  parseWholeNumber(
    asTyped(text)
      .trim()
      .replace(/^(?:ms\s*)?(?:[#№]|n[o°º]\.?)?/i, ''),
    1,
    LAST_DEAL,
  );

export function checkDealNumber(deal: number): void {
  if (!Number.isInteger(deal) || deal < 1 || deal > LAST_DEAL)
    throw new RangeError(`A deal is a whole number from 1 to ${LAST_DEAL}, not ${deal}.`);
}

/** Deals anything by the Microsoft FreeCell method. This must never change. */
export class Shuffler {
  /** A deal's number, or the `state` of an earlier shuffler to go on from it. */
  constructor(public state: number) {}

  /** The first `count` items to be dealt from a fresh pack. */
  deal<Item>(items: readonly Item[], count: number = items.length): Item[] {
    const pack = items.slice();
    const dealt: Item[] = [];
    for (let remaining = pack.length; dealt.length < count; remaining--) {
      this.state = (Math.imul(this.state, 214013) + 2531011) & 0x7fffffff;
      const index = (this.state >> 16) % remaining;
      dealt.push(pack[index]);
      pack[index] = pack[remaining - 1];
    }
    return dealt;
  }
}
