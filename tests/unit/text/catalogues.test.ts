// Our languages are complete, every message has its glyphs, and every one-line message fits.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { FONTS } from '../../../emu/video/fonts.ts';
import { Refusal } from '../../../src/table/rules.ts';
import { inLanguage, joinWords, plural, t, tIn } from '../../../src/text/phrase.ts';
import {
  compileLanguages,
  entriesOf,
  isTranslated,
  keyOf,
  readLanguages,
} from '../../../src/tools/messages/compile.mjs';
import { extractMessages } from '../../../src/tools/messages/extract.ts';
import { partFor, partOf, reachedFrom } from '../../../src/tools/messages/parts.mjs';
import { BUILT_IN } from '../../../src/games/built-in.ts';

const MESSAGES = extractMessages();
const CATALOGUES = new Map(readLanguages().map(([language, file]) => [language, entriesOf(file)]));
const namesIn = (text: string) => [...new Set(text.match(/\{\w+\}/g))].sort();

/** In every language, with a card as wide as any in place of each value. */
function textsOf(messages: typeof MESSAGES) {
  const keys = new Set(messages.map(keyOf));
  const translated = [...CATALOGUES.values()].flat().filter((entry) => keys.has(keyOf(entry)));
  return [
    ...messages.flatMap(({ msgid, msgid_plural }) => [msgid, msgid_plural ?? '']),
    ...translated.flatMap(({ msgstr }) => msgstr),
  ].map((text) => text.replace(/\{\w+\}/g, '10♥').replaceAll('\n', ' '));
}

// A language that someone adds may be incomplete.
test.each(['fr', 'de', 'es', 'pl'])('%s has every message, and no other (npm run messages)', (language) => {
  expect(MESSAGES.length).toBeGreaterThan(600);
  const translated = new Set(CATALOGUES.get(language)!.filter(isTranslated).map(keyOf));
  const english = new Set(MESSAGES.map(keyOf));
  const missing = [...english].filter((key) => !translated.has(key));
  expect({ missing, unused: [...translated].filter((key) => !english.has(key)) }).toEqual({ missing: [], unused: [] });
});

test.each([...CATALOGUES])('each translation in %s has the values of its English', (_, entries) => {
  const faulty = entries.filter(isTranslated).filter(({ msgid, msgid_plural, msgstr }) => {
    const wanted = namesIn(`${msgid} ${msgid_plural}`);
    // A form for one number may spell it out.
    const spare = (names: string[]) => String(names.filter((name) => !msgid_plural || name !== '{count}'));
    return msgstr.some((text) => spare(namesIn(text)) !== spare(wanted));
  });
  expect(faulty).toEqual([]);
});

test.each([...CATALOGUES])('each translation in %s is fetched with the code that shows it', (_, entries) => {
  const parts = new Map(MESSAGES.map((message) => [keyOf(message), partFor(message.files)]));
  const astray = entries.filter((entry) => !['first', 'common', parts.get(keyOf(entry))].includes(partOf(entry)));
  expect(astray).toEqual([]);
});

test('no table waits for the words of a desktop or a READ.ME', () => {
  const files = ['programs/desktop/gem/windows.ts', 'programs/desktop/dos/prompt.ts', 'games/xvn/readme.ts'];
  expect(files.map((file) => partFor([`src/${file}`]))).toEqual(['screens', 'screens', 'readme']);
});

test("a game shows no message that is fetched with another game's folder", () => {
  for (const { id } of BUILT_IN.listings) {
    const folder = `src/games/${id}`;
    const own = readdirSync(new URL(`../../../${folder}`, import.meta.url)).filter((name) => name.endsWith('.ts'));
    const files = reachedFrom(own.map((name) => `${folder}/${name}`));
    const shown = MESSAGES.filter((message) => message.files.some((file) => files.has(file)));
    const parts = new Set(shown.map((message) => partFor(message.files)));
    expect(['common', 'guide', 'readme', ...BUILT_IN.messageFolders(id)], id).toEqual(
      expect.arrayContaining([...parts]),
    );
  }
});

test.each(readLanguages())('each plural in %s has as many forms as its header says', (_, file) => {
  const forms = Number(/nplurals\s*=\s*(\d)/.exec(file.headers['Plural-Forms'])![1]);
  expect(entriesOf(file).filter(({ msgid_plural, msgstr }) => msgid_plural && msgstr.length !== forms)).toEqual([]);
});

