/**
 * What the player's network is told of a table. A run is cards of one suit, falling by one. A chain is cards that each
 * fit on the one before, in any suit. Changing a feature means training again.
 */
import { COLUMNS, continuesSeries, goesOn } from '../position.ts';
import { bitCount } from './bits.ts';
import { EMPTY, type Columns } from './columns.ts';
import { FACE_DOWN, TABLE, UNSEEN } from './costs.ts';

/** Features come in blocks, each with one feature for every combination of a few small numbers. */
export const BLOCKS: { readonly first: number; readonly end: number; readonly sizes: readonly number[] }[] = [];

function block(...sizes: number[]): number {
  const first = BLOCKS.at(-1)?.end ?? 0;
  BLOCKS.push({ first, end: first + sizes.reduce((product, size) => product * size), sizes });
  return first;
}

const SHAPE = block(6, 6, 4);
const RUN = block(12, 4);
const HEAD = block(13, 5, 3);
const TAIL = block(13, 4);
const KINGS = block(6, 3);
const CHAIN = block(13, 3);
/** Every table has exactly one of these. */
export const STAGE = block(2, 6, 8);
export const AFTER_STAGE = BLOCKS[BLOCKS.length - 1].end;
const HIDDEN = block(6, 12);
const EMPTIES = block(2, 6, 4);
const STUCK = block(3, 3, 4, 3, 3);
const REACH = block(3, 14);
const LINKS = block(13);
const LUCK = block(3, 8);
const SUIT_LUCK = block(8);
const JOINS = block(4);
const SURPLUS = block(6, 8);
const VARIETY = block(11);
export const FEATURES = BLOCKS[BLOCKS.length - 1].end;
/** Room for the features of all ten columns and of the table. */
export const MOST_FEATURES = 480;

/** The places in a column's summary. Masks of cards take two words, with 16 bits for a suit. */
const [FACE_DOWNS, CHAINS, CHAIN_HEADS, INNER_HEADS, TOP_HEAD, NEAR, MIDDLE, SHOWN, JOINED] = [
  0, 1, 2, 3, 4, 5, 7, 9, 11,
];
export const SUMMARY_WORDS = 13;

const wordOf = (card: number): number => card & 1;
const bitOf = (card: number): number => 1 << ((card >> 2) + 8 * (card & 2));
const atMost = (value: number, most: number): number => (value < most ? value : most);

/** Writes a column's features from `first` on, and its summary at `at`. Returns where the features end. */
export function describeColumn(
  columns: Columns,
  column: number,
  features: Int16Array,
  first: number,
  summaries: Int32Array,
  at: number,
): number {
  const { top, rest, variant } = columns;
  let end = first;
  let [chains, runs, runLength, chainLength, kings, hidden] = [0, 0, 0, 0, 0, 0];
  let id = column;
  summaries.fill(0, at, at + SUMMARY_WORDS);
  summaries[at + TOP_HEAD] = -1;
  for (; top[id] < FACE_DOWN; id = rest[id]) {
    const card = top[id];
    const rank = card >> 2;
    const under = top[rest[id]];
    const cover = chains > 0 ? atMost(chains + 1, 3) : atMost(runs, 1);
    if (runLength++ === 0) features[end++] = TAIL + rank * 4 + cover;
    chainLength++;
    summaries[at + SHOWN + wordOf(card)] |= bitOf(card);
    if (chains < 2) summaries[at + MIDDLE + wordOf(card)] |= bitOf(card);
    if (chains < 1) summaries[at + NEAR + wordOf(card)] |= bitOf(card);
    if (under < FACE_DOWN && continuesSeries(card, under)) {
      summaries[at + JOINED + wordOf(card)] |= bitOf(card);
      continue;
    }
    const fits = under < FACE_DOWN && goesOn(variant, card, under);
    const link = under === TABLE ? 0 : under >= FACE_DOWN ? 1 : fits ? 2 : under >> 2 > rank ? 3 : 4;
    features[end++] = RUN + (runLength - 1) * 4 + cover;
    features[end++] = HEAD + (rank * 5 + link) * 3 + atMost(chains, 2);
    if (runs++ === 0) summaries[at + TOP_HEAD] = card;
    runLength = 0;
    if (fits) {
      if (!variant.isMariant) summaries[at + INNER_HEADS] |= 1 << rank;
      continue;
    }
    features[end++] = CHAIN + (chainLength - 1) * 3 + atMost(chains++, 2);
    chainLength = 0;
    summaries[at + CHAIN_HEADS] |= 1 << rank;
    if (rank === 12 && under !== TABLE) kings++;
  }
  for (; id !== EMPTY; id = rest[id]) hidden++;
  features[end++] = SHAPE + (hidden * 6 + atMost(chains, 5)) * 4 + atMost(runs - chains, 3);
  features[end++] = KINGS + hidden * 3 + atMost(kings, 2);
  summaries[at + FACE_DOWNS] = hidden;
  summaries[at + CHAINS] = chains;
  return end;
}

