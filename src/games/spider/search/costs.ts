import { KING, rankOf, type Card } from 'lowrez-patience/cards';
import { continuesSeries, goesOn, type SpiderPosition, type Variant } from '../position.ts';

/** A column's cards are `Card`s, plus this if they are face down. */
export const FACE_DOWN = 64;
/** A face-down card that the player cannot see. */
export const UNSEEN = FACE_DOWN + 52;
/** What the deepest card of a column lies on. */
export const TABLE = 127;
export const CODES = 128;

/** The columns, with a code for each face-down card. */
export const codesOf = ({ columns, faceDown }: SpiderPosition, hide: (card: Card) => number): number[][] =>
  columns.map((cards, index) => cards.map((card, place) => (place < faceDown[index] ? hide(card) : card)));

/** How untidy a table is, as a sum over its cards. Lower is better. */
export interface Costs {
  readonly faceDown: number;
  readonly onOtherSuit: number;
  readonly onHigher: number;
  readonly onLower: number;
  readonly onFaceDown: number;
  readonly onTable: number;
  /** For a king that is not at the foot of a column. Only an empty column takes it. */
  readonly king: number;
  /** For the first, second and third card of a column that is face down or out of order. Such columns are hard to empty. */
  readonly firstBreak: number;
  readonly secondBreak: number;
  readonly thirdBreak: number;
  /** In quarters, for each card of the group that a break covers. */
  readonly buried: number;
  /** For an empty column, in the search for a table to deal on. */
  readonly unfilled: number;
  /** These three are gains. The first is for each card of a series after its fourth. */
  readonly longRun: number;
  readonly series: number;
  readonly emptyColumn: number;
  readonly move: number;
  /** Each time that the search has already made the same move between the same two columns. */
  readonly repeat: number;
  /** The rest order the moves by what they prepare, and are not part of a table's cost. This is for splitting a group. */
  readonly split: number;
  /** Gains: for exposing a card that a group of its suit can join, or a group that can leave a column bare. */
  readonly opensJoin: number;
  readonly opensColumn: number;
  /** For a move from or to the column that the last move left. */
  readonly followsUp: number;
}

/** From `npm run train:spider -- solver`. A card on another suit costs most, as it takes a place and gains nothing. */
export const SOLVER_COSTS: Costs = {
  faceDown: 56,
  onOtherSuit: 65,
  onHigher: 23,
  onLower: 30,
  onFaceDown: 17,
  onTable: 11,
  king: 12,
  firstBreak: 11,
  secondBreak: 7,
  thirdBreak: 2,
  buried: 2,
  unfilled: 6,
  longRun: 4,
  series: 42,
  emptyColumn: 31,
  move: 5,
  repeat: 34,
  split: 0,
  opensJoin: 0,
  opensColumn: 0,
  followsUp: 0,
};

/** Chosen so that a short search finds the plans that the network rates best. */
export const PLAYER_COSTS: Costs = {
  faceDown: 35,
  onOtherSuit: 49,
  onHigher: 40,
  onLower: 35,
  onFaceDown: 20,
  onTable: 39,
  king: 26,
  firstBreak: 12,
  secondBreak: 6,
  thirdBreak: 3,
  buried: 1,
  unfilled: 8,
  longRun: 13,
  series: 45,
  emptyColumn: 38,
  move: 3,
  repeat: 42,
  split: 72,
  opensJoin: 36,
  opensColumn: 24,
  followsUp: 48,
};

function costOfLink(variant: Variant, costs: Costs, code: number, under: number): number {
  if (code >= FACE_DOWN) return costs.faceDown;
  const card: Card = code;
  const isKing = rankOf(card) === KING;
  if (under === TABLE) return isKing ? 0 : costs.onTable;
  const extra = isKing ? costs.king : 0;
  if (under >= FACE_DOWN) return costs.onFaceDown + extra;
  if (continuesSeries(card, under)) return 0;
  if (goesOn(variant, card, under)) return costs.onOtherSuit;
  return (rankOf(under) > rankOf(card) ? costs.onHigher : costs.onLower) + extra;
}

/** The cost of each card on each other, at `code * CODES + under`. */
export function linkCosts(variant: Variant, costs: Costs): Int16Array {
  const table = new Int16Array(CODES * CODES);
  for (let code = 0; code < CODES; code++) {
    for (let under = 0; under < CODES; under++) table[code * CODES + under] = costOfLink(variant, costs, code, under);
  }
  return table;
}
