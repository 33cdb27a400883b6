import type { Language } from '../text/phrase.ts';
import type { Pen } from './pen.ts';

export interface Preferences {
  readonly language: Language;
  readonly reducedMotion: boolean;
  /** Other settings, which drawing code reads from `Pen.settings`. */
  readonly settings?: Pen['settings'];
  /** Puts symbols into words for a screen reader. */
  readonly spell?: (text: string, language: Language) => string;
}
