import { STATE_WORDS, type State } from './state.ts';

const NOTE = STATE_WORDS;
const RECORD_WORDS = STATE_WORDS + 1;
const PAGE_BITS = 10;
const PAGE_RECORDS = 1 << PAGE_BITS;
/** A slot holds a record's number plus one in these bits, and part of its hash in the others. */
const INDEX_MASK = (1 << 22) - 1;

export function hashState(state: State): number {
  let hash = 0;
  for (let word = 0; word < STATE_WORDS; word++) {
    hash = Math.imul(hash ^ state[word], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

/** States in order of arrival, each with one number as a note. They are compared in full: no collision loses one. */
export class StateSet {
  size = 0;
  private readonly pages: Int32Array[] = [];
  private slots = new Int32Array(PAGE_RECORDS);
  private readonly moving = new Int32Array(STATE_WORDS);

  /** Includes what the next growth would take. */
  get bytes(): number {
    return 4 * (this.pages.length + 1) * PAGE_RECORDS * RECORD_WORDS + 3 * this.slots.byteLength;
  }

  clear(): void {
    this.size = 0;
    this.slots.fill(0);
  }

  has(state: State, hash: number): boolean {
    return this.slots[this.findSlot(state, hash)] !== 0;
  }

  /** Returns false if the state was there already. */
  add(state: State, hash: number, note: number): boolean {
    const slot = this.findSlot(state, hash);
    if (this.slots[slot] !== 0) return false;
    if (this.size >> PAGE_BITS === this.pages.length) this.pages.push(new Int32Array(PAGE_RECORDS * RECORD_WORDS));
    const page = this.pages[this.size >> PAGE_BITS];
    const start = (this.size & (PAGE_RECORDS - 1)) * RECORD_WORDS;
    for (let word = 0; word < STATE_WORDS; word++) page[start + word] = state[word];
    page[start + NOTE] = note;
    this.slots[slot] = (hash & ~INDEX_MASK) | ++this.size;
    if (2 * this.size > this.slots.length) this.grow();
    return true;
  }

  /** Copies a state into `state`, and returns its note. */
  read(index: number, state: State): number {
    const page = this.pages[index >> PAGE_BITS];
    const start = (index & (PAGE_RECORDS - 1)) * RECORD_WORDS;
    for (let word = 0; word < STATE_WORDS; word++) state[word] = page[start + word];
    return page[start + NOTE];
  }

  private findSlot(state: State, hash: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    let slot = hash & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      if (((slots[slot] ^ hash) & ~INDEX_MASK) === 0 && this.holds((slots[slot] & INDEX_MASK) - 1, state)) break;
    }
    return slot;
  }

  private holds(index: number, state: State): boolean {
    const page = this.pages[index >> PAGE_BITS];
    const start = (index & (PAGE_RECORDS - 1)) * RECORD_WORDS;
    for (let word = 0; word < STATE_WORDS; word++) if (page[start + word] !== state[word]) return false;
    return true;
  }

  private grow(): void {
    this.slots = new Int32Array(2 * this.slots.length);
    for (let index = 0; index < this.size; index++) {
      this.read(index, this.moving);
      const hash = hashState(this.moving);
      this.slots[this.findSlot(this.moving, hash)] = (hash & ~INDEX_MASK) | (index + 1);
    }
  }
}