test('every font has the glyphs of every message', () => {
  const characters = [...new Set(textsOf(MESSAGES).join(''))];
  for (const font of Object.values(FONTS)) expect(characters.filter((character) => !font.has(character))).toEqual([]);
});

test('every refusal, message and reason for a hint fits on one line', () => {
  const isTold = ({ msgid, files }: (typeof MESSAGES)[number]) =>
    files.some((file) =>
      readFileSync(new URL(`../../../${file}`, import.meta.url), 'utf8')
        .replace(/\(\s+/g, '(')
        .includes(`tell(t('${msgid}'`),
    );
  const lines = textsOf(
    MESSAGES.filter(
      (message) =>
        message.callers.includes('refuse') ||
        message.files.some((file) => /games.*(?:player|reason|engine)/.test(file)) ||
        isTold(message),
    ),
  );
  expect(lines.length).toBeGreaterThan(120);
  expect(lines.filter((line) => FONTS.narrow.measure(line) > 316)).toEqual([]);
});

describe('a message', () => {
  test.each([
    [0, '0 cards', '0 carte'],
    [1, '1 card', '1 carte'],
    [2, '2 cards', '2 cartes'],
  ])("takes each language's form for %i", (count, en, fr) => {
    expect(plural(count, '{count} card', '{count} cards')).toMatchObject({ en, fr });
  });

  test("takes Polish's three forms", () => {
    const counts = [1, 2, 5, 12, 22, 104].map((count) =>
      inLanguage(plural(count, '{count} card', '{count} cards'), 'pl'),
    );
    expect(counts).toEqual(['1 karta', '2 karty', '5 kart', '12 kart', '22 karty', '104 karty']);
  });

  test('is told apart by its context', () => {
    expect([t('Play').fr, tIn('a box for cards', 'Play').fr]).toEqual(['Lire', 'Jeu']);
  });

  test("leaves a player's text as it is, and one that no catalogue has in English", () => {
    expect(joinWords(['{0} $& {name}', t('constructor'), { en: 'Yes', fr: 'Si' }], '|').fr).toBe(
      '{0} $& {name}|constructor|Si',
    );
  });

  test('can be read after it has crossed to a worker', () => {
    const message = t('Move to: {place}', { place: t('empty column') });
    expect(inLanguage(structuredClone(message), 'fr')).toBe('Poser sur : colonne vide');
  });

  test('leaves the library as plain en and fr', () => {
    const { reason } = new Refusal(t('The game is over.'));
    const plain = { en: 'The game is over.', fr: 'La partie est finie.' };
    expect([reason, JSON.parse(JSON.stringify(reason)), structuredClone(reason)]).toEqual([plain, plain, plain]);
  });
});

describe('a new language is one file', () => {
  // Written as Poedit saves a file: wrapped lines, and fuzzy, empty and obsolete entries.
  const POLISH = readFileSync(new URL('../../data/poedit.po', import.meta.url), 'utf8');

  function compiled(text: string | Buffer) {
    const folder = mkdtempSync(join(tmpdir(), 'lowrez-language-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'pl.po'), text);
    compileLanguages(folder, join(folder, 'out'));
    return import(pathToFileURL(join(folder, 'out/index.ts')).href);
  }

  test.each([
    ['on Linux', POLISH],
    ['on Windows', `\uFEFF${POLISH.replaceAll('\n', '\r\n')}`],
    ['with loose accents and bare returns', POLISH.normalize('NFD').replaceAll('\n', '\r')],
  ])('with its own plurals, saved %s', async (_, text) => {
    const { formFor, load } = (await compiled(text)).COMPILED.pl;
    expect([1, 3, 12, 22].map(formFor)).toEqual([0, 1, 2, 1]);
    expect(Object.values((await load()).default)).toEqual([
      ['{count} karta', '{count} karty', '{count} kart'],
      '{text} nie jest polem. Wpisz nazwę, dwukropek i wartość, np. "game: pyramid".',
    ]);
  });

  test.each(['latin1', 'utf16le'] as const)('that is refused in %s', (encoding) => {
    expect(() => compiled(Buffer.from(POLISH, encoding))).toThrow('pl.po: this is not UTF-8.');
  });

  test('whose rule for plurals can only be arithmetic', () => {
    expect(() => compiled(POLISH.replace('n==1', 'stop()'))).toThrow(/pl\.po.*Plural-Forms/);
  });
});
