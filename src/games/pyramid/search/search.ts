/**
 * A depth-first search from match to match. The talon is the waste followed by the stock, and keeps its order for
 * the whole game, so a state is the triangle's shape, the talon's remaining cards, and a time: the pass and the
 * number of slots turned. An earlier time can do all that a later one can.
 */
import { KING, rankOf, type Card } from '../../../cards/card.ts';
import { bitsBelow, bitsWhere, highestBit, lowestBit } from '../../../search/bits.ts';
import type { Budget } from '../../../search/budget.ts';
import type { Verdict } from '../../../engine/engine.ts';
import { VisitedStates } from '../../../search/visited.ts';
import { CLEARED, shapeOf, shapeWithout, UNCOVERED } from '../../shared/search/shapes.ts';
import { TRIANGLE_SIZE } from '../../shared/triangle.ts';
import { Deadlocks } from './deadlocks.ts';
import { Pairings } from './pairings.ts';
import { STANDARD_REDEALS, type PyramidPosition } from '../rules.ts';

const WORK_PER_VISIT = 0.25;
const TIME_PER_PASS = 32;
const TURNED_SLOTS = TIME_PER_PASS - 1;

export const isKing = (card: Card): boolean => rankOf(card) === KING;

export class PyramidSearch {
  /** After a win, its pairs from last to first. Kings are left out: each goes as soon as it can. */
  readonly pairs: [Card, Card][] = [];
  private readonly visited = new VisitedStates(WORK_PER_VISIT);
  private readonly pairings: Pairings;
  private readonly shape: number;
  /** The triangle's places, then the talon's slots. */
  private readonly cards = new Uint8Array(52);
  private readonly placesOfRank = new Int32Array(KING + 1);
  private readonly deadlocks = new Deadlocks(this.cards, this.placesOfRank);
  private talonKings = 0;
  private beginner = false;

  constructor({ triangle, waste, stock }: PyramidPosition) {
    this.pairings = new Pairings(triangle, [...waste, ...stock]);
    this.shape = shapeOf(triangle);
    triangle.forEach((card, place) => {
      if (card === null) return;
      this.cards[place] = card;
      this.placesOfRank[rankOf(card)] |= 1 << place;
    });
  }

  /** The position has the same triangle and the same cards in play as the one that the search was made for. */
  run({ waste, stock, redeals, matchedThisPass, beginner }: PyramidPosition, budget: Budget): Verdict {
    if (!this.pairings.everyCardHasPartner()) return 'unwinnable';
    // A king in the stock goes when it is turned, so it is never in the way.
    const talon = [...waste, ...stock.filter((card) => !isKing(card))];
    this.cards.set(talon, TRIANGLE_SIZE);
    this.talonKings = bitsWhere(waste, isKing);
    this.beginner = beginner;
    this.pairs.length = 0;
    this.visited.restart(budget);
    const time = (beginner ? 0 : redeals * TIME_PER_PASS) + waste.length;
    const matched = beginner || matchedThisPass || stock.some(isKing);
    return this.visited.verdict(this.wins(this.shape, bitsBelow(talon.length), time, matched));
  }

  private wins(shape: number, talon: number, time: number, matched: boolean): boolean {
    if (shape === CLEARED && talon === 0) return true;
    const uncovered = UNCOVERED[shape];
    const kings = uncovered & this.placesOfRank[KING];
    if (kings !== 0) return this.wins(shapeWithout(shape, lowestBit(kings)), talon, time, true);
    const top = highestBit(talon & bitsBelow(time & TURNED_SLOTS));
    if (top >= 0 && this.talonKings & (1 << top)) return this.wins(shape, talon ^ (1 << top), time, true);

    const { beginner } = this;
    const passStart = time & ~TURNED_SLOTS;
    if (!this.visited.enter(shape, talon, beginner ? 0 : passStart + top + 1)) return false;
    if (!this.deadlocks.canClear(shape, this.pairings.debts)) return false;

    const forced = this.forcedPair(uncovered, talon, top);
    if (forced >= 0) return this.winsAfter(forced >> 6, forced & 63, shape, talon, time);

    for (let rest = uncovered; rest !== 0; rest &= rest - 1) {
      const place = lowestBit(rest);
      for (let partners = rest & this.partnersOf(place); partners !== 0; partners &= partners - 1) {
        if (this.winsAfter(place, lowestBit(partners), shape, talon, time)) return true;
      }
    }

    const buried = top < 0 ? 0 : talon & bitsBelow(top);
    if (this.winsFromTalon(talon ^ buried, shape, talon, passStart)) return true;
    if (!matched || passStart === STANDARD_REDEALS * TIME_PER_PASS) return false;
    // Buried kings go in the next pass, which can bring any two cards together.
    const redealt = talon & ~this.talonKings;
    const nextPass = beginner ? 0 : passStart + TIME_PER_PASS;
    return this.winsFromTalon(redealt === talon ? buried : redealt, shape, redealt, nextPass);
  }

