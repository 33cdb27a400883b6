import { COMPILED } from './compiled/index.ts';

/** English, and one for each PO file. */
export type Language = 'en' | keyof typeof COMPILED;

/** French stays second, where a script that steps through the option expects it. */
export const LANGUAGES: readonly Language[] = [...new Set(['en', 'fr', ...Object.keys(COMPILED)])] as Language[];

/** The first of a browser's preferred languages that we speak. */
export function chooseLanguage(preferred: readonly string[]): Language {
  const spoken = preferred.map((tag) => LANGUAGES.find((language) => tag.toLowerCase().split('-')[0] === language));
  return spoken.find((language) => language !== undefined) ?? 'en';
}
