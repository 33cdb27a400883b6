import { refuse, Shuffler, type GameRules, type Move } from 'lowrez-patience/toolkit';

export interface Board {
  readonly size: number;
  /** In reading order. */
  readonly lit: readonly boolean[];
  readonly presses: number;
}

/** Every move, from `a1` at the top left, in the order of `lit`. */
export const cellsOf = ({ size, lit }: Board): Move[] =>
  lit.map((_, cell) => 'abcde'[cell % size] + (Math.floor(cell / size) + 1));

export function press(board: Board, cell: number): Board {
  const { size, lit, presses } = board;
  const stepsTo = (other: number): number =>
    Math.abs((other % size) - (cell % size)) + Math.abs(Math.floor(other / size) - Math.floor(cell / size));
  return { size, lit: lit.map((isLit, other) => (stepsTo(other) <= 1 ? !isLit : isLit)), presses: presses + 1 };
}

export const rules: GameRules<Board> = {
  id: 'lamps',
  lowerScoreIsBetter: true,
  options: [
    {
      name: 'size',
      label: { en: 'Size', fr: 'Taille' },
      values: ['4', '5'].map((value) => ({ value, label: `${value}×${value}` })),
      default: '4',
    },
  ],
  setUp(deal, options) {
    const size = Number(options.size);
    const dark: Board = { size, lit: Array<boolean>(size * size).fill(false), presses: 0 };
    // Lamps that were lit by presses can be put out by presses.
    const pressed = new Shuffler(Number(deal)).deal([...dark.lit.keys()], size + 2);
    return { ...pressed.reduce(press, dark), presses: 0 };
  },
  legalMoves: cellsOf,
  play(board, move) {
    const cell = cellsOf(board).indexOf(move);
    return cell < 0 ? refuse('There is no lamp at {move}.', { move }) : press(board, cell);
  },
  isWon: ({ lit }) => !lit.includes(true),
  score: ({ presses }) => presses,
  diagram: ({ size, lit }) =>
    lit
      .map((isLit) => (isLit ? '#' : '.'))
      .join('')
      .match(new RegExp(`.{${size}}`, 'g')) ?? [],
};
