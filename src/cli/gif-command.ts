import { extname } from 'node:path';
import type { Command } from 'commander';
import type { ModelId } from '../../emu/machines/model.ts';
import { checkWritable, writeOut } from '../../emu/node/files.ts';
import { loadScript } from '../../emu/node/load.ts';
import { counted } from '../../emu/node/text-report.ts';
import { film, type Film } from '../../emu/script/film.ts';
import { Playback } from '../../emu/script/player.ts';
import { atLine, SCRIPT_EXTENSION } from '../../emu/script/script.ts';
import type { Collection } from '../collection/collection.ts';
import { catalogueOf } from '../scripting/catalogue.ts';
import { filmRecord } from '../scripting/record-film.ts';
import type { Language } from '../text/phrase.ts';
import { machineOption, secondsFlag, wholeNumberFlag } from './flags.ts';
import { languageOption } from './language-flag.ts';
import { JSON_HELP, readRecordFile } from './games.ts';
import { addOption, blaming, collectionFor, importShared, type AddOptions } from './modules.ts';
import { print } from './streams.ts';
import { UsageError } from './usage-error.ts';

const MOST_SCALE = 4;
const PAUSE_SECONDS = { usual: 0.3, most: 3 };

interface GifOptions extends AddOptions {
  readonly out: string;
  readonly machine?: ModelId;
  readonly language?: Language;
  readonly scale: number;
  readonly pause?: number;
  readonly json?: boolean;
}

const readPause = secondsFlag(`from 0 to ${PAUSE_SECONDS.most}`, (seconds) => seconds <= PAUSE_SECONDS.most);

async function filmScript(collection: Collection, path: string, options: GifOptions): Promise<Film> {
  const { machine, language, scale, pause } = options;
  if (pause !== undefined) throw new UsageError('--pause is for records. A script has its own "wait" steps.');
  const { script, program } = await loadScript(path, { ...catalogueOf(collection), importModule: importShared });
  const conditions = { ...script.conditions, language: language ?? script.conditions.language };
  const playback = new Playback({ ...script, conditions }, program, machine ?? script.machines.at(0));
  // The program draws between steps too, and may throw there.
  return atLine(path, undefined, () => film(playback.machine, playback.pauses(), scale));
}

function filmRecordFile(collection: Collection, path: string, options: GifOptions): Film {
  const { machine = 'auto', language = 'en', scale, pause = PAUSE_SECONDS.usual } = options;
  const table = readRecordFile(collection, path);
  return blaming(collection.game(table.rules.id).about, () =>
    filmRecord(collection, table, { settings: { machine, language }, scale, pause }),
  );
}

async function gif(path: string, options: GifOptions): Promise<void> {
  const { out, json } = options;
  if (extname(out).toLowerCase() !== '.gif') throw new UsageError(`${out}: the name must end in .gif.`);
  checkWritable(out);
  const collection = await collectionFor(options);
  const made =
    extname(path).toLowerCase() === SCRIPT_EXTENSION
      ? await filmScript(collection, path, options)
      : filmRecordFile(collection, path, options);
  writeOut(out, made.gif);
  const facts = { frames: made.pictures, seconds: Number(made.seconds.toFixed(2)), bytes: made.gif.length };
  const words = `${counted(facts.frames, 'frame')}, ${facts.seconds} s, ${Math.ceil(facts.bytes / 1000)} kB`;
  await print(json ? JSON.stringify(facts) : `Wrote ${out} (${words})`);
}

export function addGifCommand(program: Command): void {
  program
    .command('gif')
    .description('export a record or an input script as an animated GIF')
    .argument('<file>', `a record, or a script whose name ends in ${SCRIPT_EXTENSION}`)
    .requiredOption('--out <file>', 'the .gif to write')
    .addOption(machineOption())
    .addOption(languageOption())
    .option('--scale <n>', `enlarge 1 to ${MOST_SCALE} times`, wholeNumberFlag(1, MOST_SCALE), 2)
    .option('--pause <seconds>', `between the moves of a record (default: ${PAUSE_SECONDS.usual})`, readPause)
    .addOption(addOption())
    .option('--json', JSON_HELP)
    .action(gif);
}
