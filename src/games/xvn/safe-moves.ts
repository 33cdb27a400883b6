/** Moves to the series that can cost neither the win nor a point. docs/solvers.md has the proof. */
import { suitOf } from '../../cards/card.ts';
import type { Move } from '../../table/rules.ts';
import { UNDO, type GameTable } from '../../table/table.ts';
import { makeXvnMove, parseXvnMove, type XvnMove } from './moves.ts';
import { playXvnMove, type XvnPosition } from './rules.ts';
import { seriesTaking } from './search/explore.ts';

/** Keeps the search for one suit well under a frame. */
const MOST_POSITIONS = 200;

/** True if no card of the suit that is left has lost a choice of series that could matter. */
function isDecided(start: XvnPosition, now: XvnPosition, suit: number): boolean {
  // A series' last card may stay: it can follow at any time, and nothing waits for it.
  const isPast = (height: number, opposite: number): boolean => height >= Math.min(12, 13 - opposite);
  return isPast(now.up[suit], start.down[suit]) && isPast(now.down[suit], start.up[suit]);
}

/** Some moves to the series that leave a suit decided. They may also take cards of suits that already are. */
function decide(start: XvnPosition, suit: number): XvnMove[] | undefined {
  const seen = new Set<string>();
  const search = (position: XvnPosition): XvnMove[] | undefined => {
    if (position !== start && isDecided(start, position, suit)) return [];
    const key = [position.columns.map(({ length }) => length), position.up].join();
    if (seen.has(key) || seen.add(key).size > MOST_POSITIONS) return undefined;
    for (const [from, column] of position.columns.entries()) {
      const card = column.at(-1);
      if (card === undefined || (suitOf(card) !== suit && !isDecided(start, start, suitOf(card)))) continue;
      for (const to of seriesTaking(position, card)) {
        const move = { from, to, count: 1 };
        const rest = search(playXvnMove(position, move) as XvnPosition);
        if (rest) return [move, ...rest];
      }
    }
    return undefined;
  };
  return search(start);
}

export function safeMoves(position: XvnPosition): Move[] {
  for (let suit = 0; suit < 4; suit++) {
    const line = decide(position, suit);
    if (!line) continue;
    const after = line.reduce((before, move) => playXvnMove(before, move) as XvnPosition, position);
    return [...line.map(makeXvnMove), ...safeMoves(after)];
  }
  return [];
}

/** Adds the safe moves to a player's move, and takes them back with it. */
export class SafePlay {
  /** The places in the line that the player filled. After a reload, the moves themselves have to tell. */
  private readonly chosen = new Set<number>();

  /** All that is to be played when the player asks for `move`. */
  actionFor(table: GameTable<XvnPosition>, move: Move): Move[] {
    const trial = table.after(table.line);
    const { length } = trial.line;
    if (move === UNDO) return Array<Move>(1 + this.countAutomatic(trial)).fill(UNDO);
    if (trial.play(move) || trial.resigned) return [move];
    const safe = safeMoves(trial.position);
    this.chosen.add(length);
    safe.forEach((_, index) => this.chosen.delete(length + 1 + index));
    return [move, ...safe];
  }

  /** How many moves at the end of the line followed by themselves. It undoes moves of `trial` to find out. */
  private countAutomatic(trial: GameTable<XvnPosition>): number {
    const { line } = trial;
    let count = 0;
    for (let first = line.length - 1; first > 0 && !this.chosen.has(first); first--) {
      if (typeof parseXvnMove(line[first]).to === 'number') break;
      trial.play(UNDO);
      if (safeMoves(trial.position).join() === line.slice(first).join()) count = line.length - first;
    }
    return count;
  }
}
