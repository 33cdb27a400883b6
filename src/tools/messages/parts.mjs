// Which part of a catalogue each message is in, so that the page fetches a message with the code that shows it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const ROOT = new URL('../../../', import.meta.url);
const SCREENS = 'src/programs/screens.ts';
const HEADLESS = 'src/programs/headless.ts';

/** Messages with these contexts are in every page: a name may be typed in any language, and loading may fail. */
const LOADED_FIRST = ['game name', 'language name', 'start-up'];

/** @param {string} file */
function importsOf(file) {
  const path = new URL(file, ROOT);
  const code = existsSync(path) ? readFileSync(path, 'utf8').replace(/^(?:im|ex)port type [^;]+;/gm, '') : '';
  return [...code.matchAll(/(?:from |import\()'(\.[^']+)'/g)].map(([, name]) => posix.join(file, '..', name));
}

/** @type {(roots: string[], follows?: (file: string) => boolean) => Set<string>} */
export function reachedFrom(roots, follows = () => true) {
  const files = new Set(roots);
  for (const file of files) for (const next of importsOf(file).filter(follows)) files.add(next);
  return files;
}

/** The files that the page gets only through `SCREENS`. The cabinet and the recorder's headless host fetch every part. */
function findScreenFiles() {
  const roots = ['src/page', 'src/games'].flatMap((folder) =>
    readdirSync(new URL(folder, ROOT), { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.ts'))
      .map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
  );
  const without = reachedFrom(roots, (file) => ![SCREENS, HEADLESS].includes(file) && !file.startsWith('src/cabinet/'));
  return new Set([...reachedFrom([SCREENS])].filter((file) => !without.has(file)));
}

/** @type {Set<string> | undefined} */
let screenFiles;

/** @param {string} file */
function partOfFile(file) {
  if (file === 'index.html') return 'page';
  if (/^src\/(?:games\/[\w-]+|programs)\/guide\b/.test(file)) return 'guide';
  if (/^src\/games\/[\w-]+\/readme\.ts/.test(file)) return 'readme';
  if ((screenFiles ??= findScreenFiles()).has(file)) return 'screens';
  return /^src\/(?:games\/(?!shared\/)([\w-]+)\/(?!about\.ts)|(cabinet)\/)/.exec(file)?.slice(1).join('') ?? 'common';
}

/**
 * The part for a message that these files use: a game's folder, `guide`, `readme`, `screens` or `cabinet`, or else `common`.
 * @param {string[]} files
 */
export function partFor(files) {
  const parts = new Set(files.map(partOfFile));
  if (parts.size > 1) parts.delete('cabinet');
  return parts.size === 1 ? [...parts][0] : 'common';
}

/** @param {import('gettext-parser').GetTextTranslation} entry */
export const partOf = ({ msgctxt = '', comments }) =>
  LOADED_FIRST.includes(msgctxt) ? 'first' : partFor(comments?.reference?.split(/\s+/) ?? []);
