import { cardCode, parseCard } from '../../src/cards/card.ts';
import { dealCards } from '../../src/cards/deal.ts';
import { DIRECTIONS } from '../../src/games/xvn/moves.ts';
import { seriesCard, xvn } from '../../src/games/xvn/rules.ts';
import { playLegal } from '../../src/games/shared/search/play-legal.ts';

const SUITS = [0, 1, 2, 3];

export const deal = (number) => xvn.start(dealCards(number, 2));
export const play = (position, move) => playLegal(xvn, position, move);
export const legalMoves = (position) => xvn.legalMoves(position);
export const isWon = (position) => xvn.isWon(position);
export const replay = (start, moves) => moves.reduce(play, start);
export const picture = (position) => xvn.diagram(position).join('\n');
export const isToSeries = (move) => /up|down/.test(move);

/** The same for two positions that differ only in the order of their columns. */
export const keyOf = ({ columns, up, down }) =>
  [up.join(), down.join(), ...columns.map((column) => column.map(cardCode).join('')).sort()].join('/');

/** Columns such as `6H 7H / 5H`, each with its exposed card last. The series hold the other cards. */
export function table(text, up, down) {
  const named = text.split(' / ').map((column) => column.split(' ').map(parseCard));
  return { columns: Array.from({ length: 15 }, (_, index) => named[index] ?? []), up, down, cardsMoved: 0 };
}

/** What the series of a position with this many cards left still want, each in order. */
function randomSeries(random, cardsLeft, suits) {
  const heights = { up: [13, 13, 13, 13], down: [13, 13, 13, 13] };
  const wanted = [];
  while (wanted.length < cardsLeft) {
    const [direction, suit] = [random.pick(DIRECTIONS), random.pick(suits)];
    if (heights[direction][suit] > 0) wanted.push(seriesCard(direction, suit, --heights[direction][suit]));
  }
  return { heights, wanted };
}

function spread(cards, columnOf, heights) {
  const columns = Array.from({ length: 15 }, () => []);
  cards.forEach((card, index) => columns[columnOf(index)].push(card));
  return { columns, ...heights, cardsMoved: 0 };
}

/** Shuffled cards of the given suits, dealt evenly onto some of the columns. */
export function randomPosition(random, cardsLeft, columnCount, suits = SUITS) {
  const { heights, wanted } = randomSeries(random, cardsLeft, suits);
  return spread(random.shuffle(wanted), (index) => index % columnCount, heights);
}

/** A position that moves to the series alone would win, but for some cards that have changed places. */
export function nearlyFinished(random, cardsLeft, columnCount, swaps, suits = SUITS) {
  const { heights, wanted } = randomSeries(random, cardsLeft, suits);
  for (let swap = 0; swap < swaps; swap++) {
    const [first, second] = [random.below(cardsLeft), random.below(cardsLeft)];
    [wanted[first], wanted[second]] = [wanted[second], wanted[first]];
  }
  return spread(wanted, () => random.below(columnCount), heights);
}

/** The positions of a game played at random. */
export function randomWalk(random, start, length) {
  const positions = [start];
  while (positions.length <= length && xvn.legalMoves(positions.at(-1)).length > 0) {
    positions.push(play(positions.at(-1), random.pick(xvn.legalMoves(positions.at(-1)))));
  }
  return positions;
}

/** Whether the moves lead to a goal, with no pruning but for positions already met. Undefined past the limit. */
export function plainSearch(start, movesOf, isGoal, limit = Infinity) {
  const seen = new Set();
  const stack = [start];
  for (let position = stack.pop(); position; position = stack.pop()) {
    if (isGoal(position)) return true;
    const key = JSON.stringify([position.columns, position.up, position.down]);
    if (seen.has(key)) continue;
    if (seen.add(key).size > limit) return undefined;
    const moves = movesOf(position).sort((first, second) => isToSeries(first) - isToSeries(second));
    stack.push(...moves.map((move) => play(position, move)));
  }
  return false;
}
