import { KING } from 'lowrez-patience/cards';
import type { Shift } from '../moves.ts';
import { COLUMNS, continuesSeries, otherSuitOfColour, SERIES } from '../position.ts';
import { lowestBit, powerOfTwoFrom } from './bits.ts';
import { EMPTY, type Columns } from './columns.ts';
import { CODES, FACE_DOWN, TABLE, UNSEEN } from './costs.ts';
import { BucketQueue, BYTES_PER_ENTRY } from './queue.ts';

/** A step is a table's number and a move from it, in one integer. */
const MOVE_BITS = 12;
export const MOST_TABLES = 1 << (31 - MOVE_BITS);
const STEPS_PER_TABLE = 20;
export const BYTES_PER_TABLE = 4 * COLUMNS + 48 + 2 * STEPS_PER_TABLE * BYTES_PER_ENTRY;
/** The most columns that one move can add: a group of twelve, and two turned cards. */
const NEW_COLUMNS = 14;
/** Ten more for a deal, and ten for the cards that it may turn. */
const SPARE_COLUMNS = NEW_COLUMNS + 2 * COLUMNS;

const fromOf = (step: number): number => (step >> 8) & 15;
const toOf = (step: number): number => (step >> 4) & 15;
const countOf = (step: number): number => step & 15;

/**
 * Visits the tables that moves between columns can reach, the tidiest first. It stops at a card that it cannot see.
 * Two queues take turns. One prizes empty columns, which tidying needs. The other does not, and so finds the best ways
 * to fill them before a deal.
 */
export class Explorer {
  /** Ten columns for each table. */
  readonly tables: Int32Array;
  readonly cost: Int32Array;
  /** Moves since the search's start, plus what the start was given. */
  readonly depth: Int32Array;
  readonly empties: Uint8Array;
  /** Series finished since the search's start, plus what the start was given. */
  readonly series: Uint8Array;
  size = 0;
  /** Added to the priority of each move from the latest table, by a caller that can rate it better than the costs do. */
  correction = 0;
  /** Moves looked at. */
  steps = 0;
  /** True once every table that can be reached has been visited. */
  isComplete = false;
  /** The step that led to each table, or -1 for a start. */
  private readonly arrival: Int32Array;
  private readonly hashes: Int32Array;
  private readonly slots: Int32Array;
  private readonly repeats: Uint8Array;
  private readonly tidying: BucketQueue;
  private readonly filling: BucketQueue;
  private mask = 0;
  private limit = 0;
  private expanded = 0;
  private turns = 0;
  private baseCost = 0;
  private willDeal = false;
  private orderMatters = false;
  private hasSeenEmpty = false;
  /** For each rank, a bit for each column whose exposed card has it. */
  private readonly exposed = new Int32Array(15);
  /** For each rank, a bit for each suit in which a whole group could join it. */
  private readonly joinable = new Int32Array(15);

  constructor(
    readonly columns: Columns,
    readonly capacity: number,
  ) {
    this.tables = new Int32Array((capacity + 1) * COLUMNS);
    this.cost = new Int32Array(capacity);
    this.depth = new Int32Array(capacity);
    this.empties = new Uint8Array(capacity);
    this.series = new Uint8Array(capacity);
    this.arrival = new Int32Array(capacity);
    this.hashes = new Int32Array(capacity);
    this.slots = new Int32Array(powerOfTwoFrom(2 * capacity));
    this.repeats = new Uint8Array(this.slots.length);
    this.tidying = new BucketQueue(capacity * STEPS_PER_TABLE + 500);
    this.filling = new BucketQueue(capacity * STEPS_PER_TABLE + 500);
  }

  /** `orderMatters` where the cards of the next deal are known. Otherwise tables that differ only in order are one. */
  reset(limit: number, willDeal: boolean, orderMatters: boolean): void {
    this.limit = Math.min(limit, this.capacity);
    this.mask = powerOfTwoFrom(2 * this.limit) - 1;
    this.slots.fill(0, 0, this.mask + 1);
    this.repeats.fill(0, 0, this.mask + 1);
    this.tidying.clear();
    this.filling.clear();
    this.correction = this.size = this.expanded = this.turns = this.steps = 0;
    this.isComplete = this.hasSeenEmpty = false;
    this.willDeal = willDeal;
    this.orderMatters = orderMatters;
  }

  /** Returns the table's number, or -1 if it is there already. */
  addStart(table: ArrayLike<number>, depth = 0, series = 0): number {
    const { columns } = this;
    let [hash, cost, empties] = [0, -series * columns.costs.series, 0];
    for (let index = 0; index < COLUMNS; index++) {
      const column = (this.tables[this.size * COLUMNS + index] = table[index]);
      hash = (hash + Math.imul(columns.hash[column], this.orderMatters ? 2 * index + 1 : 1)) | 0;
      cost += columns.cost[column];
      if (column === EMPTY) empties++;
    }
    const added = this.enter(hash);
    if (added < 0) return -1;
    if (added === 0) this.baseCost = cost + depth * columns.costs.move;
    this.arrival[added] = -1;
    this.cost[added] = cost;
    this.depth[added] = depth;
    this.empties[added] = empties;
    this.series[added] = series;
    return added;
  }

