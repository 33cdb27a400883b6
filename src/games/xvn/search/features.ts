import { EMPTY, type Columns } from './columns.ts';
import { COLUMN_COUNT, downHeight, HEIGHTS, upHeight, type State } from './state.ts';

// A card's wait is how many cards its series must take before it. Of two copies, the one nearer the exposed end of
// its column is taken to go to the series that wants it sooner.
const [ONLY_COPY, SOONER_COPY, LATER_COPY] = [0, 1, 2];
const ROLES = 3;
const WAITS = 13;
const DEPTHS = 8;
/** How much longer a card waits than the most urgent one under it, from -4 or less to 9 or more. */
const DELAYS = 14;
const LEAST_DELAY = -4;
const HOST_DEPTHS = 4;
const PHASES = 4;

let featureCount = 0;
const reserve = (size: number): number => (featureCount += size) - size;

/** Each card, by role, wait and depth. */
const BURIAL = reserve(ROLES * WAITS * DEPTHS);
/** Each card that covers another, by role, whether that is a neighbour, whether it blocks its own series, and delay. */
const COVER = reserve(ROLES * 2 * 2 * DELAYS);
/** Each card that is in the way, by whether it lies on a neighbour, its depth, and that of the nearest neighbour. */
const HOST = reserve(2 * HOST_DEPTHS * HOST_DEPTHS);
/** Each column, by its length and how many of its cards are in the way. */
const SHAPE = reserve(10 * 5);
/** Each column, by its length and the longest wait in it. */
const CLEARING = reserve(6 * WAITS);
/** Each suit, by the heights of its higher and its lower series. */
const SERIES = reserve(14 * 14);
/** The number of empty columns, by the phase of the game. */
const SPACE = reserve(PHASES * 5);
/** Each unfinished series, by the depths of the next three cards that it wants. */
const FRONT = reserve(6 * 4 * 4);

export const FEATURE_COUNT = featureCount;
export const MOST_FEATURES = 3 * 104 + 2 * COLUMN_COUNT + 4 + 8 + 1;

const ABSENT = 127;
/** The cards of the table, each column from its exposed end. */
const cards = new Int8Array(104);
const columnEnds = new Int8Array(COLUMN_COUNT);
/** Room for two ranks beyond the ace and the king, so that looking there needs no test. */
const MARGIN = 8;
/** The depth of each card's shallower copy. */
const leastDepths = new Int8Array(52 + 2 * MARGIN).fill(ABSENT);
const shallowestPlaces = new Int8Array(52);
const leastWaitsBySeries = new Int32Array(8);

/** By a suit's two heights, the rank and whether this is the deeper copy: 32 × role + 2 × wait + 1 if it falls. */
const OUTLOOKS = Uint8Array.from({ length: 256 * 32 }, (_, index) => {
  const rank = (index >> 1) & 15;
  const upWait = rank - upHeight(index >> 5, 0);
  const downWait = 12 - rank - downHeight(index >> 5, 0);
  const [rising, falling] = [2 * upWait, 2 * downWait + 1];
  if (upWait < 0 || downWait < 0) return 32 * ONLY_COPY + Math.max(rising, falling);
  return index & 1 ? 32 * LATER_COPY + Math.max(rising, falling) : 32 * SOONER_COPY + Math.min(rising, falling);
});

/** Fills the arrays above, and returns the number of columns that hold cards. */
function layOut({ exposed, rest }: Columns, state: State): number {
  for (let card = 0; card < 52; card++) leastDepths[MARGIN + card] = ABSENT;
  let filled = 0;
  for (let place = 0; filled < COLUMN_COUNT && state[filled] !== EMPTY; filled++) {
    for (let column = state[filled], depth = 0; column !== EMPTY; column = rest[column], depth++, place++) {
      const card = exposed[column];
      cards[place] = card;
      if (depth < leastDepths[MARGIN + card]) {
        leastDepths[MARGIN + card] = depth;
        shallowestPlaces[card] = place;
      }
    }
    columnEnds[filled] = place;
  }
  return filled;
}

