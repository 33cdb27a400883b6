export const LANGUAGES = ['en', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Words for the player. Both languages are written together, so neither can be forgotten. */
export type Phrase = Readonly<Record<Language, string>>;

/** A phrase, or text that is the same in every language, such as a number or a player's name. */
export type Words = Phrase | string;

export const say = (en: string, fr: string): Phrase => ({ en, fr });

export const inLanguage = (words: Words, language: Language): string =>
  typeof words === 'string' ? words : words[language];

export function joinWords(parts: readonly Words[], separator: string): Phrase {
  const join = (language: Language): string => parts.map((part) => inLanguage(part, language)).join(separator);
  return say(join('en'), join('fr'));
}

/** The first of a browser's preferred languages that we speak. */
export function chooseLanguage(preferred: readonly string[]): Language {
  const spoken = preferred.map((tag) => LANGUAGES.find((language) => tag.toLowerCase().split('-')[0] === language));
  return spoken.find((language) => language !== undefined) ?? 'en';
}
