// Turns assets/languages/*.po into the modules in src/text/compiled. Plain JavaScript, since set-up runs it.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { po } from 'gettext-parser';

export const LANGUAGES_FOLDER = fileURLToPath(new URL('../../../assets/languages', import.meta.url));
const COMPILED_FOLDER = fileURLToPath(new URL('../../text/compiled', import.meta.url));

/** Messages with these contexts are in every page: a name may be typed in any language, and loading may fail. */
const LOADED_FIRST = ['game name', 'language name', 'start-up'];

/** @typedef {import('gettext-parser').GetTextTranslations} Translations */
/** @typedef {import('gettext-parser').GetTextTranslation} Entry */

/** @param {Translations} file */
export const entriesOf = (file) =>
  Object.values(file.translations)
    .flatMap((context) => Object.values(context))
    .filter(({ msgid }) => msgid !== '');

/** @param {Pick<Entry, 'msgid' | 'msgctxt'>} entry */
export const keyOf = ({ msgctxt, msgid }) => (msgctxt ? `${msgctxt}\u0004${msgid}` : msgid);

/** @param {Entry} entry */
export const isTranslated = ({ msgstr, comments }) =>
  msgstr.length > 0 && !msgstr.includes('') && !comments?.flag?.includes('fuzzy');

/** @returns {[language: string, file: Translations][]} */
export const readLanguages = (folder = LANGUAGES_FOLDER) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.po'))
    .sort()
    .map((name) => {
      if (!/^[a-z]{2,3}\.po$/.test(name))
        throw new Error(`${name}: name a catalogue by its language's code, as in de.po.`);
      try {
        return [name.slice(0, -3), po.parse(new TextDecoder().decode(readFileSync(join(folder, name))))];
      } catch (cause) {
        throw new Error(`${name}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
      }
    });

/**
 * @param {string} language
 * @param {Translations} file
 * @param {(entry: Entry) => boolean} isWanted
 */
function catalogueCode(language, file, isWanted) {
  // The expression is C, and JavaScript reads it the same way.
  const rule = /plural\s*=([\sn\d%<>=!&|?:()]+);?\s*$/.exec(file.headers['Plural-Forms'] ?? '')?.[1];
  if (!rule)
    throw new Error(`${language}.po: the header needs a line such as "Plural-Forms: nplurals=2; plural=n != 1;".`);
  const wanted = entriesOf(file).filter((entry) => isTranslated(entry) && isWanted(entry));
  const messages = wanted.map((entry) => [keyOf(entry), entry.msgid_plural ? entry.msgstr : entry.msgstr[0]]);
  const parameter = rule.includes('n') ? 'n: number' : '';
  return `{ formFor: (${parameter}): number => Number(${rule}), messages: ${JSON.stringify(Object.fromEntries(messages))} }`;
}

export function compileLanguages(from = LANGUAGES_FOLDER, to = COMPILED_FOLDER) {
  const languages = readLanguages(from);
  const listed = languages.map(([language, file]) => {
    const first = catalogueCode(language, file, ({ msgctxt = '' }) => LOADED_FIRST.includes(msgctxt));
    return `  ${language}: { first: ${first}, load: () => import('./${language}.po.ts') },`;
  });
  const modules = new Map([
    ['index.ts', ['export const COMPILED = {', ...listed, '};'].join('\n')],
    [
      'all.ts',
      languages.map(([language]) => `export { default as ${language} } from './${language}.po.ts';`).join('\n'),
    ],
  ]);
  for (const [language, file] of languages)
    modules.set(`${language}.po.ts`, `export default ${catalogueCode(language, file, () => true)};`);

  mkdirSync(to, { recursive: true });
  for (const name of readdirSync(to)) if (!modules.has(name)) rmSync(join(to, name));
  for (const [name, code] of modules) {
    const [path, text] = [join(to, name), `// Made from assets/languages. Do not edit.\n${code}\n`];
    // Another build or a test may be reading it.
    if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
  }
}
