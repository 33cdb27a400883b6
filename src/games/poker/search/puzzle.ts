import type { Card } from '../../../cards/card.ts';
import type { Move } from '../../../table/rules.ts';
import { cardsIn } from '../../shared/places.ts';
import { CELL_NAMES, LINES, type PokerPosition } from '../rules.ts';
import { emptyCellsOf } from './geometry.ts';
import { keyOf, pointsOfKey } from './keys.ts';

export interface Quest {
  /** Arrangements with fewer points are of no interest. This may rise during the search. */
  goal(): number;
  /** Returns false once the search must stop. */
  spend(work: number): boolean;
}

/** The cards to come, the cells that they may fill, and the best arrangement that any search has found so far. */
export class Puzzle {
  readonly cards: readonly Card[];
  readonly cells: readonly number[];
  /** The same cells, one bit each. */
  readonly emptyCells: number;
  /** The key of the cards already in each line. */
  readonly keys: readonly number[];
  bestPoints: number;
  private bestGrid: ArrayLike<Card>;

  constructor({ grid, stock }: PokerPosition) {
    this.cards = stock;
    this.cells = emptyCellsOf(grid);
    this.emptyCells = this.cells.reduce((bits, cell) => bits | (1 << cell), 0);
    this.keys = LINES.map((line) => keyOf(cardsIn(line.map((cell) => grid[cell]))));
    const inOrder = grid.map((card, cell) => card ?? stock[this.cells.indexOf(cell)]);
    this.bestGrid = inOrder;
    this.bestPoints = LINES.reduce((sum, line) => sum + pointsOfKey(keyOf(line.map((cell) => inOrder[cell]))), 0);
  }

  /** Keeps an arrangement if it is the best yet. Only the puzzle's own cells are read from `grid`. */
  offer(grid: Uint8Array, points: number): void {
    if (points <= this.bestPoints) return;
    this.bestPoints = points;
    this.bestGrid = grid.slice();
  }

  bestMoves(): Move[] {
    return this.cards.map((card) => CELL_NAMES[this.cells.find((cell) => this.bestGrid[cell] === card)!]);
  }
}
