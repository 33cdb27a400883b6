import type { Budget } from '../../../search/budget.ts';
import type { XvnMove } from '../moves.ts';
import { cardsOnSeries, type XvnPosition } from '../rules.ts';
import { Columns, EMPTY, type ColumnId } from './columns.ts';
import { listFeatures, MOST_FEATURES } from './features.ts';
import { hashState, StateSet } from './state-set.ts';
import {
  countOnSeries,
  HEIGHTS,
  listSteps,
  packState,
  sourceOf,
  STATE_WORDS,
  STEP_BITS,
  takeStep,
  targetOf,
  TO_UP,
} from './state.ts';

const STEP_MASK = (1 << STEP_BITS) - 1;
const MOST_STEPS = 256;
const WORK_PER_STEP = 0.25;
const WORK_PER_FEATURE = 0.005;
const WORK_TO_SET_UP = 100;
/** A rating in an array with room to grow, and its sorted copy. */
const BYTES_PER_RATING = 16;

/** `exhausted`: no win exists within the bound. `narrow`: a wider beam might find one. `stopped`: by the budget. */
export type Outcome = 'won' | 'exhausted' | 'narrow' | 'stopped';

/** A breadth-first search, one card a layer, that keeps only the most promising states of each layer. */
export class Beam {
  readonly columns = new Columns();
  /** Every layer in turn. A state's note is its parent's number and the step from there. */
  readonly kept = new StateSet();
  readonly layerStarts: number[] = [];
  /** True if the last run had to leave a state out. If not, its win is the shortest. */
  overflowed = false;
  /** Of the last run. */
  width = 0;
  private readonly candidates = new StateSet();
  /** One for each candidate. Lower is better. */
  private readonly ratings: number[] = [];
  private readonly startIds: ColumnId[] = [];
  private readonly state = new Int32Array(STATE_WORDS);
  private readonly next = new Int32Array(STATE_WORDS);
  private readonly steps = new Int32Array(MOST_STEPS);
  private readonly features = new Int16Array(MOST_FEATURES);

  constructor(
    private readonly start: XvnPosition,
    private readonly weights: Int16Array,
    private readonly budget: Budget,
  ) {
    // Numbered by their contents, so that the order of the columns never changes the course of the search.
    const names = start.columns.map((column) => String.fromCharCode(...column));
    const order = [...names.keys()].sort((a, b) => Number(names[a] > names[b]) - Number(names[a] < names[b]));
    for (const index of order) this.startIds[index] = this.columns.identify(start.columns[index]);
    budget.spend(WORK_TO_SET_UP);
  }

  /** Looks for a win with at most `mostTransfers` moves from column to column. */
  run(width: number, mostTransfers = Infinity): Outcome {
    const { kept, layerStarts, state } = this;
    const root = packState(this.startIds, this.start);
    kept.clear();
    kept.add(root, hashState(root), 0);
    layerStarts.length = 0;
    this.overflowed = false;
    this.width = width;
    const playedAtStart = cardsOnSeries(this.start);
    for (let first = 0, depth = 0; first < kept.size; depth++) {
      layerStarts.push(first);
      this.candidates.clear();
      this.ratings.length = 0;
      for (const end = kept.size; first < end; first++) {
        kept.read(first, state);
        if (state[0] === EMPTY) {
          layerStarts.push(first);
          return 'won';
        }
        const transfers = depth - (countOnSeries(state[HEIGHTS]) - playedAtStart);
        if (!this.budget.spend(this.expand(first, transfers < mostTransfers)) || this.isFull()) return 'stopped';
      }
      if (!this.keepBest()) return 'stopped';
    }
    return this.overflowed ? 'narrow' : 'exhausted';
  }

  /** After a win, the numbers of the kept states that lead to it, the start included. */
  path(): number[] {
    const path = this.layerStarts.slice(-1);
    while (path[0] > 0) path.unshift(this.kept.read(path[0], this.state) >>> STEP_BITS);
    return path;
  }

  /** After a win, its single moves. */
  line(): XvnMove[] {
    const { columns, kept, state, next } = this;
    const ids = [...this.startIds];
    return this.path()
      .slice(1)
      .map((index): XvnMove => {
        const note = kept.read(index, next);
        kept.read(note >>> STEP_BITS, state);
        const source = state[sourceOf(note & STEP_MASK)];
        const target = targetOf(note & STEP_MASK);
        const from = ids.indexOf(source);
        ids[from] = columns.rest[source];
        if (target >= TO_UP) return { from, to: target === TO_UP ? 'up' : 'down', count: 1 };
        const to = ids.findIndex((id, place) => id === state[target] && place !== from);
        ids[to] = columns.put(ids[to], columns.exposed[source]);
        return { from, to, count: 1 };
      });
  }

  /** Rates the new states that follow `this.state`, and returns the work done. */
  private expand(parent: number, mayTransfer: boolean): number {
    const { columns, state, next, steps, features, weights } = this;
    const stepCount = listSteps(columns, state, steps);
    let featuresSeen = 0;
    for (let index = 0; index < stepCount && (mayTransfer || targetOf(steps[index]) >= TO_UP); index++) {
      takeStep(columns, state, steps[index], next);
      const hash = hashState(next);
      if (this.kept.has(next, hash) || !this.candidates.add(next, hash, (parent << STEP_BITS) | steps[index])) continue;
      const featureCount = listFeatures(columns, next, features);
      let rating = 0;
      for (let feature = 0; feature < featureCount; feature++) rating += weights[features[feature]];
      this.ratings.push(rating);
      featuresSeen += featureCount;
    }
    return (stepCount + 2) * WORK_PER_STEP + featuresSeen * WORK_PER_FEATURE;
  }

  /** Returns false if memory runs out. */
  private keepBest(): boolean {
    const { ratings, kept, state, width } = this;
    let worst = Infinity;
    let tiesAllowed = 0;
    if (ratings.length > width) {
      this.overflowed = true;
      const sorted = new Int32Array(ratings).sort();
      worst = sorted[width - 1];
      tiesAllowed = width - sorted.indexOf(worst);
    }
    for (let index = 0; index < ratings.length; index++) {
      if (ratings[index] > worst || (ratings[index] === worst && tiesAllowed-- <= 0)) continue;
      const note = this.candidates.read(index, state);
      kept.add(state, hashState(state), note);
      if (this.isFull()) return false;
    }
    return true;
  }

  private isFull(): boolean {
    const bytes = this.kept.bytes + this.candidates.bytes + this.columns.bytes + this.ratings.length * BYTES_PER_RATING;
    return bytes > this.budget.memoryBytes;
  }
}
