const LEVELS = 8192;
export const BYTES_PER_ENTRY = 8;

/** A priority queue for small whole numbers. Of equal priorities, the last in is the first out. */
export class BucketQueue {
  /** True once an entry has been dropped for want of room. */
  overflowed = false;
  private readonly heads = new Int32Array(LEVELS);
  /** A value, then the place of the next entry of its level. Place 0 is none. */
  private readonly entries: Int32Array;
  private used = 2;
  private lowest = LEVELS;
  private highest = 0;

  constructor(capacity: number) {
    this.entries = new Int32Array(2 * capacity + 2);
  }

  clear(): void {
    this.heads.fill(0, this.lowest, this.highest + 1);
    this.used = 2;
    this.lowest = LEVELS;
    this.highest = 0;
    this.overflowed = false;
  }

  /** `priority` is within about 4,000 of zero, and `value` is not negative. */
  push(priority: number, value: number): void {
    const { entries, heads, used } = this;
    if (used === entries.length) {
      this.overflowed = true;
      return;
    }
    const level = Math.max(0, Math.min(LEVELS - 1, priority + LEVELS / 2));
    entries[used] = value;
    entries[used + 1] = heads[level];
    heads[level] = used;
    this.used = used + 2;
    if (level < this.lowest) this.lowest = level;
    if (level > this.highest) this.highest = level;
  }

  /** The value of the lowest priority, or -1 if there is none. */
  pop(): number {
    const { heads } = this;
    let level = this.lowest;
    while (level <= this.highest && heads[level] === 0) level++;
    if (level > this.highest) {
      this.lowest = LEVELS;
      return -1;
    }
    const place = heads[level];
    this.lowest = level;
    heads[level] = this.entries[place + 1];
    return this.entries[place];
  }
}
