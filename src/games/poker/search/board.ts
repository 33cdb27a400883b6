// The player's view of the table. Its worth is the points made plus a learned weight for each feature of the rest.
import type { Card } from '../../../cards/card.ts';
import type { Places } from '../../shared/places.ts';
import { ALL_CELLS, CELL_COUNT, kindOfLine, LINE_CELLS, LINE_COUNT, LINES_THROUGH, lowestBit } from './geometry.ts';
import { CARD_KEYS, pointsOfKey } from './keys.ts';
import { FAMILIES, LiveCards, MIXED_SUITS, Prospect, RANK_FEATURES, SUIT_FEATURES } from './prospects.ts';
import * as shapes from './shapes.ts';

const { SHAPES, NEXT, SIZE } = shapes;

/** The stage of the game after each card, for a line's own weights and for those of two lines that cross. */
const LINE_STAGES = Uint8Array.from('0000000111112222333344455', Number);
const CROSSING_STAGES = Uint8Array.from('0000000000000111111222222', Number);

const LINE_WEIGHTS = RANK_FEATURES + SUIT_FEATURES;
const CROSSING_WEIGHTS = 2 * FAMILIES * FAMILIES;
const FIRST_TURN_WEIGHT = (LINE_STAGES[CELL_COUNT - 1] + 1) * 3 * LINE_WEIGHTS;
const FIRST_CROSSING_WEIGHT = FIRST_TURN_WEIGHT + CELL_COUNT * 3 * FAMILIES;
export const WEIGHT_COUNT = FIRST_CROSSING_WEIGHT + (CROSSING_STAGES[CELL_COUNT - 1] + 1) * 3 * CROSSING_WEIGHTS;

const KINDS = Uint8Array.from({ length: LINE_COUNT }, (_, line) => kindOfLine(line));

/** Every two lines that share a cell. The two diagonals are left out. */
const CROSSINGS = LINES_THROUGH.flatMap((lines, cell) =>
  lines.flatMap((first) =>
    lines
      .filter((second) => KINDS[second] > KINDS[first])
      .map((second) => ({ cell, first, second, table: (KINDS[first] + KINDS[second] - 1) * CROSSING_WEIGHTS })),
  ),
);
const FIRST_CROSSING = Uint8Array.from(
  { length: CELL_COUNT + 1 },
  (_, cell) => CROSSINGS.filter((crossing) => crossing.cell < cell).length,
);
export const MOST_FEATURES = 3 * LINE_COUNT + CROSSINGS.length;

/** A crossing depends on both families, and on whether one card could serve both lines. */
const crossingFeature = (first: Prospect, second: Prospect): number =>
  ((-(first.wanted & second.wanted) >>> 31) * FAMILIES + first.family) * FAMILIES + second.family;

const newProspects = (): Prospect[] => Array.from({ length: LINE_COUNT }, () => new Prospect());

export class Board {
  emptyCells = ALL_CELLS;
  placed = 0;
  points = 0;
  /** After `weigh`: what the card adds to the board's worth in each empty cell. */
  readonly cellGains = new Float64Array(CELL_COUNT);
  /** After `weigh`: what the card adds to each open line, crossings aside. */
  readonly ownGains = new Float64Array(LINE_COUNT);
  private readonly lineGains = new Float64Array(LINE_COUNT);
  private readonly live = new LiveCards();
  private readonly shapes = new Int32Array(LINE_COUNT);
  private readonly suits = new Int32Array(LINE_COUNT);
  private readonly keys = new Int32Array(LINE_COUNT);
  private readonly without = newProspects();
  private readonly withCard = newProspects();
  private worthWithout = 0;

  constructor(private readonly weights: Float32Array) {
    this.live.reset();
  }