  /** Turns the stock to each of these slots, nearest first, and tries the matches of the card there. */
  private winsFromTalon(slots: number, shape: number, talon: number, passStart: number): boolean {
    const uncovered = UNCOVERED[shape];
    for (let rest = slots; rest !== 0; rest &= rest - 1) {
      const slot = lowestBit(rest);
      const spot = TRIANGLE_SIZE + slot;
      const time = passStart + slot + 1;
      for (let partners = uncovered & this.partnersOf(spot); partners !== 0; partners &= partners - 1) {
        if (this.winsAfter(spot, lowestBit(partners), shape, talon, time)) return true;
      }
      // With endless redeals, a pair within the talon can wait until the triangle has had its pick.
      if (this.beginner && shape !== CLEARED) continue;
      const under = this.partnerUnder(slot, talon);
      if (under >= 0 && this.winsAfter(spot, under, shape, talon, time)) return true;
    }
    return false;
  }

  /** A pair that is on the table now and must be made some time, as two spots of six bits each; or -1. */
  private forcedPair(uncovered: number, talon: number, top: number): number {
    const { cards, pairings } = this;
    for (let rest = uncovered; rest !== 0; rest &= rest - 1) {
      const place = lowestBit(rest);
      const partner = lowestBit(rest & this.partnersOf(place));
      if (partner >= 0 && pairings.forces(cards[place], cards[partner])) return (place << 6) | partner;
    }
    if (top < 0) return -1;
    const spot = TRIANGLE_SIZE + top;
    const place = lowestBit(uncovered & this.partnersOf(spot));
    const partner = place >= 0 ? place : this.partnerUnder(top, talon);
    return partner >= 0 && pairings.forces(cards[spot], cards[partner]) ? (spot << 6) | partner : -1;
  }

  private partnersOf(spot: number): number {
    return this.placesOfRank[KING - rankOf(this.cards[spot])];
  }

  /** The spot of the card under a slot, if the two make a pair; or -1. */
  private partnerUnder(slot: number, talon: number): number {
    const under = TRIANGLE_SIZE + highestBit(talon & bitsBelow(slot));
    const total = rankOf(this.cards[under]) + rankOf(this.cards[TRIANGLE_SIZE + slot]);
    return under >= TRIANGLE_SIZE && total === KING ? under : -1;
  }

  private winsAfter(firstSpot: number, secondSpot: number, shape: number, talon: number, time: number): boolean {
    const first = this.cards[firstSpot];
    const second = this.cards[secondSpot];
    if (!this.pairings.allows(first, second)) return false;
    if (firstSpot < TRIANGLE_SIZE) shape = shapeWithout(shape, firstSpot);
    else talon ^= 1 << (firstSpot - TRIANGLE_SIZE);
    if (secondSpot < TRIANGLE_SIZE) shape = shapeWithout(shape, secondSpot);
    else talon ^= 1 << (secondSpot - TRIANGLE_SIZE);
    this.pairings.toggle(first, second);
    const won = this.wins(shape, talon, time, true);
    this.pairings.toggle(first, second);
    if (won) this.pairs.push([first, second]);
    return won;
  }
}
