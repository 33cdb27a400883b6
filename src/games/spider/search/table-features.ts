import { COLUMNS } from '../position.ts';
import { bitCount } from './bits.ts';
import { TABLE, UNSEEN } from './costs.ts';
import * as F from './features.ts';
import { atMost, bitOf, wordOf } from './features.ts';
import type { Outlook } from './outlook.ts';

/** How many columns, up to two, have this bit. */
const countAt = (once: number, twice: number, bit: number): number => ((once >> bit) & 1) + ((twice >> bit) & 1);

/** The features of a table as a whole. Each method writes them from `first` on, and returns where they end. */
export class TableFeatures {
  /** The caller fills in each column's exposed card, and the place of its summary. */
  readonly tops = new Uint8Array(COLUMNS);
  readonly places = new Int32Array(COLUMNS);
  /** The columns' masks of cards, joined. */
  private readonly cards = new Int32Array(F.SUMMARY_WORDS);
  /** The ranks that fit on an exposed card, how many unseen cards have them, and the cards that join one's suit. */
  private wanted = 0;
  private luck = 0;
  private readonly wantedCards = new Int32Array(2);
  private empties = 0;

  constructor(private readonly summaries: Int32Array) {}

  /** Those that do not depend on what happens next. Call this first. */
  common(outlook: Outlook, features: Int16Array, first: number): number {
    const { dealsLeft, unseen, unseenOfRank, unseenCount, surplus, plenty } = outlook;
    const { tops, places, summaries, wantedCards } = this;
    let [end, wanted, empties, hidden, suitLuck, luck] = [first, 0, 0, 0, 0, 0];
    wantedCards[0] = wantedCards[1] = 0;
    for (let index = 0; index < COLUMNS; index++) {
      const code = tops[index];
      if (code === TABLE) empties++;
      else if (code >= 4 && code !== UNSEEN) {
        const card = code - 4;
        if ((wanted & (1 << (card >> 2))) === 0) luck += unseenOfRank[card >> 2];
        if ((wantedCards[wordOf(card)] & bitOf(card)) === 0) suitLuck += unseen[card];
        wanted |= 1 << (card >> 2);
        wantedCards[wordOf(card)] |= bitOf(card);
      }
    }
    for (let index = 0; index < COLUMNS; index++) {
      const at = places[index];
      hidden += summaries[at + F.FACE_DOWNS];
      if (summaries[at + F.CHAINS] === 0) continue;
      const rank = summaries[at + F.TOP_HEAD_RANK];
      const hope = rank === 12 ? 0 : ((wanted >> rank) & 1) === 1 ? 5 : 1 + plenty[rank + 1];
      features[end++] = F.FREEING + this.kindAt(at) * 6 + hope;
    }
    this.wanted = wanted;
    this.luck = luck;
    this.empties = empties;
    features[end++] = F.HIDDEN + dealsLeft * 12 + ((hidden + 3) >> 2);
    features[end++] = F.SURPLUS + dealsLeft * 8 + atMost(surplus >> 1, 7);
    features[end++] = F.VARIETY + bitCount(wanted);
    features[end++] = F.SUIT_LUCK + atMost(Math.floor((30 * suitLuck) / (unseenCount || 1)), 7);
    return this.ofRanks(plenty, features, this.ofSuits(features, end));
  }

  /** Those of a turn, or else of a deal. */
  ofNext(outlook: Outlook, series: number, isTurn: boolean, features: Int16Array, first: number): number {
    const { places, summaries, wanted, empties } = this;
    const stage = (isTurn ? 6 : 0) + outlook.dealsLeft;
    let end = first;
    features[end++] = F.STAGE + stage * 8 + series;
    features[end++] = F.EMPTIES + stage * 4 + atMost(empties, 3);
    // Before a deal the exposed cards are about to be covered, so what fits on them says little.
    if (!isTurn) return end;
    const room = atMost(empties, 2);
    for (let index = 0; index < COLUMNS; index++) {
      const at = places[index];
      if (summaries[at + F.CHAINS] === 0) continue;
      const stuck = atMost(bitCount(summaries[at + F.CHAIN_HEADS] & ~wanted), 3);
      const stuckInside = atMost(bitCount(summaries[at + F.INNER_HEADS] & ~wanted), 2);
      features[end++] = F.STUCK + ((this.kindAt(at) * 4 + stuck) * 3 + stuckInside) * 3 + room;
    }
    features[end++] = F.LUCK + room * 8 + atMost(Math.floor((10 * this.luck) / (outlook.unseenCount || 1)), 7);
    return end;
  }

  private kindAt(at: number): number {
    return atMost(this.summaries[at + F.FACE_DOWNS], 2) * 3 + atMost(this.summaries[at + F.CHAINS], 3) - 1;
  }

  private ofSuits(features: Int16Array, first: number): number {
    const { places, summaries, cards, wantedCards } = this;
    let [end, now, near, toFar, fromFar] = [first, 0, 0, 0, 0];
    for (let word = F.NEAR; word < F.SUMMARY_WORDS; word++) {
      let mask = 0;
      for (let index = 0; index < COLUMNS; index++) mask |= summaries[places[index] + word];
      cards[word] = mask;
      if (word >= F.NEAR_HEADS) continue;
      const base = word < F.JOINED ? F.REACH + ((word - F.NEAR) >> 1) * 14 : F.LINKS;
      if ((mask & 0xffff) !== 0) features[end++] = base + bitCount(mask & 0xffff);
      if (mask >>> 16 !== 0) features[end++] = base + bitCount(mask >>> 16);
    }
    for (let word = 0; word < 2; word++) {
      const heads = cards[F.NEAR_HEADS + word];
      const takenNear = cards[F.NEAR_TAILS + word] >> 1;
      now += bitCount(heads & wantedCards[word]);
      near += bitCount(heads & takenNear & ~wantedCards[word]);
      toFar += bitCount(heads & (cards[F.FAR_TAILS + word] >> 1));
      fromFar += bitCount(cards[F.FAR_HEADS + word] & takenNear);
    }
    features[end++] = F.JOINS + atMost(now, 4);
    features[end++] = F.JOINS + 5 + atMost(near, 4);
    features[end++] = F.JOINS + 10 + atMost(toFar, 4);
    features[end++] = F.JOINS + 15 + atMost(fromFar, 4);
    return end;
  }

  private ofRanks(plenty: Uint8Array, features: Int16Array, first: number): number {
    const { places, summaries } = this;
    let [end, top, topTwice, second, secondTwice, deep] = [first, 0, 0, 0, 0, 0];
    for (let index = 0; index < COLUMNS; index++) {
      const at = places[index] + F.ENDS;
      topTwice |= top & summaries[at];
      top |= summaries[at];
      secondTwice |= second & summaries[at + 1];
      second |= summaries[at + 1];
      deep |= summaries[at + 2];
    }
    for (let rank = 0; rank < 12; rank++) {
      const above = F.TAIL_BITS + rank + 1;
      const heads = countAt(top, topTwice, rank);
      const exposed = countAt(top, topTwice, above);
      features[end++] = F.NEAR_DEMAND + ((heads * 3 + exposed) * 4 + plenty[rank]) * 4 + plenty[rank + 1];
      const demand = heads * 3 + countAt(second, secondTwice, rank);
      const supply = (atMost(exposed, 1) * 3 + countAt(second, secondTwice, above)) * 2 + ((deep >> above) & 1);
      features[end++] = F.FAR_DEMAND + (demand * 12 + supply) * 2 + (plenty[rank + 1] >> 1);
    }
    return end;
  }
}