/** What is the same for every table of one search. */
export interface Outlook {
  readonly dealsLeft: number;
  /** How many of each card are face down or in the stock. */
  readonly unseen: Uint8Array;
  readonly unseenOfRank: Uint8Array;
  readonly unseenCount: number;
  /** Cards in sight that have no card of the next rank in sight to go on. */
  readonly surplus: number;
}

export function outlookOf(dealsLeft: number, unseen: Uint8Array): Outlook {
  const unseenOfRank = new Uint8Array(13);
  let [unseenCount, surplus] = [0, 0];
  for (let card = 0; card < 52; card++) unseenOfRank[card >> 2] += unseen[card];
  for (let rank = 0; rank < 13; rank++) {
    unseenCount += unseenOfRank[rank];
    if (rank < 12) surplus += Math.max(0, unseenOfRank[rank + 1] - unseenOfRank[rank]);
  }
  return { dealsLeft, unseen, unseenOfRank, unseenCount, surplus };
}

/** The features of the table as a whole. `tops` has each column's exposed card, and `places` its summary's place. */
export function describeTable(
  { dealsLeft, unseen, unseenOfRank, unseenCount, surplus }: Outlook,
  series: number,
  isTurn: boolean,
  tops: Uint8Array,
  places: Int32Array,
  summaries: Int32Array,
  features: Int16Array,
  first: number,
): number {
  let end = first;
  let wanted = 0;
  let empties = 0;
  let hidden = 0;
  const turns = isTurn ? 1 : 0;
  let suitLuck = 0;
  let luck = 0;
  let [wanted0, wanted1] = [0, 0];
  for (let index = 0; index < COLUMNS; index++) {
    const code = tops[index];
    hidden += summaries[places[index] + FACE_DOWNS];
    if (code === TABLE) empties++;
    else if (code >= 4 && code !== UNSEEN) {
      const card = code - 4;
      if ((wanted & (1 << (card >> 2))) === 0) luck += unseenOfRank[card >> 2];
      if (((wordOf(card) === 0 ? wanted0 : wanted1) & bitOf(card)) === 0) suitLuck += unseen[card];
      wanted |= 1 << (card >> 2);
      if (wordOf(card) === 0) wanted0 |= bitOf(card);
      else wanted1 |= bitOf(card);
    }
  }
  const room = atMost(empties, 2);
  let joins = 0;
  for (let index = 0; index < COLUMNS; index++) {
    const at = places[index];
    const head = summaries[at + TOP_HEAD];
    if (head < 0) continue;
    if (((wordOf(head) === 0 ? wanted0 : wanted1) & bitOf(head)) !== 0) joins++;
    // Before a deal the exposed cards are about to be covered, so what fits on them says little.
    if (turns === 0) continue;
    const kind = atMost(summaries[at + FACE_DOWNS], 2) * 3 + atMost(summaries[at + CHAINS], 3) - 1;
    const stuck = atMost(bitCount(summaries[at + CHAIN_HEADS] & ~wanted), 3);
    const stuckInside = atMost(bitCount(summaries[at + INNER_HEADS] & ~wanted), 2);
    features[end++] = STUCK + ((kind * 4 + stuck) * 3 + stuckInside) * 3 + room;
  }
  for (let word = 0; word < 8; word++) {
    let cards = 0;
    for (let index = 0; index < COLUMNS; index++) cards |= summaries[places[index] + NEAR + word];
    const base = word < 6 ? REACH + (word >> 1) * 14 : LINKS;
    if ((cards & 0xffff) !== 0) features[end++] = base + bitCount(cards & 0xffff);
    if (cards >>> 16 !== 0) features[end++] = base + bitCount(cards >>> 16);
  }
  features[end++] = STAGE + (turns * 6 + dealsLeft) * 8 + series;
  features[end++] = HIDDEN + dealsLeft * 12 + ((hidden + 3) >> 2);
  features[end++] = EMPTIES + (turns * 6 + dealsLeft) * 4 + atMost(empties, 3);
  features[end++] = SURPLUS + dealsLeft * 8 + atMost(surplus >> 1, 7);
  features[end++] = JOINS + atMost(joins, 3);
  features[end++] = VARIETY + bitCount(wanted);
  features[end++] = SUIT_LUCK + atMost(Math.floor((30 * suitLuck) / unseenCount), 7);
  if (turns === 1) features[end++] = LUCK + room * 8 + atMost(Math.floor((10 * luck) / unseenCount), 7);
  return end;
}
