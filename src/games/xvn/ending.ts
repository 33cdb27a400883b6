import { suitOf, type Card } from '../../cards/card.ts';
import type { Move } from '../../table/rules.ts';
import { DIRECTIONS, makeXvnMove } from './moves.ts';
import { xvn, type XvnPosition } from './rules.ts';
import { canPlayToSeries, explore } from './search/explore.ts';

const MOST_POSITIONS = 150;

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
function sweep(position: XvnPosition, columns: Tile[][]): Lift[] | undefined {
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
  return lengths.every((length) => length === 0) ? lifts : undefined;
}

/** The line that wins by moves to the series alone, if there is one. It settles which copy goes which way. */
export function finishingMoves(position: XvnPosition): Move[] | undefined {
  const columns = layTiles(position);
  // A card that fitted neither way is settled first next time, which spares retrying choices that had no part in it.
  const troublemakers: Tile[] = [];
  const settle = (): Lift[] | undefined => {
    const lifts = sweep(position, columns);
    const open = lifts?.find(({ tile }) => tile.ways === EITHER_WAY);
    if (!open) return lifts;
    const tile = troublemakers.findLast(({ ways }) => ways === EITHER_WAY) ?? open.tile;
    const twin = tile.twin ?? tile;
    for (const direction of [open.direction, 1 - open.direction]) {
      tile.ways = 1 << direction;
      twin.ways = EITHER_WAY - tile.ways;
      const line = settle();
      if (line) return line;
    }
    tile.ways = twin.ways = EITHER_WAY;
    if (!troublemakers.includes(tile)) troublemakers.push(tile);
    return undefined;
  };
  return settle()?.map(({ tile, direction }) => makeXvnMove({ from: tile.from, to: DIRECTIONS[direction], count: 1 }));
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
