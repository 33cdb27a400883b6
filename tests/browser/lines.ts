// Winning lines, and the targets that a player chooses to play them.
import { existsSync, readFileSync } from 'node:fs';
import { tap } from '../../emu/input/gestures.ts';
import { readRecord } from '../../src/games/rulebook.ts';
import { pickedCard, destinationId, pickId } from '../../src/games/xvn/screen/choices.ts';
import { parseXvnMove } from '../../src/games/xvn/moves.ts';
import type { XvnPosition } from '../../src/games/xvn/rules.ts';
import { startHeadless } from '../built-in.ts';
import { readAddress } from '../built-in.ts';
import { Table } from '../../src/cards/table.ts';

/** The lines in `data/lines` need no move that only a drag can make. */
export function winningLine(game: string) {
  const [own, sample] = ['lines', 'records'].map(
    (folder) => new URL(`../data/${folder}/${game}-won.txt`, import.meta.url),
  );
  return readRecord(readFileSync(existsSync(own) ? own : sample, 'utf8'));
}

/** The line after its first `count` moves. A negative count is from the end. */
export const partOf = ({ rules, deal, log }: Table, count: number) => new Table(rules, deal, log.slice(0, count));

export const addressOf = ({ rules, deal }: Table) => `?game=${rules.id}&deal=${String(deal)}`;

/** The headless machine at the same address, without the solvers. */
export function twinAt(search: string, { reducedMotion = false } = {}) {
  const host = { solvers: { ask: () => () => {} }, prefersReducedMotion: () => reducedMotion };
  const twin = startHeadless(readAddress({ search, hash: '' }), { host });
  twin.machine.settle();
  return twin;
}

/** Where a Quinzaine move starts and ends. */
export function xvnTargets(before: Table, move: string) {
  const parsed = parseXvnMove(move);
  return [pickId(parsed), destinationId(parsed.to, pickedCard(before.position as XvnPosition, parsed))];
}

/** For each move, the ids to choose. A Quinzaine card with one move needs no destination. */
export function choicesOf(line: Table) {
  const { machine, app } = twinAt(addressOf(line));
  return line.log.map((move, count) => {
    const shown = (id: string) => Number(machine.targets().some((target) => target.id === id));
    // The card under the top of the waste shows only once the top has been chosen.
    const ids =
      line.rules.id === 'xvn'
        ? xvnTargets(partOf(line, count), move)
        : move.split('-').sort((first, second) => shown(second) - shown(first));
    return ids.filter((id) => {
      const isNeeded = readRecord(app.record()).log.length === count;
      if (isNeeded) tap(machine, id);
      return isNeeded;
    });
  });
}
