/** Our programs, as scripts name them. */
import type { Machine } from '../../emu/machine.ts';
import type { Catalogue } from '../../emu/script/catalogue.ts';
import type { Setup } from '../../emu/script/player.ts';
import type { Script } from '../../emu/script/script.ts';
import type { Host } from '../programs/host.ts';
import { Patience } from '../programs/patience.ts';
import { cabinetFor } from '../cabinet/script.ts';
import { GAME_SETTINGS, launchOf } from './launch.ts';
import { scriptHost } from './script-host.ts';
import type { Collection } from '../collection/collection.ts';

/** `changes` are for the recorder, whose engines work in real time. */
export function patienceFor(
  collection: Collection,
  script: Script,
  read: (path: string) => Uint8Array,
  changes: Partial<Host> = {},
): (machine: Machine, setup: Setup) => Patience {
  const launch = launchOf(collection, script, read);
  return (machine, setup) => {
    const settings = setup.model ? { machine: setup.model } : {};
    return new Patience(machine, { ...scriptHost(collection, setup), ...changes }, { ...launch, settings });
  };
}

/** The collection must be wholly loaded. */
export const catalogueOf = (collection: Collection): Catalogue => ({
  programSettings: { ...GAME_SETTINGS, config: 'value' },
  programs: { patience: (script, read) => patienceFor(collection, script, read), cabinet: cabinetFor(collection) },
});
