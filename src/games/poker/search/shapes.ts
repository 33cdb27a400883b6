// A shape is the ranks of a line of up to four cards. Here ranks run from 0 (ace) to 12 (king).

export const RANK_COUNT = 13;
/** Pads lists of ranks that are added up: none of its cards is ever live. */
const NO_RANK = 13;
/** Pads lists of ranks that are multiplied: exactly one of its cards is always live. */
export const SURE_RANK = 14;

/** How many cards share each rank, most first. */
const PATTERNS = ['', '1', '11', '111', '1111', '2', '21', '3', '211', '22', '31', '4'];
export const PATTERN_COUNT = PATTERNS.length;
export const FIRST_PAIRED_PATTERN = PATTERNS.indexOf('2');

export const STRAIGHTS = Array.from({ length: 10 }, (_, low) =>
  [0, 1, 2, 3, 4].map((step) => (low + step) % RANK_COUNT),
);

const bitsOf = (ranks: readonly number[]): number => ranks.reduce((bits, rank) => bits | (1 << rank), 0);
const padded = (ranks: number[], length: number, padding: number): number[] =>
  Array.from({ length }, (_, index) => ranks[index] ?? padding);

/** Where each fact lies in a shape's record. */
export const SIZE = 0;
export const PATTERN = 1;
/** One bit for each rank held. */
export const HELD = 2;
/** One bit for each rank that leads towards a straight. */
export const WANTED = 3;
/** Two ranks held more than once. */
export const MATCHED = 4;
/** Four ranks held once. */
export const SINGLES = 6;
/** How many straights a line of two cards or more can become. */
export const STRAIGHT_COUNT = 10;
/** For each such straight, the three ranks that it lacks, then the same as bits. */
export const GAPS = 11;
export const GAP_LENGTH = 4;
/** The shape that results from adding each rank. */
export const NEXT = GAPS + 4 * GAP_LENGTH;
const RECORD_LENGTH = NEXT + RANK_COUNT;

function factsOf(ranks: readonly number[]): number[] {
  const distinct = [...new Set(ranks)];
  const copies = (rank: number): number => ranks.filter((held) => held === rank).length;
  const pattern = PATTERNS.indexOf(
    distinct
      .map(copies)
      .sort((first, second) => second - first)
      .join(''),
  );
  const gaps = STRAIGHTS.map((straight) => straight.filter((rank) => !ranks.includes(rank))).filter(
    (gap) => ranks.length >= 2 && gap.length + ranks.length === 5,
  );
  const matched = distinct.filter((rank) => copies(rank) > 1);
  const singles = distinct.filter((rank) => copies(rank) === 1);
  return [
    ranks.length,
    pattern,
    bitsOf(ranks),
    bitsOf(gaps.flat()),
    ...padded(matched, 2, NO_RANK),
    ...padded(singles, 4, NO_RANK),
    gaps.length,
    ...gaps.flatMap((gap) => [...padded(gap, 3, SURE_RANK), bitsOf(gap)]),
  ];
}

function tabulateShapes(): Int32Array {
  const shapes: number[][] = [[]];
  for (const ranks of shapes) {
    if (ranks.length < 4) for (let rank = ranks.at(-1) ?? 0; rank < RANK_COUNT; rank++) shapes.push([...ranks, rank]);
  }
  const codeOf = (ranks: readonly number[]): number =>
    ranks.toSorted((low, high) => low - high).reduce((code, rank) => code * 14 + rank + 1, 0);
  const starts = new Map(shapes.map((ranks, index) => [codeOf(ranks), index * RECORD_LENGTH]));
  const records = new Int32Array(shapes.length * RECORD_LENGTH);
  shapes.forEach((ranks, index) => {
    const start = index * RECORD_LENGTH;
    records.set(factsOf(ranks), start);
    if (ranks.length === 4) return;
    for (let rank = 0; rank < RANK_COUNT; rank++) records[start + NEXT + rank] = starts.get(codeOf([...ranks, rank]))!;
  });
  return records;
}

/** The records of all shapes. A shape is known by where its record starts, and the empty line's is 0. */
export const SHAPES = tabulateShapes();
