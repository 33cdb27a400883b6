/**
 * What the player's network is told of a table. A run is cards of one suit, falling by one. A chain is cards that each
 * fit on the one before, in any suit. Each has a head, its highest card, and a tail. Changing a feature means training
 * again.
 */

/** Features come in blocks, each with one feature for every combination of a few small numbers. */
export const BLOCKS: { readonly first: number; readonly end: number; readonly sizes: readonly number[] }[] = [];

function block(...sizes: number[]): number {
  const first = BLOCKS.at(-1)?.end ?? 0;
  BLOCKS.push({ first, end: first + sizes.reduce((product, size) => product * size), sizes });
  return first;
}

export const SHAPE = block(6, 6, 4);
export const RUN = block(12, 4, 3);
export const HEAD = block(13, 5, 3);
export const TAIL = block(13, 4);
export const KINGS = block(6, 3);
export const CHAIN = block(13, 3);
export const DEEPEST = block(13, 3, 3);
/** Every table has exactly one of these. */
export const STAGE = block(2, 6, 8);
export const AFTER_STAGE = BLOCKS[BLOCKS.length - 1].end;
export const HIDDEN = block(6, 12);
export const EMPTIES = block(2, 6, 4);
export const STUCK = block(3, 3, 4, 3, 3);
export const REACH = block(3, 14);
export const LINKS = block(13);
export const LUCK = block(3, 8);
export const SUIT_LUCK = block(8);
export const JOINS = block(4, 5);
export const SURPLUS = block(6, 8);
export const VARIETY = block(11);
/** For each rank, its heads against the tails and unseen cards of the rank above: first the exposed, then all. */
export const NEAR_DEMAND = block(3, 3, 4, 4);
export const FAR_DEMAND = block(3, 3, 2, 3, 2, 2);
export const FREEING = block(3, 3, 6);
export const FEATURES = BLOCKS[BLOCKS.length - 1].end;
/** Room for the features of all ten columns and of the table. */
export const MOST_FEATURES = 520;

/** The places in a column's summary. `CHAIN_HEADS` and `INNER_HEADS` are masks of ranks. */
export const [FACE_DOWNS, CHAINS, CHAIN_HEADS, INNER_HEADS, TOP_HEAD_RANK] = [0, 1, 2, 3, 4];
/** Three masks of ranks, for the top chain, the second and the rest. Deeper heads count with the second. */
export const ENDS = 5;
/** In those, a head has the bit of its rank, and a tail this much more. */
export const TAIL_BITS = 15;
/** Masks of cards take two words, with 16 bits for a suit. Near is in the top chain, and middle in the top two. */
export const [NEAR, MIDDLE, SHOWN, JOINED, NEAR_HEADS, FAR_HEADS, NEAR_TAILS, FAR_TAILS] = [
  8, 10, 12, 14, 16, 18, 20, 22,
];
export const SUMMARY_WORDS = 24;

export const wordOf = (card: number): number => card & 1;
export const bitOf = (card: number): number => 1 << ((card >> 2) + 8 * (card & 2));
export const atMost = (value: number, most: number): number => (value < most ? value : most);
