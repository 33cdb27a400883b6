/** The translations that have been loaded. They are compiled from the PO files in assets/languages. */
import { COMPILED } from './compiled/index.ts';
import type { Language } from './languages.ts';

/** By the English text, after its context and U+0004 if it has one. */
export type Messages = Readonly<Record<string, string | readonly string[]>>;

interface Compiled {
  /** Which of a plural message's forms goes with a number. */
  readonly formFor: (count: number) => number;
  /** The few messages that are needed before any language is loaded. */
  readonly first: Messages;
  /** The rest, by the folder that alone uses them, or else under `COMMON`. */
  readonly parts: Readonly<Record<string, (() => Promise<{ default: Messages }>) | undefined>>;
}

const COMMON = 'common';

const compiled: Partial<Record<string, Compiled>> = COMPILED;
const loadedParts = new Set<string>();
const translations = new Map(
  Object.entries(COMPILED).map(([code, { first }]) => [code, new Map<string, Messages[string]>(Object.entries(first))]),
);

export function addMessages(language: string, part: string, messages: Messages): void {
  loadedParts.add(`${language} ${part}`);
  for (const [key, text] of Object.entries(messages)) translations.get(language)?.set(key, text);
}

const missingParts = (language: string, folders: readonly string[]): string[] =>
  [...new Set([COMMON, ...folders])].filter(
    (part) => compiled[language]?.parts[part] && !loadedParts.has(`${language} ${part}`),
  );

export const isLanguageLoaded = (language: Language, folders: readonly string[] = []): boolean =>
  missingParts(language, folders).length === 0;

/** Fetches the common messages, and those of some folders: games' ids, or `cabinet`. */
export async function loadLanguage(language: Language, folders: readonly string[] = []): Promise<void> {
  const load = async (part: string): Promise<void> =>
    addMessages(language, part, (await compiled[language]?.parts[part]?.())?.default ?? {});
  await Promise.all(missingParts(language, folders).map(load));
}

export async function loadAllLanguages(): Promise<void> {
  await Promise.all(
    Object.entries(COMPILED).map(([code, { parts }]) => loadLanguage(code as Language, Object.keys(parts))),
  );
}

/** Undefined where the English stands. */
export function translate(language: Language, text: string, context?: string, count = 1): string | undefined {
  const found = translations.get(language)?.get(context ? `${context}\u0004${text}` : text);
  return typeof found === 'object' ? found[compiled[language]?.formFor(count) ?? 0] : found;
}
