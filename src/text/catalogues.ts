/** The translations that have been loaded. They are compiled from the PO files in assets/languages. */
import { COMPILED } from './compiled/index.ts';
import type { Language } from './languages.ts';

export interface Catalogue {
  /** Which of a plural message's forms goes with a number. */
  readonly formFor: (count: number) => number;
  /** By the English text, after its context and U+0004 if it has one. */
  readonly messages: Readonly<Record<string, string | readonly string[] | undefined>>;
}

interface Compiled {
  /** The few messages that are needed before any language is loaded. */
  readonly first: Catalogue;
  load(): Promise<{ default: Catalogue }>;
}

const compiled: Partial<Record<Language, Compiled>> = COMPILED;
const loaded = new Map<string, Catalogue>();

export const addCatalogue = (language: string, catalogue: Catalogue): void => void loaded.set(language, catalogue);

export const isLanguageLoaded = (language: Language): boolean => !compiled[language] || loaded.has(language);

export async function loadLanguage(language: Language): Promise<void> {
  const source = compiled[language];
  if (source && !loaded.has(language)) addCatalogue(language, (await source.load()).default);
}

/** Undefined where the English stands. */
export function translate(language: Language, text: string, context?: string, count = 1): string | undefined {
  const catalogue = loaded.get(language) ?? compiled[language]?.first;
  const key = context ? `${context}\u0004${text}` : text;
  const found = catalogue && Object.hasOwn(catalogue.messages, key) ? catalogue.messages[key] : undefined;
  return typeof found === 'object' ? found[catalogue?.formFor(count) ?? 0] : found;
}
