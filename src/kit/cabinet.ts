import type { Launcher } from '../../emu/script/catalogue.ts';
import { atLine, ScriptError } from '../../emu/script/script.ts';
import { readRecord } from '../games/rulebook.ts';
import { Cabinet } from '../programs/cabinet/cabinet.ts';
import { readConfig } from '../programs/cabinet/config/config-file.ts';
import { DEFAULT_CONFIG } from '../programs/cabinet/config/config.ts';
import { onMachineTime } from '../programs/cabinet/headless.ts';
import { launchOf } from './launch.ts';
import { scriptHost } from './script-host.ts';

/** `config` names a configuration file. A deal or a record is the game of a visitor who has paid for it. */
export const cabinetFor: Launcher = (script, read) => {
  const { file, programSettings } = script;
  const named = programSettings.find(({ name }) => name === 'config');
  const config = named ? atLine(file, named.line, () => readConfig(read(named.text))) : DEFAULT_CONFIG;
  const others = programSettings.filter((setting) => setting !== named);
  const { game, deal, record: given } = launchOf({ ...script, programSettings: others }, read);
  if (game && typeof deal !== 'number') throw new ScriptError(file, others[0].line, 'A cabinet needs a numbered deal.');
  const record = game ? `game: ${game}\ndeal: ${deal}\n` : given;

  return (machine, setup) => {
    const host = onMachineTime(scriptHost(setup), machine, setup.date);
    const cabinet = new Cabinet(machine, host, config, setup.model ? { machine: setup.model } : {});
    if (record !== undefined) {
      while (!cabinet.books.canPlay) cabinet.books.takeCoin();
      cabinet.books.begin({ id: 'script', game: readRecord(record).rules.id, record });
    }
    cabinet.start();
    return cabinet;
  };
};
