import { translate } from './catalogues.ts';
import type { Language } from './languages.ts';

export type { Language } from './languages.ts';

/** Words for the player. A language that is left out gets the English. */
export type Phrase = Readonly<Record<'en' | 'fr', string> & Partial<Record<Language, string>>>;

/** A phrase, or text that is the same in every language, such as a number or a player's name. */
export type Words = Phrase | string;

/** What goes in place of each `{name}` in a message. */
export type Values = Readonly<Record<string, Words | number>>;

/** English text, translated when it is read. A copy made for a worker loses its getters but can still be read. */
class Message implements Phrase {
  constructor(
    readonly text: string,
    readonly values?: Values,
    readonly context?: string,
    readonly pluralText?: string,
  ) {}

  get en(): string {
    return inLanguage(this, 'en');
  }

  get fr(): string {
    return inLanguage(this, 'fr');
  }
}

/** A whole sentence or label, with `{name}` for each value. `npm run messages` puts the text in the catalogues. */
export const t = (text: string, values?: Values): Phrase => new Message(text, values);

/** Like `t`, for English that has more than one translation. */
export const tIn = (context: string, text: string, values?: Values): Phrase => new Message(text, values, context);

/** Like `t`, with the form that each language uses for `count`, which is also the value of `{count}`. */
export const plural = (count: number, one: string, other: string, values?: Values): Phrase =>
  new Message(one, { ...values, count }, undefined, other);

/** For lists. A sentence is one message, since word order differs between languages. */
export const joinWords = (parts: readonly Words[], separator: string): Phrase =>
  new Message(parts.map((_, index) => `{${index}}`).join(separator), Object.fromEntries(parts.entries()));

const SOURCE = Symbol('source');

export function inLanguage(words: Words, language: Language): string {
  if (typeof words === 'string') return words;
  if (SOURCE in words) return inLanguage(words[SOURCE] as Phrase, language);
  if (!('text' in words)) return words[language] ?? words.en;
  const { text, values, context, pluralText } = words as Message;
  const count = pluralText === undefined ? undefined : Number(values?.count);
  const form = translate(language, text, context, count) ?? (count === 1 ? text : (pluralText ?? text));
  if (!values) return form;
  return form.replace(/\{(\w+)\}/g, (whole, name: string) => {
    const value: Words | number = values[name] ?? whole;
    return typeof value === 'number' ? String(value) : inLanguage(value, language);
  });
}

const getterFor = (language: Language): PropertyDescriptor => ({
  enumerable: true,
  get(this: Phrase) {
    return inLanguage(this, language);
  },
});
const GETTERS = { en: getterFor('en'), fr: getterFor('fr') };

/** The phrase as the library has always given it: `en` and `fr` are its only keys, so it can be compared and stored. */
export const plainPhrase = (words: Words): Phrase =>
  Object.defineProperties(Object.defineProperty({}, SOURCE, { value: words }), GETTERS) as Phrase;
