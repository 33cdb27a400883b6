/** Apart from the other flags, so that `lowrez diff` starts without the languages. */
import type { Option } from 'commander';
import { findLanguage } from '../text/language-names.ts';
import { LANGUAGES } from '../text/languages.ts';
import { choiceOption } from './flags.ts';

export const languageOption = (): Option =>
  choiceOption('--language <code>', 'the language on the screen', LANGUAGES, findLanguage);
