import { cardCode, cardLabel, makeCard, suitOf, type Card } from '../../cards/card.ts';
import { refuse, Refusal } from '../../table/rules.ts';
import { cardRules, type CardRules } from '../../cards/rules.ts';
import { plural, tIn } from '../../text/phrase.ts';
import {
  COLUMN_NAMES,
  DIRECTIONS,
  makeXvnMove,
  parseXvnMove,
  XVN_MOVE_PATTERN,
  type Destination,
  type Direction,
  type XvnMove,
} from './moves.ts';

/** The last card is the exposed one. */
export type Column = readonly Card[];

export interface XvnPosition {
  readonly columns: readonly Column[];
  /** How many cards each suit's rising series holds. */
  readonly up: readonly number[];
  /** How many cards each suit's falling series holds. */
  readonly down: readonly number[];
  /** Cards moved on the way here. The table adds those that were taken back. */
  readonly cardsMoved: number;
}

const SUITS = [0, 1, 2, 3];
export const DESTINATIONS: readonly Destination[] = [...DIRECTIONS, ...Array.from(COLUMN_NAMES, (_, index) => index)];

/** Of one suit and one rank apart. */
export const areNeighbours = (first: Card, second: Card): boolean => Math.abs(first - second) === 4;

/** The card that lies `height` cards from the bottom of a series. */
export const seriesCard = (direction: Direction, suit: number, height: number): Card =>
  makeCard(direction === 'up' ? height + 1 : 13 - height, suit);

export const cardsOnSeries = ({ up, down }: XvnPosition): number =>
  [...up, ...down].reduce((sum, count) => sum + count);

/** True for a column of two or more cards that is one rising or one falling run. */
export function isOrdered(column: Column): boolean {
  if (column.length < 2 || !areNeighbours(column[0], column[1])) return false;
  return column.every((card, index) => card === column[0] + index * (column[1] - column[0]));
}

/** How many cards at the exposed end may be chosen as a group. */
export function groupSize(column: Column): number {
  let size = Math.min(column.length, 1);
  while (size < column.length && areNeighbours(column[column.length - size], column[column.length - size - 1])) size++;
  return size;
}

function accepts(position: XvnPosition, to: Destination, card: Card): boolean {
  if (typeof to !== 'number') return card === seriesCard(to, suitOf(card), position[to][suitOf(card)]);
  const column = position.columns[to];
  if (column.length === 0) return true;
  return areNeighbours(card, column[column.length - 1]) && !(isOrdered(column) && card === column.at(-2));
}

function refuseStep(position: XvnPosition, to: Destination, card: Card): Refusal {
  const name = cardLabel(card);
  if (typeof to !== 'number') {
    const height = position[to][suitOf(card)];
    if (height === 13) return refuse('That series is complete.');
    const wanted = cardLabel(seriesCard(to, suitOf(card), height));
    return refuse('That series needs {wanted}, not {card}.', { wanted, card: name });
  }
  const column = position.columns[to];
  const exposed = column[column.length - 1];
  if (areNeighbours(card, exposed)) {
    return refuse('An ordered column only continues its run: not {card}.', { card: name });
  }
  if (Math.abs(card - exposed) === 48) return refuse('King and ace are not neighbours.');
  return refuse('{card} on {exposed}: they must be of one suit, one rank apart.', {
    card: name,
    exposed: cardLabel(exposed),
  });
}

function moveOneCard(position: XvnPosition, from: number, to: Destination): XvnPosition | Refusal {
  const source = position.columns[from];
  const card = source[source.length - 1];
  if (!accepts(position, to, card)) return refuseStep(position, to, card);
  const columns = position.columns.with(from, source.slice(0, -1));
  const lifted = { ...position, columns, cardsMoved: position.cardsMoved + 1 };
  if (typeof to === 'number') return { ...lifted, columns: columns.with(to, [...columns[to], card]) };
  return { ...lifted, [to]: position[to].with(suitOf(card), position[to][suitOf(card)] + 1) };
}

/** Why the last `count` cards of a column cannot be picked up. */
export function refuseGroup(position: XvnPosition, from: number, count: number): Refusal | undefined {
  const column = position.columns[from];
  const name = COLUMN_NAMES[from];
  if (column.length === 0) return refuse('Column {column} is empty.', { column: name });
  if (count > column.length) {
    return new Refusal(
      plural(count, 'Column {column} has fewer than {count} card.', 'Column {column} has fewer than {count} cards.', {
        column: name,
      }),
    );
  }
  if (count <= groupSize(column)) return undefined;
  return refuse('A group is of one suit, each card one rank from the next.');
}

export function playXvnMove(position: XvnPosition, { from, to, count }: XvnMove): XvnPosition | Refusal {
  if (from === to) return refuse('A card cannot move to its own column.');
  let next = refuseGroup(position, from, count) ?? position;
  for (let step = 0; step < count && !(next instanceof Refusal); step++) next = moveOneCard(next, from, to);
  return next;
}

function seriesDiagram(position: XvnPosition, direction: Direction): string {
  const top = (height: number, suit: number): string =>
    height === 0 ? '..' : cardCode(seriesCard(direction, suit, height - 1));
  return position[direction].map(top).join(' ');
}

export const xvn: CardRules<XvnPosition> = cardRules<XvnPosition>({
  id: 'xvn',
  name: tIn('game name', 'Quinzaine'),
  packs: 2,
  hidesCards: false,
  lowerScoreIsBetter: true,
  moveExamples: 'a-c, a-up, a-down, a-c*3',
  start: (cards) => ({
    columns: Array.from(COLUMN_NAMES, (_, column) => cards.filter((_card, index) => index % 15 === column)),
    up: [0, 0, 0, 0],
    down: [0, 0, 0, 0],
    cardsMoved: 0,
  }),
  readMove: (text) =>
    XVN_MOVE_PATTERN.test(text.toLowerCase()) ? makeXvnMove(parseXvnMove(text.toLowerCase())) : undefined,
  legalMoves: (position) =>
    position.columns.flatMap((column, from) =>
      DESTINATIONS.filter(
        (to) => column.length > 0 && to !== from && accepts(position, to, column[column.length - 1]),
      ).map((to) => makeXvnMove({ from, to, count: 1 })),
    ),
  play: (position, move) => playXvnMove(position, parseXvnMove(move)),
  isWon: ({ columns }) => columns.every((column) => column.length === 0),
  score: (position) => position.cardsMoved - cardsOnSeries(position),
  undoPenalty: (move) => 2 * parseXvnMove(move).count,
  allCards: (position) => [
    ...position.columns.flat(),
    ...DIRECTIONS.flatMap((direction) =>
      SUITS.flatMap((suit) =>
        Array.from({ length: position[direction][suit] }, (_, height) => seriesCard(direction, suit, height)),
      ),
    ),
  ],
  diagram(position) {
    const height = Math.max(...position.columns.map((column) => column.length));
    const row = (_: unknown, depth: number): string =>
      position.columns.map((column) => (depth < column.length ? cardCode(column[depth]) : '  ')).join(' ');
    return [
      `Up: ${seriesDiagram(position, 'up')}   Down: ${seriesDiagram(position, 'down')}`,
      [...COLUMN_NAMES].join('  '),
      ...Array.from({ length: height }, row),
    ];
  },
});
