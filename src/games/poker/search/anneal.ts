// Simulated annealing: swaps two cards at a time, and accepts a loss less and less often.
import { Random } from '../../../../emu/random.ts';
import type { Budget } from '../../../search/budget.ts';
import { CELL_COUNT, LINE_COUNT, LINES_THROUGH } from './geometry.ts';
import { CARD_KEYS, pointsOfKey } from './keys.ts';
import type { Puzzle } from './puzzle.ts';

/** The chance of accepting the loss of one point, at the start and the end of a run. */
const HOT = 0.6;
const COLD = 0.3;
const WORST_LOSS = 8 * 30;
const SWEEPS_PER_STEP = 8;
const SWAPS_PER_UNIT_OF_WORK = 25;

/** A swap's record: two cells, a count of lines, then each line that holds just one of the cells and a sign. */
const SWAP_LENGTH = 16;

function tabulateSwaps(cells: readonly number[]): Int8Array {
  const only = (cell: number, other: number, sign: number): number[] =>
    LINES_THROUGH[cell].flatMap((line) => (LINES_THROUGH[other].includes(line) ? [] : [line, sign]));
  const pairs = cells.flatMap((first, index) => cells.slice(0, index).map((second) => [first, second]));
  const records = new Int8Array(pairs.length * SWAP_LENGTH);
  new Random(1).shuffle(pairs).forEach(([first, second], index) => {
    const changes = [...only(first, second, 1), ...only(second, first, -1)];
    records.set([first, second, changes.length / 2, ...changes], index * SWAP_LENGTH);
  });
  return records;
}

export class Annealer {
  private readonly random = new Random(1);
  private readonly grid = new Uint8Array(CELL_COUNT);
  private readonly keys = new Int32Array(LINE_COUNT);
  private readonly linePoints = new Int32Array(LINE_COUNT);
  private readonly chances = new Int32Array(WORST_LOSS + 1);
  private readonly swaps: Int8Array;
  private points = 0;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly budget: Budget,
  ) {
    this.swaps = tabulateSwaps(puzzle.cells);
  }

  /** Cools one random arrangement in this many steps, stopping early once `enough` points are found. */
  run(steps: number, enough: number): void {
    const workPerStep = 1 + (SWEEPS_PER_STEP * this.swaps.length) / SWAP_LENGTH / SWAPS_PER_UNIT_OF_WORK;
    this.scatter();
    for (let step = 0; step < steps && this.puzzle.bestPoints < enough && this.budget.spend(workPerStep); step++) {
      // The last step accepts no loss, so that the run ends on a peak.
      this.setChances(step === steps - 1 ? 0 : HOT + ((COLD - HOT) * step) / steps);
      for (let sweep = 0; sweep < SWEEPS_PER_STEP; sweep++) this.sweep();
    }
  }

  private scatter(): void {
    const { puzzle, grid, keys, linePoints } = this;
    const cards = this.random.shuffle([...puzzle.cards]);
    keys.set(puzzle.keys);
    puzzle.cells.forEach((cell, index) => {
      grid[cell] = cards[index];
      for (const line of LINES_THROUGH[cell]) keys[line] += CARD_KEYS[cards[index]];
    });
    linePoints.set(keys.map(pointsOfKey));
    this.points = linePoints.reduce((sum, points) => sum + points);
    puzzle.offer(grid, this.points);
  }

  private setChances(perPoint: number): void {
    let chance = 1 << 30;
    for (let loss = 0; loss <= WORST_LOSS; loss++, chance *= perPoint) this.chances[loss] = chance;
  }

  private sweep(): void {
    const { swaps, grid, keys, linePoints, chances, random } = this;
    for (let swap = 0; swap < swaps.length; swap += SWAP_LENGTH) {
      const firstCard = grid[swaps[swap]];
      const secondCard = grid[swaps[swap + 1]];
      const change = CARD_KEYS[secondCard] - CARD_KEYS[firstCard];
      const end = swap + 3 + 2 * swaps[swap + 2];
      let loss = 0;
      for (let entry = swap + 3; entry < end; entry += 2) {
        const line = swaps[entry];
        loss += linePoints[line] - pointsOfKey((keys[line] + Math.imul(change, swaps[entry + 1])) | 0);
      }
      if (loss > 0 && random.next() >>> 2 >= chances[loss]) continue;
      for (let entry = swap + 3; entry < end; entry += 2) {
        const line = swaps[entry];
        keys[line] += Math.imul(change, swaps[entry + 1]);
        linePoints[line] = pointsOfKey(keys[line]);
      }
      grid[swaps[swap]] = secondCard;
      grid[swaps[swap + 1]] = firstCard;
      this.points -= loss;
      this.puzzle.offer(grid, this.points);
    }
  }
}
