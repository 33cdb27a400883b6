import { KING, rankOf } from '../../../cards/card.ts';
import { bitCount, lowestBit } from '../../../search/bits.ts';
import { FILLED, shapeWithout, UNCOVERED } from '../../shared/search/shapes.ts';
import { BITS_PER_DEBT, DEBT_BITS, familyOf } from './pairings.ts';

/**
 * An easier game, in which any card of the stock or the waste can be had at any time. All that is left to do is to
 * pay each family's debt: the pairs that it must make within the triangle. What is lost here is lost in earnest.
 */
export class Deadlocks {
  private readonly answers = new Map<number, boolean>();

  /** Both tables are the search's own: the card at each place, and the places of each rank. */
  constructor(
    private readonly cards: Uint8Array,
    private readonly placesOfRank: Int32Array,
  ) {}

  canClear(shape: number, debts: number): boolean {
    if (debts === 0) return true;
    const key = (shape << DEBT_BITS) | debts;
    let answer = this.answers.get(key);
    if (answer === undefined) this.answers.set(key, (answer = this.search(shape, debts)));
    return answer;
  }

  private search(shape: number, debts: number): boolean {
    const uncovered = UNCOVERED[shape];
    for (let rest = uncovered; rest !== 0; rest &= rest - 1) {
      const place = lowestBit(rest);
      if (this.debtAt(place, debts) === 0) return this.canClear(shapeWithout(shape, place), debts);
    }
    for (let rest = uncovered; rest !== 0; rest &= rest - 1) {
      const place = lowestBit(rest);
      const card = this.cards[place];
      const left = shapeWithout(shape, place);
      const debtsAfterPair = debts - (1 << (familyOf(card) * BITS_PER_DEBT));
      for (let partners = rest & this.placesOfRank[KING - rankOf(card)]; partners !== 0; partners &= partners - 1) {
        if (this.canClear(shapeWithout(left, lowestBit(partners)), debtsAfterPair)) return true;
      }
      const fellows = bitCount(FILLED[left] & this.placesOfRank[rankOf(card)]);
      if (fellows >= this.debtAt(place, debts) && this.canClear(left, debts)) return true;
    }
    return false;
  }

  private debtAt(place: number, debts: number): number {
    const card = this.cards[place];
    return rankOf(card) === KING ? 0 : (debts >> (familyOf(card) * BITS_PER_DEBT)) & 7;
  }
}
