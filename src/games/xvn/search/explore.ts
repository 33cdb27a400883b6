import { suitOf, type Card } from '../../../cards/card.ts';
import { Refusal } from '../../../table/rules.ts';
import { DIRECTIONS, type Direction, type XvnMove } from '../moves.ts';
import { areNeighbours, playXvnMove, seriesCard, type XvnPosition } from '../rules.ts';

export interface Reached {
  readonly position: XvnPosition;
  /** The first move of the shortest way there. */
  readonly firstMove: XvnMove;
}

export const seriesTaking = (position: XvnPosition, card: Card): Direction[] =>
  DIRECTIONS.filter((direction) => card === seriesCard(direction, suitOf(card), position[direction][suitOf(card)]));

export const canPlayToSeries = (position: XvnPosition): boolean =>
  position.columns.some((column) => column.length > 0 && seriesTaking(position, column[column.length - 1]).length > 0);

/** The single moves that may be legal, with one empty column standing for them all. */
function likelyMoves(position: XvnPosition): XvnMove[] {
  const exposed = position.columns.map((column) => column.at(-1));
  const firstEmpty = exposed.indexOf(undefined);
  const moves: XvnMove[] = [];
  exposed.forEach((card, from) => {
    if (card === undefined) return;
    for (const to of seriesTaking(position, card)) moves.push({ from, to, count: 1 });
    exposed.forEach((host, to) => {
      if (host === undefined ? to === firstEmpty : areNeighbours(card, host)) moves.push({ from, to, count: 1 });
    });
  });
  return moves;
}

const keyOf = ({ columns, up, down }: XvnPosition): string =>
  [String.fromCharCode(...up, ...down), ...columns.map((column) => String.fromCharCode(...column)).sort()].join('|');

/**
 * Every other position that can be reached, nearest first and whatever the order of its columns.
 * It goes no further from those where `isFinal` holds.
 */
export function* explore(start: XvnPosition, isFinal?: (position: XvnPosition) => boolean): Generator<Reached> {
  const seen = new Set([keyOf(start)]);
  const queue: { position: XvnPosition; firstMove?: XvnMove }[] = [{ position: start }];
  for (const { position: parent, firstMove } of queue) {
    for (const move of likelyMoves(parent)) {
      const position = playXvnMove(parent, move);
      if (position instanceof Refusal || seen.size === seen.add(keyOf(position)).size) continue;
      const reached = { position, firstMove: firstMove ?? move };
      yield reached;
      if (!isFinal?.(position)) queue.push(reached);
    }
  }
}
