// Branch and bound over whole hands. Each line has a list of options, best first, and the bound is the sum of the
// lists' heads. A line either takes one of its best options, which strikes out the options of other lines that
// clash with it, or gives them all up, which lowers the bound.
import { LINES } from '../rules.ts';
import { fillCells } from './fill.ts';
import { CELL_COUNT, countBits, LINE_CELLS, LINE_COUNT, lowestBit } from './geometry.ts';
import { cardsOfOption, optionsOf, POINTS_SHIFT, pointsOfOption } from './options.ts';
import type { Puzzle, Quest } from './puzzle.ts';

const OPTIONS_PER_UNIT_OF_WORK = 250;
const HANDS_LISTED_PER_UNIT_OF_WORK = 30;
const WORK_PER_BRANCH = 0.15;

/** What is known after some lines have taken their cards. */
class Level {
  readonly options: Int32Array;
  readonly starts = new Int32Array(LINE_COUNT);
  readonly ends = new Int32Array(LINE_COUNT);
  /** The most that each line can make. */
  readonly ceilings = new Int32Array(LINE_COUNT);
  /** The cards that may still go in each cell. */
  readonly candidates = new Int32Array(CELL_COUNT);
  /** The lines that have not taken their cards, one bit each. */
  openLines = 0;
  bound = 0;

  constructor(capacity: number) {
    this.options = new Int32Array(capacity);
  }
}

export class ExhaustiveSearch {
  private levels: Level[] = [];
  private readonly unlistedPoints = new Int32Array(LINE_COUNT);
  private stopped = false;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly quest: Quest,
  ) {}

  /** Returns true if it ran to the end: then the puzzle holds an arrangement that reaches the goal, if any does. */
  run(memoryBytes: number): boolean {
    const { puzzle, quest } = this;
    const vacancies = LINES.map((_, line) => countBits(LINE_CELLS[line] & puzzle.emptyCells));
    const lists = vacancies.map((count, line) => optionsOf(puzzle, line, count));
    const capacity = lists.reduce((sum, { listed }) => sum + listed.length, 0);
    if (capacity * Int32Array.BYTES_PER_ELEMENT * (LINE_COUNT + 1) > memoryBytes) return false;
    this.levels = Array.from({ length: LINE_COUNT + 1 }, () => new Level(capacity));
    const root = this.levels[0];
    root.candidates.fill((1 << puzzle.cards.length) - 1);
    lists.forEach(({ listed, unlistedPoints, examined }, line) => {
      root.starts[line] = line === 0 ? 0 : root.ends[line - 1];
      root.ends[line] = root.starts[line] + listed.length;
      root.options.set(listed, root.starts[line]);
      root.ceilings[line] = listed.length > 0 ? pointsOfOption(listed[0]) : unlistedPoints;
      root.bound += root.ceilings[line];
      if (vacancies[line] > 0) root.openLines |= 1 << line;
      this.unlistedPoints[line] = unlistedPoints;
      this.stopped = !quest.spend(examined / HANDS_LISTED_PER_UNIT_OF_WORK);
    });
    this.search(0);
    return !this.stopped;
  }

  private search(depth: number): void {
    const level = this.levels[depth];
    const { options, starts, ends, ceilings } = level;
    while (!this.stopped && level.bound >= this.quest.goal()) {
      const line = this.chooseLine(level);
      if (line < 0) {
        this.stopped = !fillCells(this.puzzle, this.quest, level.candidates, ceilings);
        return;
      }
      const points = ceilings[line];
      for (; starts[line] < ends[line] && pointsOfOption(options[starts[line]]) === points; starts[line]++) {
        if (this.take(level, this.levels[depth + 1], line)) this.search(depth + 1);
        if (this.stopped) return;
      }
      ceilings[line] = starts[line] < ends[line] ? pointsOfOption(options[starts[line]]) : this.unlistedPoints[line];
      if (ceilings[line] < 0) return;
      level.bound -= points - ceilings[line];
    }
  }

  /** The line whose best options are fewest for the points at stake, or −1 if no line has any listed. */
  private chooseLine(level: Level): number {
    const { options, starts, ends, ceilings } = level;
    const fatalLoss = level.bound - this.quest.goal() + 1;
    let best = -1;
    let bestMerit = 0;
    for (let lines = level.openLines; lines !== 0; lines &= lines - 1) {
      const line = lowestBit(lines);
      const end = ends[line];
      let next = starts[line];
      if (next === end) continue;
      while (next < end && pointsOfOption(options[next]) === ceilings[line]) next++;
      const runnerUp = next < end ? pointsOfOption(options[next]) : this.unlistedPoints[line];
      const loss = Math.min(ceilings[line] - runnerUp, fatalLoss);
      const merit = (loss * ceilings[line]) / (next - starts[line]);
      if (merit > bestMerit) {
        bestMerit = merit;
        best = line;
      }
    }
    return best;
  }

  /** Gives a line the option at the head of its list. Returns false if the goal is then out of reach. */
  private take(level: Level, child: Level, taker: number): boolean {
    const { options } = level;
    const kept = child.options;
    const taken = cardsOfOption(options[level.starts[taker]]);
    const takerCells = LINE_CELLS[taker] & this.puzzle.emptyCells;
    let slack = level.bound - this.quest.goal();
    let count = 0;
    let examined = 0;
    child.openLines = level.openLines ^ (1 << taker);
    child.bound = level.bound;
    for (let lines = child.openLines; lines !== 0 && slack >= 0; lines &= lines - 1) {
      const line = lowestBit(lines);
      const sharedCell = LINE_CELLS[line] & takerCells;
      const lowestUseful = Math.max(0, level.ceilings[line] - slack) << POINTS_SHIFT;
      const start = count;
      const end = level.ends[line];
      let index = level.starts[line];
      if (sharedCell === 0) {
        for (; index < end && options[index] >= lowestUseful; index++) {
          kept[count] = options[index];
          count += +((options[index] & taken) === 0);
        }
      } else {
        // Lines that cross at an empty cell share exactly one card, and the cell must still allow it.
        const allowed = level.candidates[lowestBit(sharedCell)];
        for (; index < end && options[index] >= lowestUseful; index++) {
          const shared = options[index] & taken;
          kept[count] = options[index];
          count += +((shared & (shared - 1)) === 0) & +((shared & allowed) !== 0);
        }
      }
      examined += index - level.starts[line];
      const ceiling = count > start ? pointsOfOption(kept[start]) : this.unlistedPoints[line];
      child.starts[line] = start;
      child.ends[line] = count;
      child.ceilings[line] = ceiling;
      child.bound -= level.ceilings[line] - ceiling;
      slack = ceiling < 0 ? -1 : slack - (level.ceilings[line] - ceiling);
    }
    this.stopped = !this.quest.spend(WORK_PER_BRANCH + examined / OPTIONS_PER_UNIT_OF_WORK);
    if (slack < 0) return false;
    for (let line = 0; line < LINE_COUNT; line++)
      if (((child.openLines >> line) & 1) === 0) child.ceilings[line] = level.ceilings[line];
    for (let cells = this.puzzle.emptyCells; cells !== 0; cells &= cells - 1) {
      const cell = lowestBit(cells);
      child.candidates[cell] = level.candidates[cell] & ((takerCells >> cell) & 1 ? taken : ~taken);
      if (child.candidates[cell] === 0) return false;
    }
    return true;
  }
}
