// Turns assets/languages/*.po into the modules in src/text/compiled. Plain JavaScript, since set-up runs it.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { po } from 'gettext-parser';
import { partOf } from './parts.mjs';

export const LANGUAGES_FOLDER = fileURLToPath(new URL('../../../assets/languages', import.meta.url));
const COMPILED_FOLDER = fileURLToPath(new URL('../../text/compiled', import.meta.url));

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

/** @param {string} name */
export function checkFileName(name) {
  if (!/^(?!en\.)[a-z]{2,3}\.po$/.test(name))
    throw new Error(`${name}: name a catalogue by its language's code alone, as in de.po. English needs none.`);
}

/** @param {string} path */
function readCatalogue(path) {
  const text = new TextDecoder().decode(readFileSync(path));
  if (/[\0\uFFFD]/.test(text)) throw new Error('this is not UTF-8. Save the file as UTF-8.');
  // A font draws a letter and its accent as one glyph.
  return po.parse(text.normalize().replace(/\r\n?/g, '\n'));
}

/** @returns {[language: string, file: Translations][]} */
export const readLanguages = (folder = LANGUAGES_FOLDER) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.po'))
    .sort()
    .map((name) => {
      checkFileName(name);
      try {
        return [name.slice(0, -3), readCatalogue(join(folder, name))];
      } catch (cause) {
        throw new Error(`${name}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
      }
    });

/**
 * @param {string} language
 * @param {Translations} file
 */
function pluralRuleCode(language, file) {
  // The expression is C, and JavaScript reads it the same way.
  const rule = /plural\s*=([\sn\d%<>=!&|?:()]+);?\s*$/.exec(file.headers?.['Plural-Forms'] ?? '')?.[1];
  if (rule) return `(${rule.includes('n') ? 'n: number' : ''}): number => Number(${rule})`;
  throw new Error(`${language}.po: the header needs a line such as "Plural-Forms: nplurals=2; plural=n != 1;".`);
}

/** @param {Entry[]} entries */
const messagesCode = (entries) =>
  JSON.stringify(
    Object.fromEntries(entries.map((entry) => [keyOf(entry), entry.msgid_plural ? entry.msgstr : entry.msgstr[0]])),
  );

/** @param {string} code */
const moduleOf = (code) => `export default ${code} as Record<string, string | string[]>;`;

export function compileLanguages(from = LANGUAGES_FOLDER, to = COMPILED_FOLDER) {
  const modules = new Map();
  const [listed, all] = /** @type {string[][]} */ ([[], []]);
  for (const [language, file] of readLanguages(from)) {
    const entries = entriesOf(file).filter(isTranslated);
    const codeOf = (/** @type {string} */ part) => messagesCode(entries.filter((entry) => partOf(entry) === part));
    const parts = [...new Set(entries.map(partOf))].filter((part) => !['first', 'common'].includes(part));
    for (const part of parts) modules.set(`${language}-${part}.ts`, moduleOf(codeOf(part)));
    // The common part names the others, so that a page carries one address for each language.
    const common = `${language}-common.ts`;
    const loaders = parts.map((part) => `'${part}': () => import('./${language}-${part}.ts')`);
    modules.set(common, `${moduleOf(codeOf('common'))}\nexport const parts = { ${loaders.join(', ')} };`);
    all.push(`['${language}', ${JSON.stringify(messagesCode(entries))}]`);
    const formFor = pluralRuleCode(language, file);
    listed.push(
      `  ${language}: { formFor: ${formFor}, first: ${codeOf('first')}, load: () => import('./${common}') },`,
    );
  }
  modules.set('index.ts', ['export const COMPILED = {', ...listed, '};'].join('\n'));
  modules.set('all.ts', `export const ALL: [language: string, json: string][] = [${all.join(', ')}];`);

  mkdirSync(to, { recursive: true });
  for (const name of readdirSync(to)) if (!modules.has(name)) rmSync(join(to, name));
  for (const [name, code] of modules) {
    const [path, text] = [join(to, name), `// Made from assets/languages. Do not edit.\n${code}\n`];
    // Another build or a test may be reading it.
    if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
  }
}
