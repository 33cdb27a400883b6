import { say, type Phrase } from './phrase.ts';

/** Something that a person gave us cannot be used. The message names the cause. */
export class InputError extends Error {
  override readonly name: string = 'InputError';

  constructor(readonly phrase: Phrase) {
    super(phrase.en);
  }
}

export const inputError = (en: string, fr: string): InputError => new InputError(say(en, fr));

const LONGEST_QUOTE = 24;

/** A person's text made fit for a message: short, and with no control characters for a terminal to obey. */
export function quoted(text: string): string {
  const shown = text.slice(0, LONGEST_QUOTE).replace(/\p{C}/gu, '?');
  return `"${shown}${text.length > LONGEST_QUOTE ? '…' : ''}"`;
}
