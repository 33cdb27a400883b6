/** How the text of each setting in a configuration file becomes a value. `CONFIG_SCHEMA` decides if it is valid. */
import * as v from 'valibot';
import { parseWholeNumber } from '../../../emu/numbers.ts';
import { findLanguage } from '../../text/language-names.ts';
import { CONFIG_CHOICES, CONFIG_RANGES, CONFIG_SCHEMA, type CabinetConfig } from './config.ts';
import { eitherOf, LineError, looseName, refusal } from './values.ts';

export type SettingName = Exclude<keyof CabinetConfig, 'keys' | 'games' | 'options'>;

/** `coinsPerCredit` is written `coins-per-credit`. */
export const writtenName = (name: string): string => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

interface Reader {
  convert(text: string): unknown;
  refuse(text: string): LineError;
}

const YES_OR_NO = new Map([
  ...['yes', 'on', 'true', '1', 'oui', 'ja', 'sí', 'si', 'tak'].map((word) => [word, true] as const),
  ...['no', 'off', 'false', '0', 'non', 'nein', 'nie'].map((word) => [word, false] as const),
]);
const UNITS = { seconds: /\s*(?:s|secs?|seconds?)$/i, perCent: /\s*%$/, degrees: /\s*(?:°|degrees)$/i };

const lowerCase = (text: string): unknown => text.toLowerCase();
const numberWith =
  (unit: RegExp) =>
  (text: string): unknown =>
    parseWholeNumber(text.replace(unit, ''));

const choice = (name: keyof typeof CONFIG_CHOICES, convert = lowerCase): Reader => ({
  convert,
  refuse: (text) => refusal(text, `a ${name}`, eitherOf(CONFIG_CHOICES[name])),
});

function range(name: keyof typeof CONFIG_RANGES, convert: Reader['convert'], note = ''): Reader {
  const [least, most] = CONFIG_RANGES[name];
  const accepted = `a whole number from ${least} to ${most}${note}`;
  return { convert, refuse: (text) => refusal(text, `a value for ${writtenName(name)}`, accepted) };
}

const FLAG: Reader = {
  convert: (text) => YES_OR_NO.get(text.toLowerCase()),
  refuse: (text) => refusal(text, 'a yes or a no', 'yes, no, on or off'),
};

const READERS: Readonly<Record<SettingName, Reader>> = {
  machine: choice('machine'),
  display: choice('display'),
  rotation: choice('rotation', numberWith(UNITS.degrees)),
  overscan: range('overscan', numberWith(UNITS.perCent)),
  language: choice('language', (text) => findLanguage(text) ?? text.toLowerCase()),
  volume: range('volume', numberWith(UNITS.perCent)),
  music: FLAG,
  attractSound: FLAG,
  coinsPerCredit: range(
    'coinsPerCredit',
    (text) => (['free', 'freeplay'].includes(looseName(text)) ? 0 : parseWholeNumber(text)),
    '; 0 or "free" is free play',
  ),
  idleSeconds: range('idleSeconds', numberWith(UNITS.seconds)),
  countdownSeconds: range('countdownSeconds', numberWith(UNITS.seconds)),
  menuSeconds: range('menuSeconds', numberWith(UNITS.seconds)),
  serviceSeconds: range('serviceSeconds', numberWith(UNITS.seconds)),
  programSeconds: range('programSeconds', numberWith(UNITS.seconds)),
  pin: {
    convert: (text) => text,
    // The value is not shown, since messages end up in logs.
    refuse: () => new LineError('that is not a PIN. Use 4 to 8 digits, with nothing between them.'),
  },
};

export const SETTING_NAMES = Object.keys(READERS) as SettingName[];

/** Throws a `LineError` that says what the setting accepts. */
export function readSetting(name: SettingName, text: string): Partial<CabinetConfig> {
  const value = READERS[name].convert(text);
  if (!v.is(v.unwrap(CONFIG_SCHEMA.entries[name]), value)) throw READERS[name].refuse(text);
  return { [name]: value };
}
