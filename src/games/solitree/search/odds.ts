/**
 * The chance of winning from each shape, worked backwards from the empty stock with the best play at every step.
 *
 * Counting every rank of the stock exactly takes too many states until late in the game. So as many ranks as will
 * fit are counted, and the others share a pool whose mixture is taken to stay the same as it is drawn.
 */
import { KING, rankOf, type Card } from '../../../cards/card.ts';
import { bitCount, lowestBit } from '../../../search/bits.ts';
import type { Places } from '../../shared/places.ts';
import { CLEARED, FILLED, SHAPE_COUNT, shapeOf, shapeWithout, UNCOVERED } from '../../shared/search/shapes.ts';
import { TRIANGLE_SIZE } from '../../shared/triangle.ts';
import { placesThatGoOn } from './layout.ts';

/** Too little to outweigh a real chance, but it keeps a lost game going. */
const WORTH_OF_CARD = 1e-12;

interface StockRank {
  readonly count: number;
  /** Every run that the rank starts, as the column of the shape before it and then of the shape after it. */
  readonly runs: Uint16Array;
}

/** Ranks that are counted together. */
interface Pool {
  readonly ranks: readonly StockRank[];
  readonly size: number;
}

const poolOf = (ranks: readonly StockRank[]): Pool => ({
  ranks,
  size: ranks.reduce((sum, { count }) => sum + count, 0),
});

const stockStates = (pools: readonly Pool[]): number => pools.reduce((states, { size }) => states * (size + 1), 1);

/** Scarce ranks are counted first: the pool would let their few cards come up again and again. */
function poolsWithin(ranks: readonly StockRank[], mostStates: number): Pool[] {
  const useful = ranks.filter(({ runs }) => runs.length > 0).sort((first, second) => first.count - second.count);
  const useless = ranks.filter(({ runs }) => runs.length === 0);
  for (let counted = useful.length; ; counted--) {
    const pools = useful.slice(0, counted).map((rank) => poolOf([rank]));
    pools.push(poolOf([...useful.slice(counted), ...useless]));
    if (counted === 0 || stockStates(pools) <= mostStates) return pools;
  }
}

export class Odds {
  private readonly goOn: Int32Array;
  private readonly ranks: readonly number[];
  /** The shapes that can still arise. Each has a column in the table of chances. */
  private readonly shapes: number[] = [];
  private readonly columns = new Uint16Array(SHAPE_COUNT);
  private readonly chances: Float64Array;

  constructor(triangle: Places, stock: readonly Card[], mostStates: number) {
    this.goOn = placesThatGoOn(triangle);
    this.ranks = triangle.map((card) => (card === null ? 0 : rankOf(card)));
    const start = shapeOf(triangle);
    for (let shape = start; shape < SHAPE_COUNT; shape++) {
      if ((FILLED[shape] & ~FILLED[start]) === 0) this.columns[shape] = this.shapes.push(shape) - 1;
    }
    const stockRanks: StockRank[] = [];
    for (let rank = 1; rank <= KING; rank++) {
      const count = stock.filter((card) => rankOf(card) === rank).length;
      if (count > 0) stockRanks.push({ count, runs: this.runsOn(rank) });
    }
    this.chances = this.workBackwards(poolsWithin(stockRanks, mostStates / this.shapes.length));
  }

  /** The chance of winning by turning the stock now. */
  afterTurning(shape: number): number {
    return this.chances[this.columns[shape]];
  }

  /** The chance of winning by playing this place's card, and then the best run on it. */
  afterPlaying(shape: number, place: number): number {
    const left = shapeWithout(shape, place);
    let best = this.afterTurning(left);
    for (let places = UNCOVERED[left] & this.goOn[this.ranks[place]]; places !== 0; places &= places - 1) {
      best = Math.max(best, this.afterPlaying(left, lowestBit(places)));
    }
    return best;
  }

  private runsOn(rank: number): Uint16Array {
    const runs: number[] = [];
    for (let column = 0; column < this.shapes.length; column++) this.addRuns(runs, column, this.shapes[column], rank);
    return new Uint16Array(runs);
  }

  private addRuns(runs: number[], fromColumn: number, shape: number, rank: number): void {
    for (let places = UNCOVERED[shape] & this.goOn[rank]; places !== 0; places &= places - 1) {
      const place = lowestBit(places);
      const left = shapeWithout(shape, place);
      runs.push(fromColumn, this.columns[left]);
      this.addRuns(runs, fromColumn, left, this.ranks[place]);
    }
  }

  /** Fills one row for each state of the stock, numbered by the cards left in each pool, and returns the last. */
  private workBackwards(pools: readonly Pool[]): Float64Array {
    const width = this.shapes.length;
    const rows = stockStates(pools);
    const table = new Float64Array(rows * width);
    this.shapes.forEach((shape, column) => {
      table[column] = shape === CLEARED ? 1 : WORTH_OF_CARD * (TRIANGLE_SIZE - bitCount(FILLED[shape]));
    });
    const left = pools.map(() => 0);
    let cardsLeft = 0;
    for (let row = 1; row < rows; row++) {
      let carry = 0;
      for (; left[carry] === pools[carry].size; left[carry++] = 0) cardsLeft -= left[carry];
      left[carry]++;
      cardsLeft++;
      for (let index = 0, stride = 1; index < pools.length; stride *= pools[index++].size + 1) {
        if (left[index] === 0) continue;
        const { ranks, size } = pools[index];
        const likelihood = left[index] / cardsLeft;
        const to = row * width;
        const from = (row - stride) * width;
        for (let column = 0; column < width; column++) table[to + column] += likelihood * table[from + column];
        for (const { count, runs } of ranks) addRunGains(table, to, from, runs, (likelihood * count) / size);
      }
    }
    return table.subarray((rows - 1) * width);
  }
}

/** Adds to the row at `to` what the best run on one rank gains over leaving the card, whose row is at `from`. */
function addRunGains(table: Float64Array, to: number, from: number, runs: Uint16Array, likelihood: number): void {
  for (let run = 0; run < runs.length;) {
    const column = runs[run];
    let best = table[from + column];
    for (; run < runs.length && runs[run] === column; run += 2) {
      const chance = table[from + runs[run + 1]];
      if (chance > best) best = chance;
    }
    table[to + column] += likelihood * (best - table[from + column]);
  }
}