  /** Finds another table, and returns its number, or -1 at the end. */
  next(): number {
    const { columns } = this;
    while (this.expanded < this.size) this.expand(this.expanded++);
    while (this.size < this.limit && columns.size + SPARE_COLUMNS < columns.capacity) {
      let step = (this.turns++ & 1) === 1 ? this.filling.pop() : -1;
      if (step < 0) step = this.tidying.pop();
      if (step < 0) {
        this.isComplete = !this.tidying.overflowed;
        break;
      }
      const table = this.take(step);
      if (table >= 0) return table;
    }
    return -1;
  }

  /** The column whose exposed card is unseen, or -1. */
  turning(table: number): number {
    const step = this.arrival[table];
    if (step < 0) return -1;
    const { top } = this.columns;
    if (top[this.tables[table * COLUMNS + fromOf(step)]] === UNSEEN) return fromOf(step);
    return top[this.tables[table * COLUMNS + toOf(step)]] === UNSEEN ? toOf(step) : -1;
  }

  canDeal(table: number, dealsLeft: number): boolean {
    const cards = KING * (SERIES - this.series[table]) - COLUMNS * dealsLeft;
    return dealsLeft > 0 && (this.empties[table] === 0 || cards < COLUMNS);
  }

  tableAt(table: number): Int32Array {
    return this.tables.slice(table * COLUMNS, (table + 1) * COLUMNS);
  }

  /** The moves that lead to a table, and the number of the start that they lead from. */
  pathTo(table: number): { start: number; shifts: Shift[] } {
    const shifts: Shift[] = [];
    let start = table;
    for (let step = this.arrival[start]; step >= 0; step = this.arrival[(start = step >> MOVE_BITS)]) {
      shifts.push({ from: fromOf(step), to: toOf(step), count: countOf(step) });
    }
    return { start, shifts: shifts.reverse() };
  }

  private take(step: number): number {
    const { tables, columns } = this;
    const { hash, cost } = columns;
    const parent = step >> MOVE_BITS;
    const from = fromOf(step);
    const to = toOf(step);
    const count = countOf(step);
    const at = this.size * COLUMNS;
    for (let index = 0; index < COLUMNS; index++) tables[at + index] = tables[parent * COLUMNS + index];
    const source = tables[at + from];
    const target = tables[at + to];
    const joined = columns.addGroup(target, source, count);
    const shorter = (tables[at + from] = columns.settled(columns.without(source, count)));
    const longer = (tables[at + to] = columns.settled(joined));
    const spread = this.orderMatters ? 2 : 0;
    const change =
      Math.imul(hash[shorter] - hash[source], spread * from + 1) +
      Math.imul(hash[longer] - hash[target], spread * to + 1);
    const table = this.enter((this.hashes[parent] + change) | 0);
    if (table < 0) return -1;
    const finished = columns.endsInSeries(joined) ? 1 : 0;
    this.arrival[table] = step;
    this.cost[table] =
      this.cost[parent] + cost[shorter] - cost[source] + cost[longer] - cost[target] - finished * columns.costs.series;
    this.depth[table] = this.depth[parent] + 1;
    this.empties[table] =
      this.empties[parent] + (shorter === EMPTY ? 1 : 0) + (longer === EMPTY ? 1 : 0) - (target === EMPTY ? 1 : 0);
    this.series[table] = this.series[parent] + finished;
    const slot = this.repeatSlot(source, target, count);
    if (this.repeats[slot] < 255) this.repeats[slot]++;
    return table;
  }

  private repeatSlot(source: number, target: number, count: number): number {
    const { hash } = this.columns;
    return (hash[source] + Math.imul(hash[target], 31) + count) & this.mask;
  }

