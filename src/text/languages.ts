import { COMPILED } from './compiled/index.ts';

/** English, and one for each PO file. */
export type Language = 'en' | keyof typeof COMPILED;

export const LANGUAGES: readonly Language[] = ['en', ...(Object.keys(COMPILED) as Language[])];

/** The first of a browser's preferred languages that we speak. */
export function chooseLanguage(preferred: readonly string[]): Language {
  const spoken = preferred.map((tag) => LANGUAGES.find((language) => tag.toLowerCase().split('-')[0] === language));
  return spoken.find((language) => language !== undefined) ?? 'en';
}
