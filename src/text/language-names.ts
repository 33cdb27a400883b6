import { findChoice } from '../../emu/text.ts';
import { LANGUAGES, type Language } from './phrase.ts';

const NAMES: Readonly<Record<Language, readonly string[]>> = {
  en: ['en', 'English', 'anglais'],
  fr: ['fr', 'French', 'français'],
};

/** Takes a code, a locale such as `fr-CA` or `fr_FR.UTF-8`, or a name. */
export const findLanguage = (text: string): Language | undefined =>
  LANGUAGES.find((language) => findChoice(text.split(/[-_]/, 1)[0], NAMES[language]));
