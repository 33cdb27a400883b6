import { Budget, type Verdict } from './budget.ts';

/** Two words of key, then the time plus one, so that zero marks a free slot. */
const WORDS_PER_SLOT = 3;
const FIRST_CAPACITY = 256;

/**
 * The states that a search has entered, in a hash table that grows within the budget's memory.
 * Once the work or the memory runs out it refuses every state, which unwinds the search.
 */
export class VisitedStates {
  private readonly firstSlots = new Int32Array(FIRST_CAPACITY * WORDS_PER_SLOT);
  private slots = this.firstSlots;
  private capacity = FIRST_CAPACITY;
  private size = 0;
  private budget = new Budget();
  private stopped = false;

  constructor(private readonly workPerVisit: number) {}

  /** Forgets every state and starts to spend from this budget. */
  restart(budget: Budget): void {
    this.slots = this.firstSlots.fill(0);
    this.capacity = FIRST_CAPACITY;
    this.size = 0;
    this.budget = budget;
    this.stopped = this.slots.byteLength > budget.memoryBytes;
  }

  /** True if the state is worth searching: it is new, or was only ever entered at a later `time`. */
  enter(high: number, low: number, time = 0): boolean {
    if (this.stopped || !this.budget.spend(this.workPerVisit)) {
      this.stopped = true;
      return false;
    }
    const { slots } = this;
    const slot = this.find(high, low);
    const isNew = slots[slot + 2] === 0;
    if (!isNew && slots[slot + 2] <= time + 1) return false;
    slots[slot] = high;
    slots[slot + 1] = low;
    slots[slot + 2] = time + 1;
    if (isNew && ++this.size * 8 > this.capacity * 5) this.grow();
    return true;
  }

  /** What the search has shown, given whether it reached a win. */
  verdict(won: boolean): Verdict {
    if (this.stopped) return 'unknown';
    return won ? 'winnable' : 'unwinnable';
  }

  /** Where the key is, or else where it belongs. */
  private find(high: number, low: number): number {
    const { slots } = this;
    const last = this.capacity - 1;
    const mixed = Math.imul(high, 0x9e3779b1) ^ low;
    const hash = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
    for (let index = hash >>> Math.clz32(last); ; index = (index + 1) & last) {
      const slot = index * WORDS_PER_SLOT;
      if (slots[slot + 2] === 0 || (slots[slot] === high && slots[slot + 1] === low)) return slot;
    }
  }

  private grow(): void {
    const old = this.slots;
    // The old table and one of twice its size are both held while the states move.
    if (old.byteLength * 3 > this.budget.memoryBytes) {
      this.stopped = true;
      return;
    }
    this.capacity *= 2;
    this.slots = new Int32Array(old.length * 2);
    for (let from = 0; from < old.length; from += WORDS_PER_SLOT) {
      if (old[from + 2] === 0) continue;
      const to = this.find(old[from], old[from + 1]);
      this.slots[to] = old[from];
      this.slots[to + 1] = old[from + 1];
      this.slots[to + 2] = old[from + 2];
    }
  }
}
