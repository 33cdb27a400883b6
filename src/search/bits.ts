/** The index of the highest set bit, or -1 if there is none. */
export const highestBit = (bits: number): number => 31 - Math.clz32(bits);

/** The index of the lowest set bit, or -1 if there is none. */
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** The bits whose index is less than `index`, which is at most 30. */
export const bitsBelow = (index: number): number => (1 << index) - 1;

/** One bit for each item that passes the test. */
export function bitsWhere<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  let bits = 0;
  for (let index = 0; index < items.length; index++) if (test(items[index])) bits |= 1 << index;
  return bits;
}

export function bitCount(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}
