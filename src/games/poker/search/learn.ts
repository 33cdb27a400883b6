// Temporal-difference learning of the board's weights by self-play, on shuffles that are not numbered deals.
import { Random } from '../../../../emu/random.ts';
import { Board, MOST_FEATURES, WEIGHT_COUNT } from './board.ts';
import { CELL_COUNT } from './geometry.ts';

const FIRST_RATE = 0.004;
/** The λ of TD(λ): how much of a later surprise is blamed on the move before. */
const TRACE = 0.4;
const EMPTY_GRID = Array<null>(CELL_COUNT).fill(null);

export class Learner {
  readonly weights = new Float32Array(WEIGHT_COUNT);
  private readonly board = new Board(this.weights);
  private readonly pack = Uint8Array.from({ length: 52 }, (_, card) => card);
  private readonly features = Array.from({ length: CELL_COUNT }, () => new Int32Array(MOST_FEATURES));
  private readonly featureCounts = new Int32Array(CELL_COUNT);
  private readonly worths = new Float64Array(CELL_COUNT);
  private readonly random: Random;
  private played = 0;

  constructor(
    seed: number,
    private readonly games: number,
  ) {
    this.random = new Random(seed);
  }

  /** Plays the next of the games, learns from it, and returns its score. */
  playGame(): number {
    const { board, pack } = this;
    this.random.shuffle(pack);
    board.load(EMPTY_GRID);
    for (let turn = 0; turn < CELL_COUNT; turn++) {
      const cell = board.weigh(pack[turn]);
      this.worths[turn] = board.worthOf(cell);
      this.featureCounts[turn] = board.listFeatures(cell, this.features[turn]);
      board.place(pack[turn], cell);
    }
    const remaining = 1 - this.played++ / this.games;
    this.correct(FIRST_RATE * remaining * remaining);
    return board.points;
  }

  private correct(rate: number): void {
    const { weights, worths } = this;
    let error = 0;
    for (let turn = CELL_COUNT - 2; turn >= 0; turn--) {
      error = worths[turn + 1] - worths[turn] + TRACE * error;
      const features = this.features[turn];
      const step = rate * error;
      for (let index = this.featureCounts[turn] - 1; index >= 0; index--) weights[features[index]] += step;
    }
  }
}
