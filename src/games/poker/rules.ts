import { cardCode, cardLabel, type Card } from '../../cards/card.ts';
import { refuse, type Move } from '../../table/rules.ts';
import { cardRules, type CardRules } from '../../cards/rules.ts';
import { t, tIn } from '../../text/phrase.ts';
import { cardsIn, gridDiagram, type Places } from '../shared/places.ts';
import { handOf, type Hand } from './hands.ts';

export interface PokerPosition {
  /** 25 cells in reading order. */
  readonly grid: Places;
  /** The cards still to place. Only the first is face up. */
  readonly stock: readonly Card[];
  /** The 27 cards that never appear. */
  readonly unused: readonly Card[];
}

export const WINNING_POINTS = 80;
const FIVE = [0, 1, 2, 3, 4];

/** The cells of the twelve hands in counting order: rows, columns, diagonals. */
export const LINES: readonly (readonly number[])[] = [
  ...FIVE.map((row) => FIVE.map((column) => row * 5 + column)),
  ...FIVE.map((column) => FIVE.map((row) => row * 5 + column)),
  FIVE.map((step) => step * 6),
  FIVE.map((step) => 4 + step * 4),
];

/** The move that fills each cell. */
export const CELL_NAMES: readonly Move[] = FIVE.flatMap((row) => FIVE.map((column) => `${'abcde'[column]}${row + 1}`));

/** The hand that a line holds, once it is full. */
export function handOfLine(grid: Places, line: readonly number[]): Hand | undefined {
  const cards = cardsIn(line.map((cell) => grid[cell]));
  return cards.length === 5 ? handOf(cards) : undefined;
}

export const pointsOf = (grid: Places): number =>
  LINES.reduce((sum, line) => sum + (handOfLine(grid, line)?.points ?? 0), 0);

export const poker: CardRules<PokerPosition> = cardRules<PokerPosition>({
  id: 'poker',
  name: tIn('game name', 'Poker Solitaire'),
  packs: 1,
  hidesCards: true,
  lowerScoreIsBetter: false,
  moveExamples: 'a1, e5',
  start: (cards) => ({ grid: Array<null>(25).fill(null), stock: cards.slice(27), unused: cards.slice(0, 27) }),
  readMove: (text) => CELL_NAMES.find((name) => name === text.toLowerCase()),
  legalMoves: ({ grid }) => CELL_NAMES.filter((_, cell) => grid[cell] === null),
  play(position, move) {
    const cell = CELL_NAMES.indexOf(move);
    const occupant = position.grid[cell];
    if (occupant !== null) {
      const card = cardLabel(occupant);
      return refuse('{card} is there, and a placed card stays.', { card });
    }
    return { ...position, grid: position.grid.with(cell, position.stock[0]), stock: position.stock.slice(1) };
  },
  isWon: ({ grid, stock }) => stock.length === 0 && pointsOf(grid) >= WINNING_POINTS,
  score: ({ grid }) => pointsOf(grid),
  // Each card placed turns up the next.
  reveals: (_, after) => after.stock.length > 0,
  tieBreak: {
    label: tIn('a column', 'Hands'),
    explanation: t('Equal wins: more hands that score, then time.'),
    of: ({ grid }) => LINES.filter((line) => handOfLine(grid, line)?.points).length,
  },
  breaksTiesByTime: true,
  allCards: ({ grid, stock, unused }) => [...cardsIn(grid), ...stock, ...unused],
  diagram: ({ grid, stock }) => [
    '   a   b   c   d   e',
    ...gridDiagram(grid).map((row, index) => `${index + 1}  ${row}`),
    `To place: ${stock.map(cardCode).join(' ')}`,
  ],
});
