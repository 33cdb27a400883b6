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
 * The part of a catalogue that a message is fetched with: the folder of a game or the cabinet if no other uses it.
 * @param {string[]} files
 */
export function partFor(files) {
  const parts = files.map(
    (file) =>
      /^src\/(?:games\/(?!shared\/)([\w-]+)\/(?!about\.ts)|(cabinet)\/)/.exec(file)?.slice(1).join('') ?? 'common',
  );
  return new Set(parts).size === 1 ? parts[0] : 'common';
}

/** @param {Entry} entry */
export const partOf = ({ msgctxt = '', comments }) =>
  LOADED_FIRST.includes(msgctxt) ? 'first' : partFor(comments?.reference?.split(/\s+/) ?? []);

/**
 * @param {string} language
 * @param {Translations} file
 */
function pluralRuleCode(language, file) {
  // The expression is C, and JavaScript reads it the same way.
  const rule = /plural\s*=([\sn\d%<>=!&|?:()]+);?\s*$/.exec(file.headers['Plural-Forms'] ?? '')?.[1];
  if (rule) return `(${rule.includes('n') ? 'n: number' : ''}): number => Number(${rule})`;
  throw new Error(`${language}.po: the header needs a line such as "Plural-Forms: nplurals=2; plural=n != 1;".`);
}

/** @param {Entry[]} entries */
const messagesCode = (entries) =>
  JSON.stringify(
    Object.fromEntries(entries.map((entry) => [keyOf(entry), entry.msgid_plural ? entry.msgstr : entry.msgstr[0]])),
  );

export function compileLanguages(from = LANGUAGES_FOLDER, to = COMPILED_FOLDER) {
  const modules = new Map();
  const [listed, imports, all] = /** @type {string[][]} */ ([[], [], []]);
  for (const [language, file] of readLanguages(from)) {
    const entries = entriesOf(file).filter(isTranslated);
    const codeOf = (/** @type {string} */ part) => messagesCode(entries.filter((entry) => partOf(entry) === part));
    const loaders = [...new Set(entries.map(partOf))]
      .filter((part) => part !== 'first')
      .map((part) => {
        const [name, variable] = [`${language}-${part}.ts`, `part${all.length}`];
        modules.set(name, `export default ${codeOf(part)} as Record<string, string | string[]>;`);
        imports.push(`import ${variable} from './${name}';`);
        all.push(`['${language}', '${part}', ${variable}]`);
        return `'${part}': () => import('./${name}')`;
      });
    const formFor = pluralRuleCode(language, file);
    listed.push(`  ${language}: { formFor: ${formFor}, first: ${codeOf('first')}, parts: { ${loaders.join(', ')} } },`);
  }
  modules.set('index.ts', ['export const COMPILED = {', ...listed, '};'].join('\n'));
  modules.set('all.ts', [...imports, `export const ALL = [${all.join(', ')}] as const;`].join('\n'));

  mkdirSync(to, { recursive: true });
  for (const name of readdirSync(to)) if (!modules.has(name)) rmSync(join(to, name));
  for (const [name, code] of modules) {
    const [path, text] = [join(to, name), `// Made from assets/languages. Do not edit.\n${code}\n`];
    // Another build or a test may be reading it.
    if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
  }
}
