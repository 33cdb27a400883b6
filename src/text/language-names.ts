import { findChoice } from '../../emu/text.ts';
import { LANGUAGES, type Language } from './languages.ts';
import { inLanguage, tIn } from './phrase.ts';

/** A catalogue gives its own language's name for this, not its word for English. */
const OWN_NAME = tIn('language name', 'English');

export const ownNameOf = (language: Language): string => inLanguage(OWN_NAME, language);

const namesOf = (language: Language): string[] => [
  language,
  ...LANGUAGES.map((speaker) => new Intl.DisplayNames(speaker, { type: 'language' }).of(language) ?? language),
];

/** Takes a code, a locale such as `fr-CA` or `fr_FR.UTF-8`, or a name in any of our languages. */
export const findLanguage = (text: string): Language | undefined =>
  findChoice(text, LANGUAGES) ?? LANGUAGES.find((language) => findChoice(text.split(/[-_]/, 1)[0], namesOf(language)));
