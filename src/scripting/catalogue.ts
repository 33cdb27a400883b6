/** Our programs, as scripts name them. */
import type { Machine } from '../../emu/machine.ts';
import type { Catalogue, Launcher, ScriptModule } from '../../emu/script/catalogue.ts';
import type { Setup } from '../../emu/script/player.ts';
import { ScriptError, type Script } from '../../emu/script/script.ts';
import { joinModules } from '../collection/adding.ts';
import type { GameModule } from '../collection/game.ts';
import type { Host } from '../programs/host.ts';
import { Patience } from '../programs/patience.ts';
import { cabinetFor, modulesOfCabinet } from '../cabinet/script.ts';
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

const fileName = (path: string): string => path.replace(/.*[/\\]/, '');

/** `--add` and the script may both name a module. A recording may have only its file's name, and `--add` its place. */
const isIn = (collection: Collection, module: ScriptModule): boolean =>
  collection.listings.some(
    ({ id, source }) =>
      source !== undefined &&
      fileName(source) === fileName(module.source) &&
      ('exported' in module ? id === (module.exported as Partial<GameModule>).about?.id : module.isMissing),
  );

export const withoutAdding = (script: Script): Script => ({
  ...script,
  programSettings: script.programSettings.filter(({ name }) => name !== 'add'),
});

/** Gives a launcher the collection with the script's `add` lines in it, and the script without them. */
const adding =
  (base: Collection, launcherFor: (collection: Collection) => Launcher): Launcher =>
  (script, read, modules = []) => {
    const { file, programSettings } = script;
    const { collection, faults } = joinModules(
      base,
      modules.filter((module) => !isIn(base, module)),
    );
    for (const fault of faults) {
      const line = modules.find(({ source }) => source === fault.source)?.line;
      throw new ScriptError(file, line, fault.message, { cause: fault });
    }
    // A host that reads no files, such as the page, may have the module already.
    const sources = collection.listings.flatMap(({ source }) => (source ? fileName(source) : []));
    const absent = programSettings.find(({ name, text }) => name === 'add' && !sources.includes(fileName(text)));
    if (absent && modules.length === 0)
      throw new ScriptError(file, absent.line, `${absent.text} cannot be added from here. Start the site with --add.`);
    return launcherFor(collection)(withoutAdding(script), read);
  };

/** The collection must be wholly loaded. */
export const catalogueOf = (collection: Collection): Catalogue => ({
  programSettings: { ...GAME_SETTINGS, config: 'value', add: 'module' },
  impliedModules: modulesOfCabinet,
  programs: {
    patience: adding(collection, (all) => (script, read) => patienceFor(all, script, read)),
    cabinet: adding(collection, cabinetFor),
  },
});
