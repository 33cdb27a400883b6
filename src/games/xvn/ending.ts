import { suitOf, type Card } from '../../cards/card.ts';
import type { Move } from '../../table/rules.ts';
import { DIRECTIONS, makeXvnMove } from './moves.ts';
import { xvn, type XvnPosition } from './rules.ts';
import { canPlayToSeries, explore } from './search/explore.ts';

// Both limits keep a check to a few milliseconds, as it runs between two frames.
const MOST_POSITIONS = 150;
const MOST_SWEEPS = 400;

/** The series that a card may still go to, as bits in the order of `DIRECTIONS`. */
type Ways = number;
const EITHER_WAY = 3;

interface Tile {
  readonly card: Card;
  readonly from: number;
  ways: Ways;
  /** The other copy, if it is on the table. */
  twin?: Tile;
}

interface Lift {
  readonly tile: Tile;
  readonly direction: number;
}

/** The cards whose chosen ways are to blame for a failure. */
type Culprits = Set<Card>;

interface Effort {
  sweeps: number;
  /** How often each card has been a culprit. */
  readonly blame: number[];
}

const heightOf = (card: Card, direction: number): number => (direction === 0 ? card >> 2 : 12 - (card >> 2));

function layTiles({ columns, up }: XvnPosition): Tile[][] {
  const firstCopies: Tile[] = [];
  const lay = (card: Card, from: number): Tile => {
    const twin: Tile | undefined = firstCopies[card];
    const tile = { card, from, twin, ways: heightOf(card, 0) < up[suitOf(card)] ? 2 : 1 };
    if (twin) {
      twin.twin = tile;
      twin.ways = tile.ways = EITHER_WAY;
    }
    firstCopies[card] = tile;
    return tile;
  };
  return columns.map((column, from) => column.map((card) => lay(card, from)));
}

/**
 * Clears the table while letting a card that may go either way serve both series, so a failure here is final.
 * Once every card has one way, the order of play cannot matter and the result is a real line.
 */
function sweep(position: XvnPosition, columns: Tile[][]): Lift[] | Culprits {
  const heights = [[...position.up], [...position.down]];
  const offered: Ways[] = Array(52).fill(0);
  const lengths = columns.map((column) => column.length);
  const lifts: Lift[] = [];
  const hasReached = ({ card, ways }: Tile, direction: number): boolean =>
    (ways & (1 << direction)) !== 0 && heightOf(card, direction) <= heights[direction][suitOf(card)];
  for (let liftedBefore = -1; lifts.length > liftedBefore;) {
    liftedBefore = lifts.length;
    for (let from = 0; from < columns.length; from++) {
      for (; lengths[from] > 0; lengths[from]--) {
        const tile = columns[from][lengths[from] - 1];
        if (!hasReached(tile, 0) && !hasReached(tile, 1)) break;
        lifts.push({ tile, direction: hasReached(tile, 0) ? 0 : 1 });
        offered[tile.card] |= tile.ways;
        const suit = suitOf(tile.card);
        while (heights[0][suit] < 13 && offered[4 * heights[0][suit] + suit] & 1) heights[0][suit]++;
        while (heights[1][suit] < 13 && offered[4 * (12 - heights[1][suit]) + suit] & 2) heights[1][suit]++;
      }
    }
  }
  if (lengths.every((length) => length === 0)) return lifts;
  // Only two things could have let the sweep go on: an exposed card, or a wanted one, going the other way.
  const culprits: Culprits = new Set();
  columns.forEach((column, from) => {
    if (lengths[from] === 0) return;
    const tile = column[lengths[from] - 1];
    const freed = { ...tile, ways: EITHER_WAY };
    if (tile.twin && (hasReached(freed, 0) || hasReached(freed, 1))) culprits.add(tile.card);
  });
  for (let suit = 0; suit < 4; suit++) {
    for (const wanted of [4 * heights[0][suit] + suit, 4 * (12 - heights[1][suit]) + suit]) {
      if (offered[wanted]) culprits.add(wanted);
    }
  }
  return culprits;
}

/** Chooses which copy of each card goes which way. A failure goes straight back to the last choice to blame. */
function settle(position: XvnPosition, columns: Tile[][], effort: Effort): Lift[] | Culprits {
  if (++effort.sweeps > MOST_SWEEPS) return new Set();
  const { blame } = effort;
  const lifts = sweep(position, columns);
  if (lifts instanceof Set) {
    for (const card of lifts) blame[card]++;
    return lifts;
  }
  // The card most often blamed goes first, as it is the likeliest to show a dead end early.
  let open: Lift | undefined;
  for (const lift of lifts) {
    if (lift.tile.ways === EITHER_WAY && (!open || blame[lift.tile.card] > blame[open.tile.card])) open = lift;
  }
  if (!open?.tile.twin) return lifts;
  const [tile, twin] = [open.tile, open.tile.twin];
  const culprits: Culprits = new Set();
  for (const direction of [open.direction, 1 - open.direction]) {
    tile.ways = 1 << direction;
    twin.ways = EITHER_WAY - tile.ways;
    const result = settle(position, columns, effort);
    tile.ways = twin.ways = EITHER_WAY;
    if (!(result instanceof Set) || !result.delete(tile.card)) return result;
    for (const card of result) culprits.add(card);
  }
  return culprits;
}

/** The line that wins by moves to the series alone. Undefined if there is none, or if it is too hard to tell. */
export function finishingMoves(position: XvnPosition): Move[] | undefined {
  const lifts = settle(position, layTiles(position), { sweeps: 0, blame: Array(52).fill(0) });
  if (lifts instanceof Set) return undefined;
  return lifts.map(({ tile, direction }) => makeXvnMove({ from: tile.from, to: DIRECTIONS[direction], count: 1 }));
}

/** True if there are moves, but none can ever bring a card to a series. False if there are too many to tell. */
export function onlyCircles(position: XvnPosition): boolean {
  if (canPlayToSeries(position)) return false;
  let visits = 0;
  for (const reached of explore(position)) {
    if (++visits > MOST_POSITIONS || canPlayToSeries(reached.position)) return false;
  }
  return visits > 0 || xvn.legalMoves(position).length > 0;
}
