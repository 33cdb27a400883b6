import { Disk } from '../../../emu/disk/disk.ts';
import type { ModelId } from '../../../emu/machines/model.ts';
import { DIRECTION_KEYS, focusable, targetInDirection } from '../../../src/ui/focus.ts';
import type { Language } from '../../../src/text/languages.ts';
import { sit } from '../programs/seat.ts';

export type Player = ReturnType<typeof sit>;
type Options = Parameters<typeof sit>[1];

const ENTRIES = [{ id: 'a', name: 'Anne', score: 30, won: true, deal: 6, day: '2026-01-01' }];

/** At the desktop, with two score files on the disk. */
export function atDesktop(machine: ModelId, options: Options = {}, language: Language = 'en') {
  const scores = JSON.stringify({ version: 1, entries: ENTRIES });
  const disk = new Disk(new Map(['POKER.SCR', 'XVN.SCR'].map((name) => [name, scores])));
  return sit({ settings: { machine, language, motion: 'reduced' } }, { disk, ...options });
}

/** Types a line at the prompt, and returns what a screen reader then finds. */
export function command(player: Player, line: string) {
  player.type(line);
  player.press('Enter');
  return player.text;
}

/** Steers the focus to a target by the shortest way, and chooses it. */
export function steerTo({ stage, machine }: Player, id: string, device: 'Arrow' | 'Pad') {
  const press = (key: string) => {
    machine.input({ type: 'keydown', key });
    machine.input({ type: 'keyup', key });
  };
  for (let steps = 0; steps < 30 && machine.describe()!.focus !== id; steps++) {
    const targets = focusable(stage.targetsNow());
    const firstKeys = new Map([[stage.focus.among(targets)!, '']]);
    for (const [from, first] of firstKeys) {
      for (const key of ['Up', 'Down', 'Left', 'Right'].map((way) => device + way)) {
        const next = targetInDirection(from, DIRECTION_KEYS[key]!, targets);
        if (next && !firstKeys.has(next)) firstKeys.set(next, first || key);
      }
    }
    const key = [...firstKeys].find(([target]) => target.id === id)?.[1];
    if (!key) throw new Error(`The focus cannot reach ${id}.`);
    press(key);
  }
  press(device === 'Pad' ? 'PadA' : 'Enter');
  machine.settle();
}
