import { continuesSeries, goesOn } from '../position.ts';
import { EMPTY, type Columns } from './columns.ts';
import { FACE_DOWN, TABLE } from './costs.ts';
import * as F from './features.ts';
import { atMost, bitOf, wordOf } from './features.ts';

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
  let [chains, runs, runLength, chainLength, kings, hidden, rank] = [0, 0, 0, 0, 0, 0, 0];
  let id = column;
  for (let word = 0; word < F.SUMMARY_WORDS; word++) summaries[at + word] = 0;
  for (; top[id] < FACE_DOWN; id = rest[id]) {
    const card = top[id];
    rank = card >> 2;
    const under = top[rest[id]];
    const cover = chains > 0 ? atMost(chains + 1, 3) : atMost(runs, 1);
    const word = at + wordOf(card);
    const bit = bitOf(card);
    if (runLength++ === 0) {
      features[end++] = F.TAIL + rank * 4 + cover;
      summaries[word + (chains > 0 ? F.FAR_TAILS : F.NEAR_TAILS)] |= bit;
    }
    if (chainLength++ === 0) summaries[at + F.ENDS + atMost(chains, 2)] |= 1 << (F.TAIL_BITS + rank);
    summaries[word + F.SHOWN] |= bit;
    if (chains < 2) summaries[word + F.MIDDLE] |= bit;
    if (chains < 1) summaries[word + F.NEAR] |= bit;
    if (under < FACE_DOWN && continuesSeries(card, under)) {
      summaries[word + F.JOINED] |= bit;
      continue;
    }
    const fits = under < FACE_DOWN && goesOn(variant, card, under);
    const link = under === TABLE ? 0 : under >= FACE_DOWN ? 1 : fits ? 2 : under >> 2 > rank ? 3 : 4;
    const reachesEnd = rank === 12 ? 2 : rank + 1 === runLength ? 1 : 0;
    features[end++] = F.RUN + ((runLength - 1) * 4 + cover) * 3 + reachesEnd;
    features[end++] = F.HEAD + (rank * 5 + link) * 3 + atMost(chains, 2);
    summaries[word + (chains > 0 ? F.FAR_HEADS : F.NEAR_HEADS)] |= bit;
    runs++;
    runLength = 0;
    if (fits) {
      if (!variant.isMariant) summaries[at + F.INNER_HEADS] |= 1 << rank;
      continue;
    }
    if (chains === 0) summaries[at + F.TOP_HEAD_RANK] = rank;
    summaries[at + F.ENDS + atMost(chains, 1)] |= 1 << rank;
    features[end++] = F.CHAIN + (chainLength - 1) * 3 + atMost(chains++, 2);
    chainLength = 0;
    summaries[at + F.CHAIN_HEADS] |= 1 << rank;
    if (rank === 12 && under !== TABLE) kings++;
  }
  for (; id !== EMPTY; id = rest[id]) hidden++;
  features[end++] = F.SHAPE + (hidden * 6 + atMost(chains, 5)) * 4 + atMost(runs - chains, 3);
  features[end++] = F.KINGS + hidden * 3 + atMost(kings, 2);
  if (chains > 0) features[end++] = F.DEEPEST + (rank * 3 + atMost((hidden + 1) >> 1, 2)) * 3 + atMost(chains, 3) - 1;
  summaries[at + F.FACE_DOWNS] = hidden;
  summaries[at + F.CHAINS] = chains;
  return end;
}
