import type { Launcher } from '../../emu/script/catalogue.ts';
import { atLine, ScriptError, type Script, type Setting } from '../../emu/script/script.ts';
import type { Collection } from '../collection/collection.ts';
import { readRecordIn } from '../collection/records.ts';

import { Cabinet } from './cabinet.ts';
import { modulesNamedIn, readConfig } from './config/config-file.ts';
import { DEFAULT_CONFIG } from './config/config.ts';
import { onMachineTime } from './headless.ts';
import { launchOf } from '../scripting/launch.ts';
import { scriptHost } from '../scripting/script-host.ts';

/** The `add` lines of the script's configuration file, with paths from the script's folder. */
export function modulesOfCabinet({ file, programSettings }: Script, read: (path: string) => Uint8Array): Setting[] {
  const named = programSettings.find(({ name }) => name === 'config');
  if (!named) return [];
  const folder = named.text.replace(/[^/\\]*$/, '');
  const paths = atLine(file, named.line, () => modulesNamedIn(read(named.text)));
  return paths.map((path) => ({ ...named, name: 'add', text: /^(?:\w:)?[/\\]/.test(path) ? path : folder + path }));
}

/** `config` names a configuration file. A deal or a record is the game of a visitor who has paid for it. */
export const cabinetFor =
  (collection: Collection): Launcher =>
  (script, read) => {
    const { file, programSettings } = script;
    const named = programSettings.find(({ name }) => name === 'config');
    const config = named ? atLine(file, named.line, () => readConfig(collection, read(named.text))) : DEFAULT_CONFIG;
    const others = programSettings.filter((setting) => setting !== named);
    const { game, deal, options, record: given } = launchOf(collection, { ...script, programSettings: others }, read);
    if (game && typeof deal !== 'number')
      throw new ScriptError(file, others[0].line, 'A cabinet needs a numbered deal.');
    const isProgram = collection.listing(game)?.kind === 'program';
    if (isProgram) throw new ScriptError(file, others[0].line, "A cabinet's program is started from its menu.");
    const record = game ? `game: ${game}\ndeal: ${deal}\n${options ? `options: ${options}\n` : ''}` : given;

    return (machine, setup) => {
      const host = onMachineTime(scriptHost(collection, setup), machine, setup.date);
      const cabinet = new Cabinet(machine, host, config, setup.model ? { machine: setup.model } : {});
      if (record !== undefined) {
        while (!cabinet.accounts.canPlay) cabinet.accounts.takeCoin();
        cabinet.accounts.begin({ id: 'script', game: readRecordIn(collection, record).rules.id, record });
      }
      cabinet.start();
      return cabinet;
    };
  };
