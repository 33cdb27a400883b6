export interface PipPlace {
  /** -1, 0 or 1, from left to right. */
  readonly column: number;
  /** Rows below the highest pips. */
  readonly drop: number;
}

/** The traditional patterns of two to ten, as each pip's distance below the middle of the field in twelfths of it. */
const PATTERNS: readonly { sides: number[]; middle: number[] }[] = [
  { sides: [], middle: [-6, 6] },
  { sides: [], middle: [-6, 0, 6] },
  { sides: [-6, 6], middle: [] },
  { sides: [-6, 6], middle: [0] },
  { sides: [-6, 0, 6], middle: [] },
  { sides: [-6, 0, 6], middle: [-3] },
  { sides: [-6, 0, 6], middle: [-3, 3] },
  { sides: [-6, -2, 2, 6], middle: [0] },
  { sides: [-6, -2, 2, 6], middle: [-4, 4] },
];

/** `travel` is the drop of the lowest pips, and is even. */
export function pipPlaces(rank: number, travel: number): PipPlace[] {
  const { sides, middle } = PATTERNS[rank - 2];
  // Rounding away from the middle keeps the two halves alike.
  const dropOf = (twelfths: number): number =>
    travel / 2 + Math.sign(twelfths) * Math.round((Math.abs(twelfths) * travel) / 12);
  return [-1, 0, 1].flatMap((column) =>
    (column === 0 ? middle : sides).map((twelfths) => ({ column, drop: dropOf(twelfths) })),
  );
}
