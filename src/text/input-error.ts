import { say, type Phrase } from './phrase.ts';

/** Something that a person gave us cannot be used. The message names the cause. */
export class InputError extends Error {
  override readonly name: string = 'InputError';

  constructor(readonly phrase: Phrase) {
    super(phrase.en);
  }
}

export const inputError = (en: string, fr: string): InputError => new InputError(say(en, fr));