  /** Keeps the table that has been written after the last one, if it is new. */
  private enter(hash: number): number {
    const { slots, hashes, mask, size } = this;
    let slot = (hash ^ (hash >>> 15)) & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      if (hashes[slots[slot] - 1] === hash && this.areEqual(slots[slot] - 1, size)) return -1;
    }
    slots[slot] = size + 1;
    hashes[size] = hash;
    return this.size++;
  }

  /** Compared in full, so that a hash collision cannot spoil a proof. */
  private areEqual(first: number, second: number): boolean {
    const { tables } = this;
    let unmatched = 0;
    for (let index = 0; index < COLUMNS; index++) {
      if (tables[first * COLUMNS + index] !== tables[second * COLUMNS + index]) unmatched |= 1 << index;
    }
    if (this.orderMatters) return unmatched === 0;
    let free = unmatched;
    for (; unmatched !== 0; unmatched &= unmatched - 1) {
      const column = tables[first * COLUMNS + lowestBit(unmatched)];
      let others = free;
      while (others !== 0 && tables[second * COLUMNS + lowestBit(others)] !== column) others &= others - 1;
      if (others === 0) return false;
      free ^= others & -others;
    }
    return true;
  }

  /** Queues each move from a table. The table that it leads to is made only if its turn comes. */
  private expand(table: number): void {
    if (this.turning(table) >= 0) return;
    const { tables, exposed, joinable, orderMatters } = this;
    const { top, rest, group, head: heads, cost, links, costs, variant } = this.columns;
    const at = table * COLUMNS;
    let emptyColumns = 0;
    for (let rank = 0; rank < exposed.length; rank++) exposed[rank] = joinable[rank] = 0;
    for (let index = 0; index < COLUMNS; index++) {
      const column = tables[at + index];
      if (column === EMPTY) emptyColumns |= 1 << index;
      else {
        const card = top[heads[column]];
        exposed[top[column] >> 2] |= 1 << index;
        joinable[(card >> 2) + 1] |= 1 << (card & 3);
      }
    }
    if (!orderMatters) emptyColumns &= -emptyColumns;
    this.hasSeenEmpty ||= emptyColumns !== 0;
    const fills = this.willDeal && this.hasSeenEmpty;
    const base = this.cost[table] + (this.depth[table] + 1) * costs.move - this.baseCost + this.correction;
    const justMoved = this.groupJustMoved(table);
    const justLeft = this.arrival[table] < 0 ? -1 : fromOf(this.arrival[table]);

    for (let from = 0; from < COLUMNS; from++) {
      const source = tables[at + from];
      for (let count = 1, head = source; count <= group[source]; count++, head = rest[head]) {
        const card = top[head];
        let targets = exposed[(card >> 2) + 1] & ~(1 << from);
        const left = rest[head];
        if (left !== EMPTY || orderMatters) targets |= emptyColumns;
        if (targets === 0 || ((from << 4) | count) === justMoved) continue;
        const under = top[left];
        let lifted = base - cost[head] + cost[left];
        if (under < FACE_DOWN)
          lifted += (count < group[source] ? costs.split : 0) - this.gainOfOpening(left, card, from);
        else if (under !== TABLE) lifted += this.costOfTurning(left);
        // Turning a card ends a plan, so it is worth trying again on each tidier table.
        const repeat = under === UNSEEN ? costs.repeat >> 1 : costs.repeat;
        for (; targets !== 0; targets &= targets - 1) {
          const to = lowestBit(targets);
          const target = tables[at + to];
          const onto = top[target];
          if (variant.isMariant && onto !== TABLE && (onto & 3) === otherSuitOfColour(card & 3)) continue;
          const priority =
            lifted +
            links[card * CODES + onto] +
            repeat * this.repeats[this.repeatSlot(source, target, count)] -
            (from === justLeft || to === justLeft ? costs.followsUp : 0);
          const empties = this.empties[table] + (left === EMPTY ? 1 : 0) - (target === EMPTY ? 1 : 0);
          const step = (table << MOVE_BITS) | (from << 8) | (to << 4) | count;
          this.tidying.push(priority - costs.emptyColumn * empties, step);
          if (fills) this.filling.push(priority + costs.unfilled * empties, step);
          this.steps++;
        }
      }
    }
  }

  /** The column and size of a group that need not move again, since it could have gone there at once. Else -1. */
  private groupJustMoved(table: number): number {
    const step = this.arrival[table];
    if (step < 0) return -1;
    const parent = step >> MOVE_BITS;
    const left = this.columns.without(this.tables[parent * COLUMNS + fromOf(step)], countOf(step));
    const isPlain = this.series[table] === this.series[parent] && this.tables[table * COLUMNS + fromOf(step)] === left;
    return isPlain ? step & 255 : -1;
  }

  /** For what can follow once `card` has left column number `from`, which is then `left`. */
  private gainOfOpening(left: number, card: number, from: number): number {
    const { top, rest, head, costs } = this.columns;
    const under = top[left];
    const canJoin = ((this.joinable[under >> 2] >> (under & 3)) & 1) === 1 && !continuesSeries(card, under);
    const isLast = top[rest[head[left]]] >= FACE_DOWN;
    const canLeave = isLast && (this.exposed[(top[head[left]] >> 2) + 1] & ~(1 << from)) !== 0;
    return (canJoin ? costs.opensJoin : 0) + (canLeave ? costs.opensColumn : 0);
  }

  private costOfTurning(column: number): number {
    const { top, rest, links } = this.columns;
    const under = top[rest[column]];
    const card = top[column] === UNSEEN ? 0 : top[column] - FACE_DOWN;
    return links[card * CODES + under] - links[top[column] * CODES + under];
  }
}
