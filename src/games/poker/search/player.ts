import { Random } from '../../../../emu/random.ts';
import type { Card } from '../../../cards/card.ts';
import { cardsIn, type Places } from '../../shared/places.ts';
import { LINES } from '../rules.ts';
import { Board } from './board.ts';
import { CELL_COUNT, emptyCellsOf, LINES_THROUGH } from './geometry.ts';

/** What a person at the table knows. Every other card is unseen, and equally likely to come next. */
export interface PokerSight {
  readonly grid: Places;
  /** The face-up card, or null once the table is full. */
  readonly card: Card | null;
}

/** The strong player tries the cells that look best, unless they look this many points worse than the very best. */
const MOST_CANDIDATES = 6;
const HOPELESS_GAP = 1.5;
/** A trial plays this many imagined cards, then trusts the learned worth. */
const TRIAL_DEPTH = 10;
/** The fixed work of a strong move, in imagined cards placed. */
const CARDS_PER_MOVE = 50_000;

interface Candidate {
  readonly cell: number;
  total: number;
}

export class Player {
  private readonly board: Board;
  private readonly trial: Board;

  constructor(weights: Float32Array) {
    this.board = new Board(weights);
    this.trial = new Board(weights);
  }

  chooseCell(grid: Places, card: Card, strong: boolean): number {
    this.board.load(grid);
    const best = this.board.weigh(card);
    return strong ? this.chooseByTrials(grid, card, this.candidates(grid, best)) : best;
  }

  /** After `chooseCell`: what the card would add to each open line's worth. */
  get lineGains(): Float64Array {
    return this.board.ownGains;
  }

  private candidates(grid: Places, best: number): Candidate[] {
    const gains = this.board.cellGains;
    const cardsOf = (line: number): Card[] => cardsIn(LINES[line].map((cell) => grid[cell]));
    // Early on, many cells mirror one another: they look equally good, and their lines hold the same cards.
    const likeness = (cell: number): string => [gains[cell], ...LINES_THROUGH[cell].map(cardsOf)].join(' ');
    return emptyCellsOf(grid)
      .filter((cell) => gains[cell] > gains[best] - HOPELESS_GAP)
      .sort((first, second) => gains[second] - gains[first])
      .filter((cell, index, cells) => cells.findIndex((other) => likeness(other) === likeness(cell)) === index)
      .slice(0, MOST_CANDIDATES)
      .map((cell) => ({ cell, total: 0 }));
  }

  /** Successive halving: all candidates meet the same imagined cards, and the worse half drops out each round. */
  private chooseByTrials(grid: Places, card: Card, candidates: Candidate[]): number {
    const unseen = Uint8Array.from({ length: 52 }, (_, other) => other).filter(
      (other) => other !== card && !grid.includes(other),
    );
    const random = new Random(unseen.length * 52 + card);
    const depth = Math.min(TRIAL_DEPTH, CELL_COUNT - 1 - this.board.placed);
    const rounds = 32 - Math.clz32(candidates.length - 1);
    while (candidates.length > 1) {
      const shuffles = CARDS_PER_MOVE / rounds / candidates.length / (unseen.length - (unseen.length % depth));
      for (let shuffle = 0; shuffle < shuffles; shuffle++) {
        // Cutting one shuffle into several trials brings every card up about equally often.
        random.shuffle(unseen);
        for (let first = 0; first + depth <= unseen.length; first += depth)
          for (const candidate of candidates)
            candidate.total += this.playOn(card, candidate.cell, unseen, first, depth);
      }
      candidates.sort((first, second) => second.total - first.total);
      candidates.length = Math.ceil(candidates.length / 2);
    }
    return candidates[0].cell;
  }

  private playOn(card: Card, cell: number, cards: Uint8Array, first: number, depth: number): number {
    const { trial } = this;
    trial.copy(this.board);
    for (let index = first; index < first + depth; index++) {
      trial.place(card, cell);
      card = cards[index];
      cell = trial.weigh(card);
    }
    return trial.worthOf(cell);
  }
}
