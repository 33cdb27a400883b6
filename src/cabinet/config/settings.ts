/** How each setting of a configuration file is named and read. */
import { parseWholeNumber } from '../../../emu/numbers.ts';
import { GAME_IDS } from '../../games/rulebook.ts';
import { CONFIG_CHOICES, CONFIG_RANGES, PIN_PATTERN, type CabinetConfig } from './config.ts';
import { eitherOf, LineError, readList, refusal, squashed, type ListItems } from './words.ts';
import { BUILT_IN } from '../../games/built-in.ts';

export type SettingName = Exclude<keyof CabinetConfig, 'keys'>;

/** `coinsPerCredit` is written `coins-per-credit`. */
export const writtenName = (name: string): string => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

const GAME_NAMES: ListItems = {
  kind: 'a game',
  accepted: `all, or any of ${GAME_IDS.join(', ')}, with commas between`,
  find: (name) => BUILT_IN.find(squashed(name))?.id,
};
const LANGUAGE_NAMES = new Map([
  ['english', 'en'],
  ['anglais', 'en'],
  ['french', 'fr'],
  ['francais', 'fr'],
]);
const YES = ['yes', 'on', 'true', '1', 'oui'];
const NO = ['no', 'off', 'false', '0', 'non'];
const UNITS = { seconds: /\s*(?:s|secs?|seconds?)$/i, perCent: /\s*%$/, degrees: /\s*(?:°|degrees)$/i };

function oneOf<Value extends string | number>(values: readonly Value[], kind: string, text: string): Value {
  const value = values.find((candidate) => String(candidate) === text.toLowerCase());
  if (value === undefined) throw refusal(text, kind, eitherOf(values));
  return value;
}

function wholeNumber(name: keyof typeof CONFIG_RANGES, text: string, unit?: RegExp, note = ''): number {
  const [least, most] = CONFIG_RANGES[name];
  const number = parseWholeNumber(unit ? text.replace(unit, '') : text, least, most);
  if (number !== undefined) return number;
  throw refusal(text, `a value for ${writtenName(name)}`, `a whole number from ${least} to ${most}${note}`);
}

function yesOrNo(text: string): boolean {
  if (![...YES, ...NO].includes(text.toLowerCase())) throw refusal(text, 'a yes or a no', 'yes, no, on or off');
  return YES.includes(text.toLowerCase());
}

function readPin(text: string): string {
  // The value is not shown, since messages end up in logs.
  if (!PIN_PATTERN.test(text)) throw new LineError('that is not a PIN. Use 4 to 8 digits, with nothing between them.');
  return text;
}

export const SETTING_READERS: { readonly [Name in SettingName]: (text: string) => CabinetConfig[Name] } = {
  games: (text) => (squashed(text) === 'all' ? [...GAME_IDS] : readList(text, GAME_NAMES)),
  machine: (text) => oneOf(CONFIG_CHOICES.machine, 'a machine', text),
  display: (text) => oneOf(CONFIG_CHOICES.display, 'a display', text),
  rotation: (text) =>
    oneOf(CONFIG_CHOICES.rotation, 'a rotation', String(parseWholeNumber(text.replace(UNITS.degrees, '')) ?? text)),
  overscan: (text) => wholeNumber('overscan', text, UNITS.perCent),
  language: (text) => oneOf(CONFIG_CHOICES.language, 'a language', LANGUAGE_NAMES.get(squashed(text)) ?? text),
  volume: (text) => wholeNumber('volume', text, UNITS.perCent),
  attractSound: yesOrNo,
  coinsPerCredit: (text) =>
    ['free', 'freeplay'].includes(squashed(text))
      ? 0
      : wholeNumber('coinsPerCredit', text, undefined, '; 0 or "free" is free play'),
  idleSeconds: (text) => wholeNumber('idleSeconds', text, UNITS.seconds),
  countdownSeconds: (text) => wholeNumber('countdownSeconds', text, UNITS.seconds),
  menuSeconds: (text) => wholeNumber('menuSeconds', text, UNITS.seconds),
  serviceSeconds: (text) => wholeNumber('serviceSeconds', text, UNITS.seconds),
  pin: readPin,
};

export const SETTING_NAMES = Object.keys(SETTING_READERS) as SettingName[];
