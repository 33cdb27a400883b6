// The last stage of the exhaustive search: the big hands are chosen, and single cards are tried in single cells.
import { CELL_COUNT, countBits, LINE_CELLS, LINES_THROUGH, lowestBit } from './geometry.ts';
import { CARD_KEYS, pointsOfKey } from './keys.ts';
import type { Puzzle, Quest } from './puzzle.ts';

const WORK_PER_CARD = 0.08;

/**
 * Offers the puzzle the arrangements that reach the goal, among those where each cell holds one of its candidates
 * and no line passes its ceiling. Returns false if it was stopped.
 */
export function fillCells(puzzle: Puzzle, quest: Quest, candidates: Int32Array, ceilings: Int32Array): boolean {
  const grid = new Uint8Array(CELL_COUNT);
  const keys = [...puzzle.keys];

  function tightestCell(emptyCells: number, freeCards: number): number {
    let tightest = 0;
    let fewest = CELL_COUNT + 1;
    for (let cells = emptyCells; cells !== 0; cells &= cells - 1) {
      const choices = countBits(candidates[lowestBit(cells)] & freeCards);
      if (choices >= fewest) continue;
      fewest = choices;
      tightest = lowestBit(cells);
    }
    return tightest;
  }

  function fill(emptyCells: number, freeCards: number, bound: number): boolean {
    if (emptyCells === 0) {
      puzzle.offer(grid, bound);
      return true;
    }
    const cell = tightestCell(emptyCells, freeCards);
    const otherCells = emptyCells ^ (1 << cell);
    for (let cards = candidates[cell] & freeCards; cards !== 0; cards &= cards - 1) {
      if (!quest.spend(WORK_PER_CARD)) return false;
      const index = lowestBit(cards);
      const card = puzzle.cards[index];
      let newBound = bound;
      grid[cell] = card;
      for (const line of LINES_THROUGH[cell]) {
        keys[line] += CARD_KEYS[card];
        if ((otherCells & LINE_CELLS[line]) === 0) newBound += pointsOfKey(keys[line]) - ceilings[line];
      }
      if (newBound >= quest.goal() && !fill(otherCells, freeCards ^ (1 << index), newBound)) return false;
      for (const line of LINES_THROUGH[cell]) keys[line] -= CARD_KEYS[card];
    }
    return true;
  }

  const bound = ceilings.reduce((sum, points) => sum + points);
  return fill(puzzle.emptyCells, (1 << puzzle.cards.length) - 1, bound);
}
