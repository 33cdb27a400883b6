import { Refusal } from '../../../table/rules.ts';
import type { XvnMove } from '../moves.ts';
import { groupSize, playXvnMove, type XvnPosition } from '../rules.ts';

export function afterMove(position: XvnPosition, move: XvnMove): XvnPosition {
  const next = playXvnMove(position, move);
  if (next instanceof Refusal) throw new Error(`The search made an illegal move: ${next.reason.en}`);
  return next;
}

/** Joins successive single moves into groups wherever the rules allow. */
export function groupMoves(start: XvnPosition, singles: readonly XvnMove[]): XvnMove[] {
  const groups: XvnMove[] = [];
  let position = start;
  for (let done = 0; done < singles.length;) {
    const { from, to } = singles[done];
    const most = groupSize(position.columns[from]);
    let count = 1;
    while (count < most && singles[done + count]?.from === from && singles[done + count].to === to) count++;
    groups.push({ from, to, count });
    position = afterMove(position, { from, to, count });
    done += count;
  }
  return groups;
}