const leastDepth = (card: number, most: number): number => Math.min(leastDepths[MARGIN + card], most);

const frontFeature = (wanted: number, stride: number): number =>
  FRONT + 16 * leastDepth(wanted, 5) + 4 * leastDepth(wanted + stride, 3) + leastDepth(wanted + 2 * stride, 3);

/** Writes the numbers of a state's features into `features`, and returns how many there are. */
export function listFeatures(columns: Columns, state: State, features: Int16Array): number {
  const filled = layOut(columns, state);
  const heights = state[HEIGHTS];
  let count = 0;
  let start = 0;
  for (let series = 0; series < 8; series++) leastWaitsBySeries[series] = ABSENT;
  for (let column = 0; column < filled; column++) {
    const end = columnEnds[column];
    let leastWait = WAITS;
    let longestWait = 0;
    let inTheWay = 0;
    for (let place = end - 1; place >= start; place--) {
      const card = cards[place];
      const depth = place - start;
      const suitHeights = (heights >> (8 * (card & 3))) & 255;
      const outlook = OUTLOOKS[32 * suitHeights + 2 * (card >> 2) + (shallowestPlaces[card] === place ? 0 : 1)];
      const role = outlook >> 5;
      const wait = (outlook >> 1) & 15;
      const series = 2 * (card & 3) + (outlook & 1);
      // Each column's marks lie below all earlier ones, so the array needs no clearing between columns.
      const mark = wait - 16 * column;
      const blocksOwnSeries = leastWaitsBySeries[series] < mark ? 1 : 0;
      if (blocksOwnSeries === 0) leastWaitsBySeries[series] = mark;
      features[count++] = BURIAL + (role * WAITS + wait) * DEPTHS + Math.min(depth, DEPTHS - 1);
      if (place < end - 1) {
        const onNeighbour = Math.abs(card - cards[place + 1]) === 4 ? 1 : 0;
        const delay = Math.max(0, Math.min(DELAYS - 1, wait - leastWait - LEAST_DELAY));
        features[count++] = COVER + (4 * role + 2 * onNeighbour + blocksOwnSeries) * DELAYS + delay;
        if (wait > leastWait + 1 || blocksOwnSeries === 1) {
          inTheWay++;
          const hostDepth = leastDepth(card + 4, leastDepth(card - 4, HOST_DEPTHS - 1));
          features[count++] =
            HOST + (onNeighbour * HOST_DEPTHS + Math.min(depth, HOST_DEPTHS - 1)) * HOST_DEPTHS + hostDepth;
        }
      }
      leastWait = Math.min(leastWait, wait);
      longestWait = Math.max(longestWait, wait);
    }
    features[count++] = SHAPE + 5 * Math.min(end - start - 1, 9) + Math.min(inTheWay, 4);
    features[count++] = CLEARING + WAITS * Math.min(end - start - 1, 5) + longestWait;
    start = end;
  }
  for (let suit = 0; suit < 4; suit++) {
    const up = upHeight(heights, suit);
    const down = downHeight(heights, suit);
    features[count++] = SERIES + 14 * Math.max(up, down) + Math.min(up, down);
    if (up < 13) features[count++] = frontFeature(4 * up + suit, 4);
    if (down < 13) features[count++] = frontFeature(4 * (12 - down) + suit, -4);
  }
  features[count++] = SPACE + 5 * Math.floor((start * PHASES) / 105) + Math.min(COLUMN_COUNT - filled, 4);
  return count;
}

/** Where training starts: every card on the table counts against a position, and more so if it is in the way. */
export function untrainedWeights(): Float64Array {
  return new Float64Array(FEATURE_COUNT).fill(0.3, BURIAL, COVER).fill(0.3, HOST, SHAPE).fill(0.3, SHAPE, CLEARING);
}
