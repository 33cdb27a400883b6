import { suitOf } from '../../../cards/card.ts';
import { Budget } from '../../../search/budget.ts';
import type { XvnMove } from '../moves.ts';
import { areNeighbours, cardsOnSeries, type XvnPosition } from '../rules.ts';
import { explore, seriesTaking } from './explore.ts';
import { afterMove, groupMoves } from './groups.ts';
import { findWin, USUAL_WIDTH, type Finding } from './solve.ts';
import { seriesHaveMet } from './state.ts';

// Why the player never goes round in circles, though it remembers nothing. Progress cannot be undone: it is a card
// put on a series, or taken off a card that is not its neighbour. Between two such moves the player is in one of three
// modes, tried in turn. In each, the next position is in an earlier mode, or in the same one and nearer to progress.

/** `safe` cannot harm, `winning` is on a line that wins, and `hopeful` only leads to a series. */
export type Outlook = 'safe' | 'winning' | 'hopeful';

export interface Choice {
  readonly move: XvnMove;
  readonly outlook: Outlook;
}

const WORK_PER_SEARCH = 5_000_000;
const MOST_SEARCHES_AHEAD = 4;
const MOST_POSITIONS = 5000;
const STRONG_WIDTH = 250;

const search = (position: XvnPosition, strong: boolean, budget = new Budget({ work: WORK_PER_SEARCH })): Finding =>
  findWin(position, budget, strong ? STRONG_WIDTH : USUAL_WIDTH);

/** The cards on the table, plus those that lie on a card other than a neighbour. No move raises it. */
export function disorder({ columns }: XvnPosition): number {
  const breaks = columns.flatMap((cards) => cards.slice(1).filter((card, index) => !areNeighbours(card, cards[index])));
  return columns.flat().length + breaks.length;
}

function safeMove(position: XvnPosition): XvnMove | undefined {
  for (const [from, column] of position.columns.entries()) {
    const card = column.at(-1);
    if (card === undefined || !seriesHaveMet(position.up[suitOf(card)], position.down[suitOf(card)])) continue;
    const [to] = seriesTaking(position, card);
    if (to) return { from, to, count: 1 };
  }
  return undefined;
}

/** Mode 1: the first move of the solver's line, provided that asking again after each move soon makes progress. */
function followSolver(
  position: XvnPosition,
  finding: Finding,
  strong: boolean,
  searchesLeft: number,
): XvnMove | undefined {
  if (finding.verdict !== 'winnable') return undefined;
  const [move] = groupMoves(position, finding.line);
  const next = afterMove(position, move);
  if (disorder(next) < disorder(position) || safeMove(next)) return move;
  return searchesLeft > 0 && followSolver(next, search(next, strong), strong, searchesLeft - 1) ? move : undefined;
}

/** Mode 2: towards the nearest progress from which the solver wins. From the next position this takes less work. */
export function towardsProvenProgress(start: XvnPosition, strong: boolean): XvnMove | undefined {
  const startingDisorder = disorder(start);
  const isProgress = (position: XvnPosition): boolean => disorder(position) < startingDisorder;
  let work = 0;
  let visits = 0;
  for (const { position, firstMove } of explore(start, isProgress)) {
    if (++visits > MOST_POSITIONS || work > WORK_PER_SEARCH) break;
    if (!isProgress(position)) continue;
    const budget = new Budget({ work: WORK_PER_SEARCH });
    if (search(position, strong, budget).verdict === 'winnable') return firstMove;
    work += budget.spent;
  }
  return undefined;
}

/** Mode 3: towards the nearest move to a series. */
function towardsSeries(start: XvnPosition): XvnMove | undefined {
  const played = cardsOnSeries(start);
  let visits = 0;
  for (const { position, firstMove } of explore(start)) {
    if (cardsOnSeries(position) > played) return firstMove;
    if (++visits > MOST_POSITIONS) break;
  }
  return undefined;
}

export function chooseMove(position: XvnPosition, strong: boolean): Choice | undefined {
  if (cardsOnSeries(position) === 104) return undefined;
  const safe = safeMove(position);
  if (safe) return { move: safe, outlook: 'safe' };
  const finding = search(position, strong);
  if (finding.verdict !== 'unwinnable') {
    const winning =
      followSolver(position, finding, strong, MOST_SEARCHES_AHEAD) ?? towardsProvenProgress(position, strong);
    if (winning) return { move: winning, outlook: 'winning' };
  }
  const hopeful = towardsSeries(position);
  return hopeful && { move: hopeful, outlook: 'hopeful' };
}

/** Single moves to the end: a win if one is found, or else as many cards to the series as come easily. */
export function planGame(start: XvnPosition, strong: boolean): readonly XvnMove[] {
  const { verdict, line } = search(start, strong);
  if (verdict === 'winnable') return line;
  const moves: XvnMove[] = [];
  let position = start;
  for (let move = towardsSeries(position); move; move = towardsSeries(position)) {
    moves.push(move);
    position = afterMove(position, move);
  }
  return moves;
}
