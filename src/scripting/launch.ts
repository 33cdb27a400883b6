/** From a script's `game`, `deal`, `options`, `cards`, `moves` and `record` lines to where the collection starts. */
import { atLine, ScriptError, type Script, type Setting } from '../../emu/script/script.ts';
import { readChoice } from '../../emu/script/words.ts';
import type { Collection } from '../collection/collection.ts';
import { readRecordIn } from '../collection/records.ts';
import { optionsText } from '../table/options.ts';
import type { Launch } from '../programs/launch.ts';
import { makeRecord } from '../table/record.ts';
import { InputError } from '../text/input-error.ts';

export const GAME_SETTINGS = {
  game: 'value',
  deal: 'number',
  options: 'list',
  cards: 'list',
  moves: 'list',
  record: 'value',
} as const;

/** Each line keeps its number, so that the record's own messages point into the script. */
function inlineRecord(collection: Collection, file: string, settings: readonly Setting[]): string {
  const lines: string[] = [];
  for (const { name, text, line, continues } of settings) lines[line - 1] = continues ? text : `${name}: ${text}`;
  try {
    return makeRecord(readRecordIn(collection, lines.join('\n')));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [, line = settings[0].line, cause = error.message] = /^Line (\d+): (.*)$/s.exec(error.message) ?? [];
    throw new ScriptError(file, Number(line), cause[0].toUpperCase() + cause.slice(1));
  }
}

function recordInFile(
  collection: Collection,
  file: string,
  { text, line }: Setting,
  read: (path: string) => Uint8Array,
): string {
  const bytes = atLine(file, line, () => read(text));
  try {
    return makeRecord(readRecordIn(collection, bytes));
  } catch (error) {
    throw error instanceof InputError ? new ScriptError(file, line, `${text}: ${error.message}`) : error;
  }
}

export function launchOf(
  collection: Collection,
  { file, programSettings: settings }: Script,
  read: (path: string) => Uint8Array,
): Launch {
  if (settings.length === 0) return {};
  const stray = settings.find(({ name }) => !(name in GAME_SETTINGS));
  if (stray) throw new ScriptError(file, stray.line, `"${stray.name}" is a setting of another program.`);
  const [game, deal, record] = ['game', 'deal', 'record'].map((wanted) => settings.find(({ name }) => name === wanted));
  if (record) {
    const other = settings.find((setting) => setting !== record);
    if (other) throw new ScriptError(file, other.line, `Give "record" or "${other.name}", not both.`);
    return { record: recordInFile(collection, file, record, read) };
  }
  const isDaily = deal?.text.toLowerCase() === 'daily';
  // A colon in a value is from a record that was pasted as one line.
  const hasMoves = settings.some(({ name, text }) => name === 'moves' || name === 'cards' || text.includes(':'));
  if (!game || hasMoves || (deal && !isDaily)) {
    const text = inlineRecord(collection, file, settings);
    if (hasMoves) return { record: text };
    // As from an address, so that a game in progress on this deal is resumed.
    const table = readRecordIn(collection, text);
    return {
      game: table.rules.id,
      deal: Number(table.deal),
      options: optionsText(table.rules, table.options) || undefined,
    };
  }
  return {
    game:
      collection.find(game.text)?.id ??
      atLine(file, game.line, () =>
        readChoice(
          game.text,
          'a game',
          collection.playable.map(({ id }) => id),
        ),
      ),
    deal: isDaily ? 'daily' : undefined,
    options: settings.find(({ name }) => name === 'options')?.text,
  };
}

/** The lines that `launchOf` reads back. */
export function launchSettings(collection: Collection, { game, deal, options, record }: Launch): string[] {
  if (record !== undefined) return makeRecord(readRecordIn(collection, record)).trimEnd().split('\n').slice(1);
  return [
    ...(game ? [`game ${game}`] : []),
    ...(game && deal ? [`deal ${deal}`] : []),
    ...(game && options ? [`options ${options}`] : []),
  ];
}
