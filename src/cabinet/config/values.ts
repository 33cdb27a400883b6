/** Helpers for reading the names and values of a configuration file. */
import { nameKey, quoted } from '../../../emu/text.ts';

/** Something wrong on one line. The reader adds the line's number. */
export class LineError extends Error {}

/** Drops case, spaces and punctuation, so that `Left Ctrl`, `left-ctrl` and `leftCtrl` compare equal. */
export const looseName = (text: string): string => nameKey(text).replaceAll('.', '');

export const unquoted = (text: string): string =>
  text
    .trim()
    .replace(/^["'\u2018\u201C\u00AB]([^"'\u2019\u201D\u00BB]*)["'\u2019\u201D\u00BB]$/, '$1')
    .trim();

export const eitherOf = (values: readonly (string | number)[]): string =>
  `${values.slice(0, -1).join(', ')} or ${values.at(-1)}`;

/** `kind` is what the text should have been, such as `a game`. */
export const refusal = (text: string, kind: string, accepted: string): LineError =>
  new LineError(`${text === '' ? 'the value is missing' : `${quoted(text)} is not ${kind}`}. Use ${accepted}.`);

export interface ListItems {
  readonly kind: string;
  readonly accepted: string;
  find(name: string): string | undefined;
}

/** Commas separate the items. So do spaces, unless the words make one name, as `left ctrl` does. */
export function readList(text: string, items: ListItems): string[] {
  const parts = text
    .split(/[,;]/)
    .map(unquoted)
    .filter((part) => part !== '');
  if (parts.length === 0) throw refusal('', items.kind, items.accepted);
  const list = parts.flatMap((part) => {
    const names = items.find(part) === undefined ? part.split(/\s+/) : [part];
    return names.map((name) => {
      const item = items.find(unquoted(name));
      if (item === undefined) throw refusal(part, items.kind, items.accepted);
      return item;
    });
  });
  return [...new Set(list)];
}
