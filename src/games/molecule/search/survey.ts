/**
 * Finds the molecules that agree with some rays. It follows each ray through a box of unknown cells, and branches on
 * a cell only when the ray looks at it, so one branch stands for every way of placing the atoms that are left.
 */
import {
  ABSORBED,
  asideOf,
  ATOM,
  CELLS,
  gridOf,
  isJoined,
  PORT_AT,
  squareOfCell,
  squareOfPort,
  stepFrom,
  trace,
  type Ray,
} from '../box.ts';

export interface Survey {
  readonly molecules: readonly number[][];
  /** How many molecules each one stands for. At 1 the list is complete. */
  readonly stride: number;
}

const EMPTY = 0;
const UNKNOWN = 2;
const MOST_ATOMS = 6;
const SQUARES = CELLS.map(squareOfCell);

/** `WAYS[cells][atoms]` is the binomial coefficient. */
const WAYS = [Array.from({ length: MOST_ATOMS + 1 }, (_, atoms): number => (atoms === 0 ? 1 : 0))];
for (const cells of CELLS) WAYS.push(WAYS[cells].map((ways, atoms, row) => ways + (atoms > 0 ? row[atoms - 1] : 0)));

/** Joined rays rule out the most, and absorbed ones the least. */
const weakness = (ray: Ray): number => (isJoined(ray) ? 0 : ray.exit === ABSORBED ? 2 : 1);

class Surveyor implements Survey {
  molecules: number[][] = [];
  stride = 1;
  /** How many placings to pass over before the next is tried. */
  private skip = 0;
  private readonly grid = gridOf([]);
  private unknown = CELLS.length;
  /** The squares that the branches in hand have taken to be empty. */
  private readonly emptied: number[] = [];
  private readonly rays: readonly Ray[];

  constructor(
    size: number,
    rays: readonly Ray[],
    private readonly limit: number,
  ) {
    this.rays = rays.toSorted((first, second) => weakness(first) - weakness(second));
    for (const square of SQUARES) this.grid[square] = UNKNOWN;
    // A joined ray can be run backwards, so nothing stands before either of its ports.
    for (const port of rays.filter(isJoined).flatMap((ray) => [ray.port, ray.exit])) {
      const ahead = squareOfPort(port) + stepFrom(port);
      const aside = asideOf(stepFrom(port));
      for (const square of [ahead - aside, ahead, ahead + aside]) if (this.grid[square] === UNKNOWN) this.empty(square);
    }
    this.begin(0, size);
  }

  private empty(square: number): void {
    this.grid[square] = EMPTY;
    this.unknown--;
    this.emptied.push(square);
  }

  /** Searches from the start of a ray, with `left` atoms to place. */
  private begin(index: number, left: number): void {
    if (index === this.rays.length) return this.take(index, left);
    const { port } = this.rays[index];
    this.branch(index, squareOfPort(port), stepFrom(port), left);
  }

  private branch(index: number, at: number, step: number, left: number): void {
    const { grid, emptied, unknown } = this;
    const before = emptied.length;
    this.follow(index, at, step, left);
    while (emptied.length > before) grid[emptied.pop() as number] = UNKNOWN;
    this.unknown = unknown;
  }

  /** Moves as `trace` does, but tries an atom on each unknown square that matters before it goes on without one. */
  private follow(index: number, at: number, step: number, left: number): void {
    const { grid } = this;
    const { exit } = this.rays[index];
    for (;;) {
      if (WAYS[this.unknown][left] <= this.stride) return this.take(index, left);
      const ahead = at + step;
      const aside = asideOf(step);
      if (grid[ahead] === ATOM) return exit === ABSORBED ? this.begin(index + 1, left) : undefined;
      const square = grid[ahead] === UNKNOWN ? ahead : grid[ahead + aside] === UNKNOWN ? ahead + aside : ahead - aside;
      if (grid[square] === UNKNOWN) {
        grid[square] = ATOM;
        this.unknown--;
        this.branch(index, at, step, left - 1);
        this.unknown++;
        this.empty(square);
        continue;
      }
      const onOneSide = grid[ahead + aside] === ATOM;
      const onTheOther = grid[ahead - aside] === ATOM;
      if (onOneSide || onTheOther) step = onOneSide && onTheOther ? -step : onOneSide ? -aside : aside;
      else at = ahead;
      if (PORT_AT[at]) return PORT_AT[at] === exit ? this.begin(index + 1, left) : undefined;
    }
  }

  /** Tries every `stride`th placing of the atoms that are left against the rays from `index` on. */
  private take(index: number, left: number): void {
    const ways = WAYS[this.unknown][left];
    for (; this.skip < ways; this.skip += this.stride) this.place(index, left, this.skip, 0, this.unknown);
    this.skip -= ways;
  }

  /** Makes the placing of this rank among the `unknown` cells from `cell` on, and tests it. */
  private place(index: number, left: number, rank: number, cell: number, unknown: number): void {
    const { grid } = this;
    if (left === 0) return this.test(index);
    for (; ; cell++) {
      if (grid[SQUARES[cell]] !== UNKNOWN) continue;
      const withAtomHere = WAYS[--unknown][left - 1];
      if (rank < withAtomHere) break;
      rank -= withAtomHere;
    }
    grid[SQUARES[cell]] = ATOM;
    this.place(index, left - 1, rank, cell + 1, unknown);
    grid[SQUARES[cell]] = UNKNOWN;
  }

  private test(index: number): void {
    const { grid, rays } = this;
    for (; index < rays.length; index++) if (trace(grid, rays[index].port) !== rays[index].exit) return;
    this.molecules.push(CELLS.filter((cell) => grid[SQUARES[cell]] === ATOM));
    if (this.molecules.length <= this.limit) return;
    this.molecules = this.molecules.filter((_, place) => place % 2 === 0);
    this.stride *= 2;
  }
}

/** Every molecule of this size that agrees with the rays or, if there are more than `limit`, an even sample of them. */
export function survey(size: number, rays: readonly Ray[], limit: number): Survey {
  const { molecules, stride } = new Surveyor(size, rays, limit);
  return { molecules, stride };
}
