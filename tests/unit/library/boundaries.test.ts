// The linter keeps the architecture. Each line here is put in a file of that name, in a scratch copy of the layout.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';

const ROOT = fileURLToPath(new URL('../../../', import.meta.url));
const OXLINT = join(ROOT, 'node_modules/oxlint/bin/oxlint');

const NEUTRAL = 'assets emu emu/video src/text';
const ENGINES = `${NEUTRAL} src/table src/search src/engine`;
const RULES = `${ENGINES} src/cards src/games/poker`;
const TOOLKIT = `${ENGINES} src/ui src/collection src/cards src/cards/screen`;
const GAMES = 'src/games/poker src/games/poker/screen src/games/snap src/games/snap/screen';
const PROGRAMS = `${TOOLKIT} src/programs`;
const SHELLS = `${PROGRAMS} src/scripting src/cabinet`;
const COLLECTION = `${SHELLS} ${GAMES} src/library`;

/** What each place may import. Everything else in this table is forbidden to it. */
const ALLOWED: Record<string, string> = {
  assets: '',
  emu: 'assets emu/video',
  'emu/video': 'assets emu',
  'emu/web': 'assets emu emu/video pixi.js howler',
  'emu/node': 'assets emu emu/video node:fs',
  'src/text': NEUTRAL,
  'src/ui': NEUTRAL,
  'src/table': NEUTRAL,
  'src/search': `${NEUTRAL} src/table`,
  'src/engine': ENGINES,
  'src/collection': `${ENGINES} src/ui`,
  'src/cards': `${ENGINES} src/cards/screen`,
  'src/cards/screen': TOOLKIT,
  'src/games/poker': `${RULES} src/games/snap`,
  'src/games/poker/screen': `${TOOLKIT} ${GAMES}`,
  // A new game has its own folder and the package's exports, and nothing else.
  'src/games/snap': 'src/games/snap/screen lowrez-patience/toolkit',
  'src/games/snap/screen': 'src/games/snap lowrez-patience/toolkit',
  'src/programs': PROGRAMS,
  'src/scripting': SHELLS,
  'src/cabinet': SHELLS,
  'src/cabinet/page': `${SHELLS} emu/web src/page`,
  'src/cabinet/launcher': `${SHELLS} emu/node node:fs src/cli`,
  'src/library': COLLECTION,
  'src/page': `${COLLECTION} emu/web src/cabinet/page`,
  'src/cli': `${COLLECTION} emu/node node:fs src/cabinet/launcher`,
  'src/tools': `${COLLECTION} emu/node node:fs src/cli src/cabinet/launcher`,
};
const PLACES = Object.keys(ALLOWED);
const PACKAGES = ['pixi.js', 'howler', 'node:fs'];
const EXPORT = 'lowrez-patience/toolkit';
const HOSTS = ['emu/web', 'emu/node', 'src/page', 'src/cli', 'src/tools', 'src/cabinet/page', 'src/cabinet/launcher'];

const fileOf = (place: string) => `${place}/sample.ts`;

function nameFrom(place: string, other: string) {
  if (PACKAGES.includes(other) || other === EXPORT) return other;
  return posix.relative(posix.dirname(fileOf(place)), fileOf(other)).replace(/^(?!\.)/, './');
}

/** For each place, the subjects whose lines the linter lets pass. */
function passing(subjectsFor: (place: string) => string[], lineOf: (place: string, subject: string) => string) {
  const cwd = mkdtempSync(join(tmpdir(), 'lowrez-lint-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  cpSync(join(ROOT, '.oxlintrc.json'), join(cwd, '.oxlintrc.json'));
  for (const place of PLACES) {
    mkdirSync(join(cwd, posix.dirname(fileOf(place))), { recursive: true });
    writeFileSync(
      join(cwd, fileOf(place)),
      subjectsFor(place)
        .map((subject) => lineOf(place, subject))
        .join('\n'),
    );
  }
  const { stdout } = spawnSync(process.execPath, [OXLINT, '--format', 'unix'], { cwd, encoding: 'utf8' });
  const refusals = stdout.split('\n').filter((line) => line.includes('no-restricted-'));
  const passes = (place: string, index: number) =>
    !refusals.some((line) => line.startsWith(`${fileOf(place)}:${index + 1}:`));
  return Object.fromEntries(
    PLACES.map((place) => [place, subjectsFor(place).filter((_, index) => passes(place, index))]),
  );
}

test.each([`import 'NAME';`, `export * from 'NAME';`, `void import('NAME');`])('imports point one way: %s', (form) => {
  const others = (place: string) =>
    [...PLACES, ...PACKAGES, ...(place.includes('snap') ? [EXPORT] : [])].filter((other) => other !== place);
  const allowed = PLACES.map((place) => [
    place,
    others(place).filter((other) => ALLOWED[place].split(' ').includes(other)),
  ]);
  expect(passing(others, (place, other) => form.replace('NAME', nameFrom(place, other)))).toEqual(
    Object.fromEntries(allowed),
  );
});

test('only a host reads a clock, a random source or the DOM', () => {
  const reads = [
    'Math.random()',
    'Date.now()',
    'performance.now()',
    'document.title',
    'window.name',
    'setTimeout(close)',
  ];
  expect(
    passing(
      () => reads,
      (_, read) => `console.log(${read});`,
    ),
  ).toEqual(Object.fromEntries(PLACES.map((place) => [place, HOSTS.includes(place) ? reads : []])));
});
