import { cardCode, cardLabel, rankOf, type Card } from '../../cards/card.ts';
import { refuse, type Refusal } from '../../table/rules.ts';
import { cardRules, type CardRules } from '../../cards/rules.ts';
import { t, tIn } from '../../text/phrase.ts';
import { cardsMove, cardsOfMove, pairsOf, readCardsMove, STOCK } from '../../cards/moves.ts';
import { cardsIn, gridDiagram, without, type Places } from '../shared/places.ts';

export interface MonteCarloPosition {
  /** 25 cells in reading order. */
  readonly grid: Places;
  /** Face down. The first is dealt next. */
  readonly stock: readonly Card[];
  readonly removed: readonly Card[];
}

export const cellsTouch = (first: number, second: number): boolean =>
  Math.abs((first % 5) - (second % 5)) <= 1 && Math.abs(Math.floor(first / 5) - Math.floor(second / 5)) <= 1;

const TOUCHING_CELLS = pairsOf(Array.from({ length: 25 }, (_, cell) => cell)).filter((pair) => cellsTouch(...pair));

function layOut(cards: readonly Card[], removed: readonly Card[]): MonteCarloPosition {
  return { grid: Array.from({ length: 25 }, (_, cell) => cards[cell] ?? null), stock: cards.slice(25), removed };
}

function canConsolidate({ grid, stock }: MonteCarloPosition): boolean {
  const firstGap = grid.indexOf(null);
  return firstGap >= 0 && (stock.length > 0 || firstGap < cardsIn(grid).length);
}

function refusePair(grid: Places, first: Card, second: Card): Refusal | undefined {
  const absent = [first, second].find((card) => !grid.includes(card));
  if (absent !== undefined) {
    return refuse('{card} is not on the table.', { card: cardLabel(absent) });
  }
  const values = { first: cardLabel(first), second: cardLabel(second) };
  if (first === second) return refuse('{card} cannot pair with itself.', { card: values.first });
  if (rankOf(first) !== rankOf(second)) {
    return refuse('{first} and {second} are not of the same rank.', values);
  }
  if (cellsTouch(grid.indexOf(first), grid.indexOf(second))) return undefined;
  return refuse('{first} and {second} do not touch.', values);
}

export const monteCarlo: CardRules<MonteCarloPosition> = cardRules<MonteCarloPosition>({
  id: 'montecarlo',
  name: tIn('game name', 'Monte Carlo'),
  packs: 1,
  hidesCards: true,
  lowerScoreIsBetter: false,
  moveExamples: '7C-7H, stock',
  start: (cards) => layOut(cards, []),
  readMove: (text) => readCardsMove(text, 2),
  legalMoves(position) {
    const moves = canConsolidate(position) ? [STOCK] : [];
    for (const [firstCell, secondCell] of TOUCHING_CELLS) {
      const first = position.grid[firstCell];
      const second = position.grid[secondCell];
      if (first !== null && second !== null && rankOf(first) === rankOf(second)) moves.push(cardsMove(first, second));
    }
    return moves;
  },
  play(position, move) {
    const { grid, stock, removed } = position;
    if (move === STOCK) {
      if (canConsolidate(position)) return layOut([...cardsIn(grid), ...stock], removed);
      return refuse('There is no gap to close.');
    }
    const pair = cardsOfMove(move);
    return refusePair(grid, pair[0], pair[1]) ?? { grid: without(grid, pair), stock, removed: [...removed, ...pair] };
  },
  isWon: ({ removed }) => removed.length === 52,
  score: ({ removed }) => removed.length,
  reveals: (before, after) => after.stock.length < before.stock.length,
  tieBreak: {
    label: tIn('a column', 'Rounds'),
    explanation: t('Equal wins: fewer consolidations, then time.'),
    lowerIsBetter: true,
    of: (_, line) => line.filter((move) => move === STOCK).length,
  },
  breaksTiesByTime: true,
  allCards: ({ grid, stock, removed }) => [...cardsIn(grid), ...stock, ...removed],
  diagram: ({ grid, stock }) => [...gridDiagram(grid), `Stock: ${stock.map(cardCode).join(' ')}`],
});
