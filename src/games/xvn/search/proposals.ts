import { EMPTY, type Columns } from './columns.ts';
import { HEIGHTS, sourceOf, targetOf, TO_UP, type State, type Step } from './state.ts';

const KIND_BITS = 14;
const LAYERS_REMEMBERED = 4;

/**
 * How each kind of step last changed a rating. The states of a layer are much alike, so this foretells the next
 * change well enough to spare rating most of their successors. A wrong guess affects only the order of the search.
 */
export class Trends {
  readonly changes = new Int32Array(1 << KIND_BITS);
  private readonly expiries = new Int32Array(1 << KIND_BITS);
  private layer = 0;

  nextLayer(): void {
    this.layer++;
  }

  knows(kind: number): boolean {
    return this.expiries[kind] > this.layer;
  }

  record(kind: number, change: number): void {
    this.changes[kind] = change;
    this.expiries[kind] = this.layer + LAYERS_REMEMBERED;
  }
}

/** A hash of the column moved from, the sort of place moved to, and the series of the cards moved and uncovered. */
export function kindOfStep({ exposed, rest }: Columns, state: State, step: Step): number {
  const source = state[sourceOf(step)];
  const to = targetOf(step);
  const target = to >= TO_UP ? -to : state[to];
  const movedSuit = (state[HEIGHTS] >> (8 * (exposed[source] & 3))) & 255;
  const uncoveredSuit = (state[HEIGHTS] >> (8 * (exposed[rest[source]] & 3))) & 255;
  const spaces = (state[14] === EMPTY ? 1 : 0) + (state[13] === EMPTY ? 1 : 0);
  const context = (spaces << 16) | (movedSuit << 8) | uncoveredSuit;
  const hash = Math.imul(source, 0x9e3779b1) + Math.imul(target, 0x85ebca6b) + Math.imul(context, 0xc2b2ae35);
  return hash >>> (32 - KIND_BITS);
}

const BUCKET_COUNT = 512;
const RATINGS_PER_BUCKET_BITS = 3;
const NONE = -1;

/** Numbers that come out roughly in order of their ratings, which are given relative to a typical one. */
export class BucketQueue {
  private readonly heads = new Int32Array(BUCKET_COUNT);
  /** Pairs: a number, and the place of the pair before it in its bucket. */
  private entries = new Int32Array(1024);
  private used = 0;
  private bucket = 0;

  /** Includes what the next growth would take. */
  get bytes(): number {
    return 3 * this.entries.byteLength;
  }

  clear(): void {
    this.heads.fill(NONE);
    this.used = this.bucket = 0;
  }

  /** All pushes come before the first `isEmpty`. */
  push(item: number, rating: number): void {
    if (this.used === this.entries.length) {
      const larger = new Int32Array(2 * this.used);
      larger.set(this.entries);
      this.entries = larger;
    }
    const bucket = Math.max(0, Math.min(BUCKET_COUNT - 1, (rating >> RATINGS_PER_BUCKET_BITS) + BUCKET_COUNT / 2));
    this.entries[this.used] = item;
    this.entries[this.used + 1] = this.heads[bucket];
    this.heads[bucket] = this.used;
    this.used += 2;
  }

  isEmpty(): boolean {
    while (this.bucket < BUCKET_COUNT && this.heads[this.bucket] === NONE) this.bucket++;
    return this.bucket === BUCKET_COUNT;
  }

  /** Follows an `isEmpty` that was false. */
  pop(): number {
    const place = this.heads[this.bucket];
    this.heads[this.bucket] = this.entries[place + 1];
    return this.entries[place];
  }
}