  load(grid: Places): void {
    this.emptyCells = ALL_CELLS;
    this.placed = this.points = 0;
    this.live.reset();
    this.shapes.fill(0);
    this.keys.fill(0);
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      const card = grid[cell];
      if (card === null) continue;
      this.reveal(card);
      this.place(card, cell);
    }
  }

  copy(other: Board): void {
    this.emptyCells = other.emptyCells;
    this.placed = other.placed;
    this.points = other.points;
    this.live.copy(other.live);
    this.shapes.set(other.shapes);
    this.suits.set(other.suits);
    this.keys.set(other.keys);
  }

  /** Turns up a card and returns its best cell. */
  weigh(card: Card): number {
    this.reveal(card);
    this.weighLines(card);
    this.weighCrossings();
    const { cellGains, lineGains } = this;
    let best = lowestBit(this.emptyCells);
    for (let cells = this.emptyCells; cells !== 0; cells &= cells - 1) {
      const cell = lowestBit(cells);
      const lines = LINES_THROUGH[cell];
      for (let index = 0; index < lines.length; index++) cellGains[cell] += lineGains[lines[index]];
      if (cellGains[cell] > cellGains[best]) best = cell;
    }
    return best;
  }

  /** After `weigh`: the final score to expect with the card in this cell. */
  worthOf(cell: number): number {
    return this.worthWithout + this.cellGains[cell];
  }

  /** Puts down the card that was last weighed. */
  place(card: Card, cell: number): void {
    const lines = LINES_THROUGH[cell];
    this.emptyCells ^= 1 << cell;
    this.placed++;
    for (let index = 0; index < lines.length; index++) {
      const line = lines[index];
      this.keys[line] += CARD_KEYS[card];
      if ((this.emptyCells & LINE_CELLS[line]) === 0) this.points += pointsOfKey(this.keys[line]);
      else {
        this.suits[line] = this.suitWith(line, card);
        this.shapes[line] = SHAPES[this.shapes[line] + NEXT + (card >> 2)];
      }
    }
  }

  /** After `weigh`: lists the weights that count in `worthOf(cell)`, and returns how many there are. */
  listFeatures(cell: number, features: Int32Array): number {
    const emptyCells = this.emptyCells ^ (1 << cell);
    const { withCard, without } = this;
    let count = 0;
    for (let line = 0; line < LINE_COUNT; line++) {
      if ((emptyCells & LINE_CELLS[line]) === 0) continue;
      const prospect = (LINE_CELLS[line] >> cell) & 1 ? withCard[line] : without[line];
      features[count++] = this.lineTable(line) + prospect.rankFeature;
      features[count++] = this.lineTable(line) + RANK_FEATURES + prospect.suitFeature;
      features[count++] = this.turnTable(line) + prospect.family;
    }
    for (const { cell: shared, first, second, table } of CROSSINGS) {
      if (((emptyCells >> shared) & 1) === 0) continue;
      const one = (LINE_CELLS[first] >> cell) & 1 ? withCard[first] : without[first];
      const other = (LINE_CELLS[second] >> cell) & 1 ? withCard[second] : without[second];
      features[count++] = this.crossingTables() + table + crossingFeature(one, other);
    }
    return count;
  }

  private reveal(card: Card): void {
    this.live.remove(card >> 2, card & 3);
  }

  private suitWith(line: number, card: Card): number {
    return this.shapes[line] === 0 || this.suits[line] === (card & 3) ? card & 3 : MIXED_SUITS;
  }

  private lineTable(line: number): number {
    return (LINE_STAGES[this.placed] * 3 + KINDS[line]) * LINE_WEIGHTS;
  }

  private turnTable(line: number): number {
    return FIRST_TURN_WEIGHT + (this.placed * 3 + KINDS[line]) * FAMILIES;
  }

  private crossingTables(): number {
    return FIRST_CROSSING_WEIGHT + CROSSING_STAGES[this.placed] * 3 * CROSSING_WEIGHTS;
  }

  private weighLines(card: Card): void {
    const { weights, live } = this;
    let worth = this.points;
    for (let line = 0; line < LINE_COUNT; line++) {
      if ((this.emptyCells & LINE_CELLS[line]) === 0) continue;
      const shape = this.shapes[line];
      const ranks = this.lineTable(line);
      const suits = ranks + RANK_FEATURES;
      const turns = this.turnTable(line);
      const old = this.without[line];
      old.assess(shape, this.suits[line], live);
      const before = weights[ranks + old.rankFeature] + weights[suits + old.suitFeature] + weights[turns + old.family];
      let after: number;
      if (SHAPES[shape + SIZE] === 4) after = pointsOfKey(this.keys[line] + CARD_KEYS[card]);
      else {
        const next = this.withCard[line];
        next.assess(SHAPES[shape + NEXT + (card >> 2)], this.suitWith(line, card), live);
        after = weights[ranks + next.rankFeature] + weights[suits + next.suitFeature] + weights[turns + next.family];
      }
      worth += before;
      this.lineGains[line] = this.ownGains[line] = after - before;
    }
    this.worthWithout = worth;
  }

  private weighCrossings(): void {
    const { weights, without, withCard, lineGains, cellGains, emptyCells } = this;
    const tables = this.crossingTables();
    let worth = 0;
    for (let cells = emptyCells; cells !== 0; cells &= cells - 1) {
      const cell = lowestBit(cells);
      let gain = 0;
      for (let index = FIRST_CROSSING[cell]; index < FIRST_CROSSING[cell + 1]; index++) {
        const { first, second, table } = CROSSINGS[index];
        const start = tables + table;
        const before = weights[start + crossingFeature(without[first], without[second])];
        const firstGain = weights[start + crossingFeature(withCard[first], without[second])] - before;
        const secondGain = weights[start + crossingFeature(without[first], withCard[second])] - before;
        lineGains[first] += firstGain;
        lineGains[second] += secondGain;
        // A card in this very cell ends the crossing, so neither gain applies.
        gain -= before + firstGain + secondGain;
        worth += before;
      }
      cellGains[cell] = gain;
    }
    this.worthWithout += worth;
  }
}
