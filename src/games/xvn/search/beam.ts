import type { Budget } from '../../../search/budget.ts';
import type { XvnMove } from '../moves.ts';
import { cardsOnSeries, type XvnPosition } from '../rules.ts';
import { Columns, EMPTY, type ColumnId } from './columns.ts';
import { listFeatures, MOST_FEATURES } from './features.ts';
import { BucketQueue, kindOfStep, Trends } from './proposals.ts';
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
  type State,
} from './state.ts';

const STEP_MASK = (1 << STEP_BITS) - 1;
const MOST_STEPS = 256;
/** How many states are rated for each that a layer keeps. */
const CANDIDATES_PER_PLACE = 1.5;
const WORK_PER_PARENT = 0.7;
const WORK_PER_PROPOSAL = 0.07;
const WORK_PER_TRIAL = 0.45;
const WORK_PER_FEATURE = 0.014;
const WORK_TO_SET_UP = 100;
/** Two ratings in arrays with room to grow, and a sorted copy. */
const BYTES_PER_CANDIDATE = 32;
/** The trends and the small working arrays. */
const FIXED_BYTES = 150_000;

/** `exhausted`: no win exists within the bound. `narrow`: a wider beam might find one. `stopped`: by the budget. */
export type Outcome = 'won' | 'exhausted' | 'narrow' | 'stopped';

export interface Attempt {
  /** How many states each layer keeps. */
  readonly width: number;
  /** The most moves from column to column that a win may take. */
  readonly mostTransfers?: number;
  /** Added to a rating for each card still on the table. */
  readonly haste?: number;
}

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
  private haste = 0;
  /** The steps from the last layer, as notes. */
  private readonly proposals = new BucketQueue();
  private readonly trends = new Trends();
  /** The states that the most promising proposals lead to. The best of them make the next layer. */
  private readonly candidates = new StateSet();
  /** Lower is better. */
  private candidateRatings: number[] = [];
  private layerRatings: number[] = [];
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

  run({ width, mostTransfers = Infinity, haste = 0 }: Attempt): Outcome {
    const { kept, layerStarts, state } = this;
    const root = packState(this.startIds, this.start);
    kept.clear();
    kept.add(root, hashState(root), 0);
    layerStarts.length = 0;
    this.overflowed = false;
    this.width = width;
    this.haste = haste;
    this.layerRatings = [this.rate(root)];
    const playedAtStart = cardsOnSeries(this.start);
    for (let first = 0, depth = 0; first < kept.size; depth++) {
      layerStarts.push(first);
      this.proposals.clear();
      this.trends.nextLayer();
      for (const end = kept.size; first < end; first++) {
        kept.read(first, state);
        if (state[0] === EMPTY) {
          layerStarts.push(first);
          return 'won';
        }
        const transfers = depth - (countOnSeries(state[HEIGHTS]) - playedAtStart);
        this.propose(first, transfers < mostTransfers);
        if (this.mustStop()) return 'stopped';
      }
      if (!this.tryProposals() || !this.keepBest()) return 'stopped';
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

  private rate(state: State): number {
    const { features, weights } = this;
    const count = listFeatures(this.columns, state, features);
    let rating = this.haste * (104 - countOnSeries(state[HEIGHTS]));
    for (let index = 0; index < count; index++) rating += weights[features[index]];
    this.budget.spend(count * WORK_PER_FEATURE);
    return rating;
  }

  private ratingOf(parent: number): number {
    return this.layerRatings[parent - this.layerStarts[this.layerStarts.length - 1]];
  }

  /** Queues the steps from `this.state`, each with a guess at the rating that it leads to. */
  private propose(parent: number, mayTransfer: boolean): void {
    const { columns, state, next, steps, trends } = this;
    const count = listSteps(columns, state, steps);
    const rating = this.ratingOf(parent);
    for (let index = 0; index < count; index++) {
      const step = steps[index];
      if (!mayTransfer && targetOf(step) < TO_UP) continue;
      const kind = kindOfStep(columns, state, step);
      if (!trends.knows(kind)) {
        takeStep(columns, state, step, next);
        trends.record(kind, this.rate(next) - rating);
      }
      this.proposals.push((parent << STEP_BITS) | step, rating + trends.changes[kind] - this.layerRatings[0]);
    }
    this.budget.spend(WORK_PER_PARENT + count * WORK_PER_PROPOSAL);
  }

  /** Returns false if it had to stop. */
  private tryProposals(): boolean {
    const { columns, candidates, proposals, kept, state, next } = this;
    candidates.clear();
    this.candidateRatings = [];
    while (!proposals.isEmpty() && candidates.size < this.width * CANDIDATES_PER_PLACE) {
      const note = proposals.pop();
      kept.read(note >>> STEP_BITS, state);
      takeStep(columns, state, note & STEP_MASK, next);
      this.budget.spend(WORK_PER_TRIAL);
      const hash = hashState(next);
      if (candidates.has(next, hash) || kept.has(next, hash)) continue;
      candidates.add(next, hash, note);
      const rating = this.rate(next);
      this.candidateRatings.push(rating);
      this.trends.record(kindOfStep(columns, state, note & STEP_MASK), rating - this.ratingOf(note >>> STEP_BITS));
      if (this.mustStop()) return false;
    }
    this.overflowed ||= candidates.size > this.width || !proposals.isEmpty();
    return true;
  }

  /** Returns false if it had to stop. */
  private keepBest(): boolean {
    const { candidateRatings: ratings, kept, state, width } = this;
    this.layerRatings = [];
    let worst = Infinity;
    let tiesAllowed = 0;
    if (ratings.length > width) {
      const sorted = new Int32Array(ratings).sort();
      worst = sorted[width - 1];
      tiesAllowed = width - sorted.indexOf(worst);
    }
    for (let index = 0; index < ratings.length; index++) {
      if (ratings[index] > worst || (ratings[index] === worst && tiesAllowed-- <= 0)) continue;
      const note = this.candidates.read(index, state);
      kept.add(state, hashState(state), note);
      this.layerRatings.push(ratings[index]);
      if (this.mustStop()) return false;
    }
    return true;
  }

  private mustStop(): boolean {
    const { kept, candidates, proposals, columns, budget } = this;
    const tables = kept.bytes + candidates.bytes + proposals.bytes + columns.bytes;
    return budget.exhausted || FIXED_BYTES + tables + candidates.size * BYTES_PER_CANDIDATE > budget.memoryBytes;
  }
}
