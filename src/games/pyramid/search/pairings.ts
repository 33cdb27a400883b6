import { KING, rankOf, type Card } from '../../../cards/card.ts';
import { bitCount, lowestBit } from '../../../search/bits.ts';
import { liesUnder } from '../../shared/search/shapes.ts';
import { cardsIn, type Places } from '../../shared/places.ts';

/** Aces and queens are one family, twos and jacks another, and so on. Kings belong to none. */
const FAMILIES = 6;
const LOW_CARDS = 0x0f;
const HIGH_CARDS = 0xf0;
const NOT_WORKED_OUT = 0;
const POSSIBLE = 1;
const IMPOSSIBLE = 2;

export const BITS_PER_DEBT = 3;
export const DEBT_BITS = FAMILIES * BITS_PER_DEBT;

export const familyOf = (card: Card): number => (card < 24 ? card >> 2 : 11 - (card >> 2));
const memberOf = (card: Card): number => (card & 3) + (card < 24 ? 0 : 4);

/**
 * Which pairs leave every other card a partner. A card can never pair with one that it lies under,
 * and that holds whatever the order of the stock.
 */
export class Pairings {
  /** For each family, how many of its pairs must be made within the triangle for want of other partners. */
  debts = 0;
  private readonly inTriangle = new Uint8Array(FAMILIES);
  /** For each family, one bit for each member still in play. */
  private readonly members = new Uint8Array(FAMILIES);
  /** For each member of each family, the members that it can never pair with. */
  private readonly clashes = new Uint8Array(FAMILIES * 8);
  private readonly answers = new Uint8Array(FAMILIES * 256);

  constructor(triangle: Places, others: readonly Card[]) {
    for (const card of cardsIn(triangle)) this.add(card);
    this.inTriangle.set(this.members);
    for (const card of others) this.add(card);
    for (let family = 0; family < FAMILIES; family++) this.reckonDebt(family);
    triangle.forEach((card, place) => {
      for (let other = place + 1; card !== null && other < triangle.length; other++) {
        const cover = triangle[other];
        if (cover === null || rankOf(card) + rankOf(cover) !== KING || !liesUnder(place, other)) continue;
        this.clashes[familyOf(card) * 8 + memberOf(card)] |= 1 << memberOf(cover);
        this.clashes[familyOf(card) * 8 + memberOf(cover)] |= 1 << memberOf(card);
      }
    });
  }

  everyCardHasPartner(): boolean {
    return this.members.every((members, family) => this.pairOff(family, members));
  }

  /** True when the rest of the family can still pair off after this pair. */
  allows(first: Card, second: Card): boolean {
    const family = familyOf(first);
    return this.pairOff(family, this.members[family] ^ (1 << memberOf(first)) ^ (1 << memberOf(second)));
  }

  /** True when one of the two has no other partner that would do. */
  forces(first: Card, second: Card): boolean {
    return !this.hasOtherPartner(first, second) || !this.hasOtherPartner(second, first);
  }

  /** Takes a pair out of play, or puts it back. */
  toggle(first: Card, second: Card): void {
    this.members[familyOf(first)] ^= (1 << memberOf(first)) | (1 << memberOf(second));
    this.reckonDebt(familyOf(first));
  }

  private add(card: Card): void {
    if (rankOf(card) !== KING) this.members[familyOf(card)] |= 1 << memberOf(card);
  }

  private reckonDebt(family: number): void {
    const members = this.members[family];
    const inTriangle = this.inTriangle[family];
    const debt = Math.max(0, bitCount(members & inTriangle & LOW_CARDS) - bitCount(members & ~inTriangle & HIGH_CARDS));
    const shift = family * BITS_PER_DEBT;
    this.debts = (this.debts & ~(7 << shift)) | (debt << shift);
  }

  private hasOtherPartner(card: Card, partner: Card): boolean {
    const family = familyOf(card);
    const members = this.members[family];
    const candidates = members & (card < 24 ? HIGH_CARDS : LOW_CARDS) & ~(1 << memberOf(partner));
    return this.pairsWithAny(family, members, memberOf(card), candidates);
  }

  private pairsWithAny(family: number, members: number, member: number, candidates: number): boolean {
    for (let rest = candidates & ~this.clashes[family * 8 + member]; rest !== 0; rest &= rest - 1) {
      if (this.pairOff(family, members ^ (1 << member) ^ (rest & -rest))) return true;
    }
    return false;
  }

  private pairOff(family: number, members: number): boolean {
    const index = family * 256 + members;
    if (this.answers[index] === NOT_WORKED_OUT) {
      const possible = members === 0 || this.pairsWithAny(family, members, lowestBit(members), members & HIGH_CARDS);
      this.answers[index] = possible ? POSSIBLE : IMPOSSIBLE;
    }
    return this.answers[index] === POSSIBLE;
  }
}
