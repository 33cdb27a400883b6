/** The words that a browser shows before any script has run, which the build writes out in every language. */
import type { Plugin } from 'vite';
import { isTranslated, readLanguages } from '../messages/compile.mjs';

const CONTEXT = 'web page';
const LOADING =
  'Low Rez Patience is loading. It needs JavaScript and a recent browser. If this stays, load the page again.';
export const DESCRIPTION = 'Patience and puzzle games of the 1990s on a virtual 320×200 machine';

export const PAGE_MESSAGES = [DESCRIPTION, LOADING].map((msgid) => ({ msgctxt: CONTEXT, msgid }));

export const translationsOf = (text: string): [language: string, text: string][] =>
  readLanguages().flatMap(([language, { translations }]) =>
    Object.values(translations[CONTEXT] ?? {})
      .filter((entry) => entry.msgid === text && isTranslated(entry))
      .map(({ msgstr }): [string, string] => [language, msgstr[0]]),
  );

const paragraph = ([language, text]: string[]): string =>
  `<p lang="${language}">${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</p>`;

export const loadingNotice = (): Plugin => ({
  name: 'loading-notice',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html.replace('<!-- loading notice -->', () =>
        [['en', LOADING], ...translationsOf(LOADING)].map(paragraph).join(''),
      ),
  },
});
