/** The configuration file that an operator types: `name: value` lines, with comments after `#`. */

import { parseWholeNumber } from '../../../emu/numbers.ts';
import { decodeText, encodingProblem, linesOf, quoted } from '../../../emu/text.ts';
import type { Collection } from '../../collection/collection.ts';
import { bindKeys, type Binding, type Mistake } from './bindings.ts';
import { CABINET_CONTROLS, DEFAULT_CONFIG, type CabinetConfig } from './config.ts';
import { readGames, readOptions } from './game-lines.ts';
import { KEY_NAMES } from './key-names.ts';
import { readSetting, SETTING_NAMES, writtenName } from './settings.ts';
import { eitherOf, LineError, readList, refusal, looseName, unquoted } from './values.ts';

const VERSION = 1;
export const MOST_CONFIG_BYTES = 64 * 1024;

const NAMES = [
  'version',
  'add',
  'games',
  'options',
  ...SETTING_NAMES.map(writtenName),
  ...CABINET_CONTROLS.map((control) => `key-${control}`),
];

/** Lists every mistake in a file, so that they can all be corrected at once. */
export class ConfigError extends Error {
  override readonly name = 'ConfigError';

  constructor(readonly problems: readonly string[]) {
    super(problems.join('\n'));
  }
}

const errorFor = (mistakes: readonly Mistake[]): ConfigError =>
  new ConfigError(mistakes.toSorted((a, b) => a.line - b.line).map(({ line, message }) => `Line ${line}: ${message}`));

function splitLine(content: string): { name: string; value: string } {
  const separator = content.search(/[:=]/);
  if (separator < 0) {
    // A long number is hidden, as it may be the PIN.
    const shown = quoted(content.replace(/\d{3,}/g, '…'));
    throw new LineError(`${shown} has no colon. Write a name, a colon and a value, as in "volume: 60".`);
  }
  const given = unquoted(content.slice(0, separator));
  const name = NAMES.find((known) => [looseName(given), `key${looseName(given)}`].includes(looseName(known)));
  if (!name) throw new LineError(`${quoted(given)} is not a setting. Use ${eitherOf(NAMES)}.`);
  return { name, value: unquoted(content.slice(separator + 1)) };
}

/** A newer file's other lines would only give misleading messages, so reading stops here. */
function checkVersion(text: string, line: number): void {
  const version = parseWholeNumber(text, 1);
  if (version === undefined) throw refusal(text, 'a version', String(VERSION));
  if (version <= VERSION) return;
  const message = `this file is version ${version}, and this program reads version ${VERSION}. Update Low Rez Patience.`;
  throw errorFor([{ line, message }]);
}

function textOf(bytes: Uint8Array): string {
  if (bytes.length > MOST_CONFIG_BYTES)
    throw new ConfigError([`It is over ${MOST_CONFIG_BYTES / 1024} KB, which is too big for a configuration.`]);
  const text = decodeText(bytes);
  if (text.includes('\0') || text.startsWith('{\\rtf'))
    throw new ConfigError(['It is not plain text, or is UTF-16 without a byte-order mark. Save it as UTF-8 text.']);
  return text;
}

const withoutComment = (line: string): string =>
  line
    .split('#', 1)[0]
    .replace(/\p{Cf}/gu, '')
    .trim();

const contentOf = (line: string): string => withoutComment(line.normalize('NFKC'));

/** The paths of the `add` lines, which must be loaded before the rest is read. Mistakes are left to `readConfig`. */
export function modulesNamedIn(bytes: Uint8Array): string[] {
  return linesOf(textOf(bytes)).flatMap((line) => {
    const content = contentOf(line);
    const name = content.split(/[:=]/, 1)[0];
    if (name === content || looseName(unquoted(name)) !== 'add' || encodingProblem(content)) return [];
    // Taken from the line as it was typed, since normalising a file's name could name another file.
    const value = line.replace(/^.*?[:=：＝]/, '');
    return /^\s*(["'])(.+?)\1/.exec(value)?.[2] ?? (unquoted(withoutComment(value)) || []);
  });
}

/** Whatever the file leaves out takes its default. */
export function readConfig(collection: Collection, bytes: Uint8Array): CabinetConfig {
  const config = { ...DEFAULT_CONFIG };
  const bindings: Binding[] = [];
  const mistakes: Mistake[] = [];
  const firstLines = new Map<string, number>();

  const claim = (name: string, line: number): void => {
    const first = firstLines.get(name);
    if (first) throw new LineError(`${name} is already set on line ${first}. Keep one of the two.`);
    firstLines.set(name, line);
  };

  const readLine = (content: string, line: number): void => {
    const problem = encodingProblem(content);
    if (problem) throw new LineError(problem.en);
    const { name, value } = splitLine(content);
    if (name === 'add') {
      if (value === '') throw refusal('', 'a module', 'the path of a module, from the folder of this file');
      firstLines.set(name, line);
      return;
    }
    if (name === 'options') {
      const { id, options } = readOptions(collection, value);
      claim(`options for ${id}`, line);
      config.options = { ...config.options, [id]: options };
      return;
    }
    claim(name, line);
    const setting = SETTING_NAMES.find((known) => writtenName(known) === name);
    const control = CABINET_CONTROLS.find((known) => `key-${known}` === name);
    if (setting) Object.assign(config, readSetting(setting, value));
    else if (name === 'games') config.games = readGames(collection, value);
    else if (control) bindings.push({ control, keys: readList(value, KEY_NAMES), line });
    else checkVersion(value, line);
  };

  for (const [index, whole] of linesOf(textOf(bytes)).entries()) {
    const content = contentOf(whole);
    try {
      if (!/^[-=]*$/.test(content)) readLine(content, index + 1);
    } catch (error) {
      if (!(error instanceof LineError)) throw error;
      mistakes.push({ line: index + 1, message: error.message });
    }
  }

  const unread = CABINET_CONTROLS.filter((control) => !bindings.some((binding) => binding.control === control));
  // A control whose own line is wrong does not fall back on its defaults, so they clash with nothing.
  for (const control of unread) {
    const line = firstLines.get(`key-${control}`);
    if (line) bindings.push({ control, keys: [], line });
  }
  const bound = bindKeys(bindings);
  mistakes.push(...bound.mistakes);
  if (mistakes.length > 0) throw errorFor(mistakes);
  // A power cut can empty a file, and the defaults would then mean free play and the factory's PIN.
  if (firstLines.size === 0) throw new ConfigError(['It has no settings. For the defaults, write "version: 1".']);
  return { ...config, keys: bound.keys };
}

/** The settings in force, as the lines of a file, with the PIN hidden. */
export function describeConfig(collection: Collection, config: CabinetConfig): string[] {
  const games = config.games === 'all' ? collection.playable.map(({ id }) => id) : config.games;
  const [music, attractSound] = [config.music, config.attractSound].map((isOn) => (isOn ? 'yes' : 'no'));
  const shown = { ...config, music, attractSound, pin: '*'.repeat(config.pin.length) };
  return [
    `games: ${games.join(', ')}`,
    ...Object.entries(config.options).flatMap(([id, options]) => (options ? [`options: ${id} ${options}`] : [])),
    ...SETTING_NAMES.map((name) => `${writtenName(name)}: ${shown[name]}`),
    ...CABINET_CONTROLS.map((control) => `key-${control}: ${config.keys[control].join(', ')}`),
  ];
}
