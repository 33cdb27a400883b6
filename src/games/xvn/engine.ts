import type { FullEngine, Solution } from '../../engine/engine.ts';
import type { Move } from '../../table/rules.ts';
import { makeXvnMove, type XvnMove } from './moves.ts';
import { xvn, type XvnPosition } from './rules.ts';
import { playCarelessly } from './search/careless.ts';
import { groupMoves } from './search/groups.ts';
import { chooseMove, planGame } from './search/player.ts';
import { explain } from './search/reasons.ts';
import { findBestWin, findWin, type Finding } from './search/solve.ts';

/** Nothing is hidden, and how the position came about does not matter. */
export type XvnSight = Omit<XvnPosition, 'cardsMoved'>;

const positionOf = (sight: XvnSight): XvnPosition => ({ ...sight, cardsMoved: 0 });

const spell = (start: XvnPosition, line: readonly XvnMove[]): Move[] => groupMoves(start, line).map(makeXvnMove);

const solution = (start: XvnPosition, { verdict, line }: Finding): Solution => ({ verdict, moves: spell(start, line) });

export const engine: Required<Omit<FullEngine<XvnPosition, XvnSight>, 'isFair'>> = {
  rules: xvn,
  solve: (position, budget) => solution(position, findWin(position, budget)),
  solveBest: (position, budget) => solution(position, findBestWin(position, budget)),
  playCarelessly,
  see: ({ columns, up, down }) => ({ columns, up, down }),
  advise(sight, strong) {
    const position = positionOf(sight);
    const choice = chooseMove(position, strong);
    return choice && { move: makeXvnMove(choice.move), reason: explain(position, choice) };
  },
  plan: (sight, strong) => spell(positionOf(sight), planGame(positionOf(sight), strong)),
};
