/**
 * A depth-first search from one consolidation to the next. The cards keep their order for the whole game, so the
 * set of those removed is the whole state, and the order of the pairs between two consolidations does not matter.
 */
import type { Card } from '../../../cards/card.ts';
import { bitsBelow, bitsWhere, lowestBit } from '../../../search/bits.ts';
import type { Budget } from '../../../search/budget.ts';
import type { Verdict } from '../../../engine/engine.ts';
import { VisitedStates } from '../../../search/visited.ts';
import type { Places } from '../../shared/places.ts';
import { cellsTouch } from '../rules.ts';

const CELLS = 25;
const WORK_PER_VISIT = 0.15;
/** One for each pair, one for a first consolidation, and one for the empty table. */
const MOST_ROUNDS = 28;
/** Four cards of a rank in a square make six pairs. */
const MOST_PAIRS = 37;
const ROUND_SIZE = 52;

const ALL_CELLS = Array.from({ length: CELLS }, (_, cell) => cell);

/** For each cell, one bit for each cell that touches it. */
const TOUCHING = Int32Array.from(ALL_CELLS, (cell) =>
  bitsWhere(ALL_CELLS, (other) => other !== cell && cellsTouch(cell, other)),
);

export class MonteCarloSearch {
  /** After a win, the pairs to remove before each consolidation, from last to first. */
  readonly rounds: [Card, Card][][] = [];
  private readonly visited = new VisitedStates(WORK_PER_VISIT);
  /** For each round, the table and then the stock. */
  private readonly cards = new Uint8Array(MOST_ROUNDS * ROUND_SIZE);
  private readonly cardCounts = new Uint8Array(MOST_ROUNDS);
  /** For each round, its pairs as two bits each, ending with a zero. */
  private readonly pairs = new Int32Array(MOST_ROUNDS * (MOST_PAIRS + 1));
  private readonly cellsOfRank = new Int32Array(13);

  run(grid: Places, stock: readonly Card[], budget: Budget): Verdict {
    for (let cell = 0; cell < CELLS; cell++) this.cards[cell] = grid[cell] ?? 0;
    this.cards.set(stock, CELLS);
    const gaps = bitsWhere(grid, (card) => card === null);
    // Gaps that consolidating would leave alone are no gaps, but the end of the table.
    const count = stock.length > 0 ? CELLS + stock.length : grid.findLastIndex((card) => card !== null) + 1;
    return this.start(count, gaps & bitsBelow(Math.min(count, CELLS)), budget);
  }

  /** Searches from a table without gaps, which the stock fills up. */
  runConsolidated(table: readonly Card[], stock: readonly Card[], budget: Budget): Verdict {
    this.cards.set(table);
    this.cards.set(stock, table.length);
    return this.start(table.length + stock.length, 0, budget);
  }

  private start(cardCount: number, gaps: number, budget: Budget): Verdict {
    this.cardCounts[0] = cardCount;
    this.rounds.length = 0;
    this.visited.restart(budget);
    return this.visited.verdict(this.winsRound(0, gaps, 0, 0));
  }

  /** `removedHigh` and `removedLow` have a bit for each card that the search has removed. */
  private winsRound(round: number, gaps: number, removedHigh: number, removedLow: number): boolean {
    const { cards, pairs, cellsOfRank } = this;
    const cells = Math.min(this.cardCounts[round], CELLS);
    if (cells === 0) return true;
    const firstPair = round * (MOST_PAIRS + 1);
    let end = firstPair;
    for (let rank = 0; rank < 13; rank++) cellsOfRank[rank] = 0;
    for (let cell = 0; cell < cells; cell++) {
      if (gaps & (1 << cell)) continue;
      const rank = cards[round * ROUND_SIZE + cell] >> 2;
      for (let partners = cellsOfRank[rank] & TOUCHING[cell]; partners !== 0; partners &= partners - 1) {
        pairs[end++] = (1 << cell) | (partners & -partners);
      }
      cellsOfRank[rank] |= 1 << cell;
    }
    pairs[end] = 0;
    return this.winsWithSome(round, firstPair, gaps, removedHigh, removedLow);
  }

  /** Tries every set of the pairs from `firstPair` on, the fullest first, and consolidates after each. */
  private winsWithSome(round: number, firstPair: number, gaps: number, high: number, low: number): boolean {
    const { cards, pairs } = this;
    for (let index = firstPair; pairs[index] !== 0; index++) {
      const pair = pairs[index];
      if (pair & gaps) continue;
      const first = cards[round * ROUND_SIZE + lowestBit(pair)];
      const second = cards[round * ROUND_SIZE + lowestBit(pair & (pair - 1))];
      // Cards of one rank share a word, and a shift counts modulo 32.
      const bits = (1 << first) | (1 << second);
      const highAfter = first < 32 ? high : high | bits;
      const lowAfter = first < 32 ? low | bits : low;
      if (!this.winsWithSome(round, index + 1, gaps | pair, highAfter, lowAfter)) continue;
      this.rounds[this.rounds.length - 1].unshift([first, second]);
      return true;
    }
    if (gaps === 0 || !this.visited.enter(high, low)) return false;
    this.consolidate(round, gaps);
    if (!this.winsRound(round + 1, 0, high, low)) return false;
    this.rounds.push([]);
    return true;
  }

  private consolidate(round: number, gaps: number): void {
    const { cards } = this;
    const from = round * ROUND_SIZE;
    const count = this.cardCounts[round];
    let to = from + ROUND_SIZE;
    for (let index = 0; index < count; index++) {
      if (index >= CELLS || !(gaps & (1 << index))) cards[to++] = cards[from + index];
    }
    this.cardCounts[round + 1] = to - from - ROUND_SIZE;
  }
}
