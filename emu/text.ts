// In a browser this entry uses the built-in decoder, so it adds no tables to the page.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** UTF-8, or UTF-16 if a byte-order mark says so. A byte that does not fit becomes U+FFFD. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);

/**
 * Why decoded text cannot be trusted, if it cannot, worded to follow "Line 3: ".
 * Give it a line without its comment, since a stray byte does no harm there.
 */
export function encodingProblem(content: string): { kind: 'utf16' | 'byte'; en: string } | undefined {
  if (content.includes('\0'))
    return {
      kind: 'utf16',
      en: 'this is UTF-16 without a byte-order mark, or not text at all. Save the file as UTF-8.',
    };
  if (!content.includes('\uFFFD')) return undefined;
  return { kind: 'byte', en: 'a character here is not UTF-8. Save the file as UTF-8.' };
}

/** The lines of a text, with any kind of line ending and without a byte-order mark. */
export const linesOf = (text: string): string[] => text.replace(/^\uFEFF/, '').split(/\r\n|[\r\n\u2028]/);

/** Undoes what word processors and phones do to typed text: invisible marks, and dashes for hyphens. */
export const asTyped = (text: string): string =>
  text.replace(/\p{Default_Ignorable_Code_Point}/gu, '').replace(/[\u2010-\u2015\u2212]/g, '-');

/** A name without its case, accents, spaces and hyphens, so that "Monte-Carlo" is "montecarlo". */
export const nameKey = (text: string): string =>
  asTyped(text.normalize('NFKD'))
    .toLowerCase()
    .replace(/[\p{M}\s_-]/gu, '');

/** The choice that a person's text names, however it is spelt. */
export const findChoice = <Choice extends string>(text: string, choices: readonly Choice[]): Choice | undefined =>
  choices.find((choice) => nameKey(choice) === nameKey(text));

const LONGEST_QUOTE = 32;

/** A person's text made fit for a message: short, and with no control characters for a terminal to obey. */
export const quoted = (text: string): string =>
  `"${text.slice(0, LONGEST_QUOTE).replace(/\p{C}/gu, '?')}${text.length > LONGEST_QUOTE ? '…' : ''}"`;

/** Text for a terminal. Control characters and changes of direction become "?", but tabs and line breaks stay. */
export const masked = (text: string): string => text.replace(/(?![\t\n])[\p{Cc}\p{Bidi_Control}]/gu, '?');
