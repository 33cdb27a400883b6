import { KING } from 'lowrez-patience/cards';
import { continuesSeries, goesOn, movesWith, type Variant } from '../position.ts';
import { mix, powerOfTwoFrom } from './bits.ts';
import { CODES, FACE_DOWN, linkCosts, TABLE, UNSEEN, type Costs } from './costs.ts';

export const EMPTY = 0;
export const BYTES_PER_COLUMN = 36;

/**
 * Numbers every column that a search meets. A column is its exposed card on a shorter column, so equal columns share
 * one number, and what is known about each is worked out once.
 */
export class Columns {
  /** The exposed card. */
  readonly top: Uint8Array;
  /** The column without its exposed card. */
  readonly rest: Int32Array;
  /** How many cards can leave together. */
  readonly group: Uint8Array;
  /** The column as far as the head of that group. */
  readonly head: Int32Array;
  readonly cost: Int32Array;
  /** Of the cards alone, so that a search does not depend on what was numbered before it. */
  readonly hash: Int32Array;
  readonly links: Int16Array;
  size = 1;
  private readonly series: Uint8Array;
  private readonly breaks: Uint8Array;
  private readonly slots: Int32Array;

  constructor(
    readonly variant: Variant,
    readonly costs: Costs,
    readonly capacity: number,
  ) {
    this.top = new Uint8Array(capacity).fill(TABLE, EMPTY, EMPTY + 1);
    this.rest = new Int32Array(capacity);
    this.group = new Uint8Array(capacity);
    this.head = new Int32Array(capacity);
    this.series = new Uint8Array(capacity);
    this.breaks = new Uint8Array(capacity);
    this.cost = new Int32Array(capacity);
    this.hash = new Int32Array(capacity);
    this.slots = new Int32Array(powerOfTwoFrom(capacity * 1.5));
    this.links = linkCosts(variant, costs);
  }

  clear(): void {
    this.slots.fill(0);
    this.size = 1;
  }

  /** The column with one more card. */
  add(column: number, code: number): number {
    const { slots, top, rest } = this;
    const last = slots.length - 1;
    const hash = mix(this.hash[column] + Math.imul(code + 1, 0x9e3779b1));
    let slot = hash & last;
    for (let id = slots[slot]; id !== 0; id = slots[(slot = (slot + 1) & last)]) {
      if (rest[id] === column && top[id] === code) return id;
    }
    const id = (slots[slot] = this.size++);
    const under = top[column];
    const isOnCard = under < FACE_DOWN;
    top[id] = code;
    rest[id] = column;
    this.hash[id] = hash;
    if (code >= FACE_DOWN) this.group[id] = this.series[id] = 0;
    else {
      this.group[id] = isOnCard && movesWith(this.variant, code, under) ? this.group[column] + 1 : 1;
      this.series[id] = isOnCard && continuesSeries(code, under) ? this.series[column] + 1 : 1;
    }
    this.head[id] = this.group[id] > 1 ? this.head[column] : id;
    const isBreak = code >= FACE_DOWN || (isOnCard && !goesOn(this.variant, code, under));
    this.breaks[id] = this.breaks[column] + (isBreak ? 1 : 0);
    this.cost[id] =
      this.cost[column] +
      this.links[code * CODES + under] +
      (isBreak ? this.costOfBreak(column) : 0) -
      (this.series[id] > 4 ? this.costs.longRun : 0);
    return id;
  }

  /** What a break on this column costs beyond its link. */
  costOfBreak(column: number): number {
    const { firstBreak, secondBreak, thirdBreak, buried } = this.costs;
    const before = this.breaks[column];
    return (
      (before === 0 ? firstBreak : before === 1 ? secondBreak : before === 2 ? thirdBreak : 0) +
      ((buried * this.group[column]) >> 2)
    );
  }

  /** The column with the last `count` cards of `source` on it. */
  addGroup(column: number, source: number, count: number): number {
    return this.add(count > 1 ? this.addGroup(column, this.rest[source], count - 1) : column, this.top[source]);
  }

  without(column: number, count: number): number {
    let rest = column;
    for (let left = count; left > 0; left--) rest = this.rest[rest];
    return rest;
  }

  endsInSeries(column: number): boolean {
    return this.series[column] === KING;
  }

  /** The column once a finished series has left, and a known face-down card has been turned. */
  settled(column: number): number {
    const rest = this.endsInSeries(column) ? this.without(column, KING) : column;
    const code = this.top[rest];
    return code >= FACE_DOWN && code < UNSEEN ? this.add(this.rest[rest], code - FACE_DOWN) : rest;
  }

  of(codes: readonly number[]): number {
    return codes.reduce((column, code) => this.add(column, code), EMPTY);
  }
}
