/** `npm run messages [-- CODE]`: brings every catalogue into line with the source, or starts one for a new language. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { po, type GetTextTranslations } from 'gettext-parser';
import {
  checkFileName,
  compileLanguages,
  entriesOf,
  isTranslated,
  keyOf,
  LANGUAGES_FOLDER,
  readLanguages,
} from './compile.mjs';
import { extractMessages } from './extract.ts';

const messages = extractMessages();
const order = new Map(messages.map((message, index) => [keyOf(message), index]));

const emptyFile = (language: string): GetTextTranslations => ({
  charset: 'utf-8',
  headers: {
    'Project-Id-Version': 'Low Rez Patience',
    Language: language,
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=utf-8',
    'Content-Transfer-Encoding': '8bit',
    'Plural-Forms': 'nplurals=2; plural=(n != 1);',
  },
  translations: {},
});

function updated(file: GetTextTranslations): GetTextTranslations {
  const old = new Map(entriesOf(file).map((entry) => [keyOf(entry), entry]));
  const forms = Number(/nplurals\s*=\s*(\d)/.exec(file.headers['Plural-Forms'])?.[1] ?? 2);
  const translations: GetTextTranslations['translations'] = { '': {} };
  for (const { msgid, msgid_plural, msgctxt, files } of messages) {
    const known = old.get(keyOf({ msgid, msgctxt }));
    const msgstr = Array.from({ length: msgid_plural ? forms : 1 }, (_, form) => known?.msgstr[form] ?? '');
    const comments = { ...known?.comments, reference: [...new Set(files)].join('\n') };
    (translations[msgctxt ?? ''] ??= {})[msgid] = { msgid, msgid_plural, msgctxt, msgstr, comments };
  }
  return { ...file, translations };
}

const languages = new Map(readLanguages());
for (const language of process.argv.slice(2)) {
  checkFileName(`${language}.po`);
  if (!languages.has(language)) languages.set(language, emptyFile(language));
}
for (const [language, before] of languages) {
  const file = updated(before);
  const text = po.compile(file, {
    foldLength: 0,
    sort: (first, second) => (order.get(keyOf(first)) ?? 0) - (order.get(keyOf(second)) ?? 0),
  });
  writeFileSync(join(LANGUAGES_FOLDER, `${language}.po`), text);
  const missing = entriesOf(file).filter((entry) => !isTranslated(entry));
  console.log(`${language}.po: ${messages.length} messages, ${missing.length} to translate`);
}
compileLanguages();
