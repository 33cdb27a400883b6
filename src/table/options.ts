/** A game's options, and their text in records, addresses and flags: `size=large lives=1`. */
import { asTyped, findChoice, quoted } from '../../emu/text.ts';
import { inputError } from '../text/input-error.ts';
import type { Words } from '../text/phrase.ts';

export interface GameOption {
  /** A lower-case word, as records spell it. So is each value. */
  readonly name: string;
  readonly label: Words;
  /** A line on what it does, for the box of options. */
  readonly explanation?: Words;
  readonly values: readonly { readonly value: string; readonly label: Words }[];
  /** It must never change, since records leave it out. */
  readonly default: string;
}

/** A value for each of a game's options, by name. */
export type Options = Readonly<Record<string, string>>;

interface HasOptions {
  readonly id: string;
  readonly options?: readonly GameOption[];
}

/** Fills in the defaults. Throws an `InputError` for a name or a value that the game does not have. */
export function completeOptions({ id, options = [] }: HasOptions, given: Options = {}): Options {
  const chosen = Object.fromEntries(options.map((option) => [option.name, option.default]));
  const names = options.map(({ name }) => name);
  for (const [typedName, typedValue] of Object.entries(given)) {
    if (options.length === 0) throw inputError('{game} has no options.', { game: id });
    const option = options.find(({ name }) => findChoice(typedName, [name]));
    if (!option) {
      const values = { text: quoted(typedName), game: id, known: names.join(', ') };
      throw inputError('{text} is not an option of {game}. Use {known}.', values);
    }
    const known = option.values.map(({ value }) => value);
    const value = findChoice(String(typedValue), known);
    if (value === undefined) {
      const values = { option: option.name, text: quoted(String(typedValue)), known: known.join(', ') };
      throw inputError('The option {option} cannot be {text}. Use {known}.', values);
    }
    chosen[option.name] = value;
  }
  return chosen;
}

export function parseOptions(rules: HasOptions, text: string): Options {
  const given = new Map<string, string>();
  const words = asTyped(text)
    .toLowerCase()
    .replace(/\s*=\s*/g, '=')
    .match(/[^\s,;&+"']+/g);
  for (const word of words ?? []) {
    const [, name, value] = /^([^=]+)=([^=]+)$/.exec(word) ?? [];
    if (!name) throw inputError('{text} is not an option. Write a name, = and a value.', { text: quoted(word) });
    if (given.has(name)) throw inputError('The option {text} is given twice.', { text: quoted(name) });
    given.set(name, value);
  }
  return completeOptions(rules, Object.fromEntries(given));
}

/** Only those that are not the default, so the usual game has an empty text. */
export const optionsText = ({ options = [] }: HasOptions, chosen: Options = {}): string =>
  options
    .filter((option) => (chosen[option.name] ?? option.default) !== option.default)
    .map(({ name }) => `${name}=${chosen[name]}`)
    .join(' ');
