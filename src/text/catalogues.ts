/** The translations that have been loaded. They are compiled from the PO files in assets/languages. */
import { COMPILED } from './compiled/index.ts';
import type { Language } from './languages.ts';

/** By the English text, after its context and U+0004 if it has one. */
export type Messages = Readonly<Record<string, string | readonly string[]>>;

/** A language's common messages, and its other parts that are still to be fetched. */
interface Catalogue {
  readonly default: Messages;
  readonly parts: Readonly<Record<string, (() => Promise<{ default: Messages }>) | undefined>>;
}

interface Compiled {
  /** Which of a plural message's forms goes with a number. */
  readonly formFor: (count: number) => number;
  /** The few messages that are needed before any language is loaded. */
  readonly first: Messages;
  readonly load: () => Promise<Catalogue>;
}

const compiled: Partial<Record<string, Compiled>> = COMPILED;
const awaitedParts = new Map<string, Map<string, Catalogue['parts'][string]>>();
const translations = new Map(
  Object.entries(COMPILED).map(([code, { first }]) => [code, new Map<string, Messages[string]>(Object.entries(first))]),
);

function addMessages(language: string, messages: Messages): void {
  for (const [key, text] of Object.entries(messages)) translations.get(language)?.set(key, text);
}

export function addLanguage(language: string, catalogue: Catalogue): void {
  if (awaitedParts.has(language)) return;
  awaitedParts.set(language, new Map(Object.entries(catalogue.parts)));
  addMessages(language, catalogue.default);
}

export const isLanguageLoaded = (language: Language, folders: readonly string[] = []): boolean =>
  !compiled[language] || (awaitedParts.has(language) && !folders.some((part) => awaitedParts.get(language)?.has(part)));

/** Fetches the common messages, and some parts, such as games' ids or `screens`. With none named, it fetches all. */
export async function loadLanguage(language: string, folders?: readonly string[]): Promise<void> {
  const load = compiled[language]?.load;
  if (load && !awaitedParts.has(language)) addLanguage(language, await load());
  const awaited = awaitedParts.get(language);
  await Promise.all(
    (folders ?? [...(awaited?.keys() ?? [])]).map(async (part) => {
      addMessages(language, (await awaited?.get(part)?.())?.default ?? {});
      awaited?.delete(part);
    }),
  );
}

export async function loadAllLanguages(): Promise<void> {
  await Promise.all(Object.keys(COMPILED).map((language) => loadLanguage(language)));
}

/** Undefined where the English stands. */
export function translate(language: Language, text: string, context?: string, count = 1): string | undefined {
  const found = translations.get(language)?.get(context ? `${context}\u0004${text}` : text);
  return typeof found === 'object' ? found[compiled[language]?.formFor(count) ?? 0] : found;
}
