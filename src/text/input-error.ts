import { plainPhrase, t, type Phrase, type Values } from './phrase.ts';

/** Something that a person gave us cannot be used. The message names the cause. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
  readonly phrase: Phrase;

  constructor(phrase: Phrase) {
    super(phrase.en);
    this.phrase = plainPhrase(phrase);
  }
}

export const inputError = (text: string, values?: Values): InputError => new InputError(t(text, values));
