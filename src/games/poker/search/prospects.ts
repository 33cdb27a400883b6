// What a part-filled line may still become, boiled down to the few small numbers that index the learned weights.
import { countBits } from './geometry.ts';
import * as shapes from './shapes.ts';

const { SHAPES, SIZE, PATTERN, HELD, WANTED, MATCHED, SINGLES, STRAIGHT_COUNT, GAPS, GAP_LENGTH } = shapes;
const { FIRST_PAIRED_PATTERN, PATTERN_COUNT, RANK_COUNT, SURE_RANK } = shapes;

export const MIXED_SUITS = 4;
const MAIN_LEVELS = 9;
const SIDE_LEVELS = 7;
export const RANK_FEATURES = PATTERN_COUNT * MAIN_LEVELS * SIDE_LEVELS;
export const SUIT_FEATURES = 1 + 4 * 3 * 3 * 6;

/** Each pattern has a few families, told apart by what the line is drawing to. */
const FAMILIES_BY_PATTERN = [1, 2, 4, 5, 5, 3, 3, 2, 1, 2, 2, 1];
const FIRST_FAMILY = Uint8Array.from(FAMILIES_BY_PATTERN, (_, pattern) =>
  FAMILIES_BY_PATTERN.slice(0, pattern).reduce((sum, count) => sum + count, 0),
);
export const FAMILIES = FAMILIES_BY_PATTERN.reduce((sum, count) => sum + count);

/** For two, three and four cards: how many ways to finish a straight earn each level above 0. */
const STRAIGHT_STEPS = [
  [1, 13, 25, 40, 60, 85, 120, 165],
  [1, 4, 7, 10, 14, 19, 25, 33],
  [1, 2, 3, 4, 5, 6, 7, 8],
];
const MOST_WAYS = 4 * 4 * 4 * 4;
const STRAIGHT_LEVELS = Uint8Array.from(
  STRAIGHT_STEPS.flatMap((steps) =>
    Array.from({ length: MOST_WAYS + 1 }, (_, ways) => steps.filter((step) => ways >= step).length),
  ),
);
const GOOD_STRAIGHT_LEVEL = 4;

/** 2 and king lie in equally many straights, as do 3 and queen, and so on inwards. */
const CENTRALITY = Uint8Array.of(0, 1, 2, 3, 4, 5, 6, 6, 5, 4, 3, 2, 1);

/** The cards not yet seen. */
export class LiveCards {
  readonly countOfRank = new Int32Array(SURE_RANK + 1);
  readonly ranksOfSuit = new Int32Array(4);
  ranks = 0;

  reset(): void {
    this.countOfRank.fill(4, 0, RANK_COUNT);
    this.countOfRank[SURE_RANK] = 1;
    this.ranks = (1 << RANK_COUNT) - 1;
    this.ranksOfSuit.fill(this.ranks);
  }

  remove(rank: number, suit: number): void {
    if (--this.countOfRank[rank] === 0) this.ranks ^= 1 << rank;
    this.ranksOfSuit[suit] ^= 1 << rank;
  }

  copy(other: LiveCards): void {
    this.countOfRank.set(other.countOfRank);
    this.ranksOfSuit.set(other.ranksOfSuit);
    this.ranks = other.ranks;
  }
}

export class Prospect {
  /** The pattern of ranks, with the live cards that would match them or make a straight. */
  rankFeature = 0;
  /** The chances of a flush and a straight flush. */
  suitFeature = 0;
  /** A coarser class, for weighing one line against another. */
  family = 0;
  /** The live ranks that the line most wants, one bit each. */
  wanted = 0;

  assess(shape: number, suit: number, live: LiveCards): void {
    const counts = live.countOfRank;
    const pattern = SHAPES[shape + PATTERN];
    const singles = shape + SINGLES;
    let side = counts[SHAPES[singles]] + counts[SHAPES[singles + 1]];
    let main = 0;
    let family = 0;
    let wanted = SHAPES[shape + HELD];
    this.suitFeature = 0;
    if (pattern >= FIRST_PAIRED_PATTERN) {
      main = counts[SHAPES[shape + MATCHED]] + counts[SHAPES[shape + MATCHED + 1]];
      family = Math.min(main, FAMILIES_BY_PATTERN[pattern] - 1);
    } else if (pattern === 1) {
      main = CENTRALITY[SHAPES[singles]];
      family = side >> 1;
      this.suitFeature = 1 + Math.max(0, (countBits(live.ranksOfSuit[suit]) - 2) >> 1);
    } else if (pattern > 1) {
      const size = SHAPES[shape + SIZE];
      if (size > 2) side = (side + counts[SHAPES[singles + 2]] + counts[SHAPES[singles + 3]]) >> 1;
      const suited = suit === MIXED_SUITS ? 0 : live.ranksOfSuit[suit];
      let ways = 0;
      let straightFlushes = 0;
      const end = shape + GAPS + SHAPES[shape + STRAIGHT_COUNT] * GAP_LENGTH;
      for (let gap = shape + GAPS; gap < end; gap += GAP_LENGTH) {
        ways += counts[SHAPES[gap]] * counts[SHAPES[gap + 1]] * counts[SHAPES[gap + 2]];
        if ((SHAPES[gap + 3] & ~suited) === 0) straightFlushes++;
      }
      main = STRAIGHT_LEVELS[(size - 2) * (MOST_WAYS + 1) + ways];
      const straightGrade = main === 0 ? 0 : main < GOOD_STRAIGHT_LEVEL ? 1 : 2;
      if (ways > 0) {
        wanted = SHAPES[shape + WANTED];
        family = straightFlushes > 0 ? 2 : straightGrade === 2 && size > 2 ? 4 : 3;
      } else if (suited !== 0) family = 1;
      if (suited !== 0) {
        const chances = ((size - 1) * 3 + Math.min(straightFlushes, 2)) * 3 + straightGrade;
        this.suitFeature = 1 + chances * 6 + (countBits(suited) >> 1);
      }
    }
    this.rankFeature = (pattern * MAIN_LEVELS + main) * SIDE_LEVELS + side;
    this.family = FIRST_FAMILY[pattern] + family;
    this.wanted = wanted & live.ranks;
  }
}
