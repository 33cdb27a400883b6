import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { writePng } from '../pictures/png-writer.ts';
import { folderWith, lowrez } from './helpers.ts';

const dot = (at: number, more = {}) =>
  writePng({ width: 12, height: 7, pixel: (x, y) => [x === at && y === 3 ? 255 : 0, x, 9], ...more });
const [A, B] = [dot(1), dot(2)];
const CUT = A.subarray(0, 60);
const isLinux = process.platform === 'linux';

const diff = (path, ...words: string[]) => lowrez('diff', path('e'), path('a'), ...words);
const rowsOf = ({ output }) => output.match(/^\{.*/gm).map((line) => JSON.parse(line));
const statusesOf = (run) => Object.fromEntries(rowsOf(run).map(({ name, status }) => [name, status]));

const MIXED = {
  'e/same.png': A,
  'a/same.png': dot(1, { filters: [4], interlaced: true }),
  'e/sub/deep/changed.png': A,
  'a/sub/deep/changed.png': B,
  'e/sub-size.png': A,
  'a/sub-size.png': dot(1, { width: 13, height: 5 }),
  'a/sub/New.PNG': B,
  'e/missing.png': A,
  'e/cut.png': A,
  'a/cut.png': CUT,
  'e/bad-reference.png': 'text',
  'a/bad-reference.png': B,
  'e/both.png': CUT,
  'a/both.png': CUT,
  'a/empty.png': '',
};

test('each file has its status, in order of name, and a bad one stops no other', async () => {
  const run = await diff(folderWith(MIXED), '--json');
  expect(run.status).toBe(2);
  expect(rowsOf(run).map(({ name, status, pixels, box }) => [name, status, pixels, box])).toEqual([
    ['bad-reference.png', 'unreadable', null, null],
    ['both.png', 'unreadable', null, null],
    ['cut.png', 'unreadable', null, null],
    ['empty.png', 'unreadable', null, null],
    ['missing.png', 'missing', null, null],
    ['same.png', 'same', 0, null],
    ['sub-size.png', 'changed', 91, { x: 0, y: 0, width: 13, height: 7 }],
    ['sub/New.PNG', 'new', null, null],
    ['sub/deep/changed.png', 'changed', 2, { x: 1, y: 3, width: 2, height: 1 }],
  ]);
  expect(run.output).toMatch(/a.cut\.png: This PNG is cut short/);
});

test.for([
  [0, '1 picture: 1 same.', { 'e/x.png': A, 'a/x.png': A }],
  [1, 'changed    x.png: 2 pixels differ', { 'e/x.png': A, 'a/x.png': B }],
  [1, '1 same, 1 new.', { 'e/x.png': A, 'a/x.png': A, 'a/y.png': A }],
  [1, '1 missing. Nothing was compared.', { 'e/x.png': A, 'a/log.txt': '' }],
  [2, 'neither folder holds', { 'e/Thumbs.db': 'x', 'a/.DS_Store': 'x' }],
  [2, 'Skipped, as only PNG', { 'e/x.bmp': 'BM', 'a/x.bmp': 'BM' }],
  [2, '--update would make it', { 'a/x.png': A }],
  [2, 'no such file or folder', { 'e/x.png': A }],
  [2, 'Give two pictures or two folders', { e: A, 'a/x.png': A }],
])('status %i: %s', async ([status, message, files]) => {
  expect(await diff(folderWith(files))).toEqual({ status, output: expect.stringContaining(message) });
});

test('--ignore and --crop apply to every pair', async () => {
  const path = folderWith({ 'e/x.png': A, 'a/x.png': B });
  expect((await diff(path, '--ignore', '1,3,2,1')).status).toBe(0);
  expect(rowsOf(await diff(path, '--json', '--crop', '2,2,5,5'))).toMatchObject([{ pixels: 1, box: { x: 0, y: 1 } }]);
});

test("--as reads an emulator's screenshots, is suggested, and refuses equal pictures that are no screens", async () => {
  const shot = (name) => readFileSync(new URL(`../../data/emulators/${name}`, import.meta.url));
  const path = folderWith({ 'e/x.png': shot('hatari-bare.png'), 'a/x.png': shot('hatari-default.png') });
  expect(await diff(path)).toEqual({ status: 1, output: expect.stringContaining('With --as st, they are the same') });
  for (const name of ['e/y.png', 'a/y.png', 'a/z.png']) writeFileSync(path(name), A);
  const run = await diff(path, '--as', 'st', '--json', '--update');
  expect(statusesOf(run)).toEqual({ 'x.png': 'same', 'y.png': 'unreadable', 'z.png': 'unreadable' });
  expect([run.status, existsSync(path('e/z.png'))]).toEqual([2, false]);
});

describe('names', () => {
  test('stray files are passed over, and names pair as on macOS and Windows', async () => {
    const strays = ['Thumbs.db', '._x.png', '.git/x.png', '__MACOSX/x.png'].map((name) => [`a/${name}`, 'junk']);
    const files = {
      'e/é 画.png': A,
      'a/e\u0301 画.png': A,
      'e/shot.png': A,
      'a/SHOT.PNG': B,
      'e/d.png/-.png': A,
      'a/d.png/-.png': A,
    };
    expect(statusesOf(await diff(folderWith({ ...files, ...Object.fromEntries(strays) }), '--json'))).toEqual({
      'é 画.png': 'same',
      'shot.png': 'changed',
      'd.png/-.png': 'same',
    });
  });

  test.runIf(isLinux)('any name stays text, and one that cannot be opened is reported', async () => {
    const name = '<b>&"\u001b[2J\u202e\n.png';
    const path = folderWith({ [`e/${name}`]: A, [`a/${name}`]: B });
    writeFileSync(Buffer.concat([Buffer.from(path('a/caf')), Buffer.of(0xe9), Buffer.from('.png')]), A);
    execFileSync('mkfifo', [path('a/pipe.png')]);
    const run = await diff(path, '--json', '--junit', path('j.xml'), '--report', path('r.html'));
    expect(statusesOf(run)).toEqual({ [name]: 'changed', 'caf\uFFFD.png': 'unreadable', 'pipe.png': 'unreadable' });
    expect(run.output).toContain('not UTF-8');
    expect((await diff(path)).output).toContain('<b>&"?[2J??.png');
    for (const file of ['j.xml', 'r.html']) expect(readFileSync(path(file), 'utf8')).not.toContain('<b>');
    // Node cannot remove that file by the name that it lists.
    execFileSync('rm', ['-r', path('a')]);
  });
});

describe('folders', () => {
  test('one inside the other is left out of it, and one given twice is refused', async () => {
    const path = folderWith({ 'e/x.png': A, 'e/run/x.png': A });
    for (const folders of [
      ['e', 'e/run'],
      ['e/run', 'e'],
    ])
      expect((await lowrez('diff', ...folders.map(path))).output).toContain('1 picture: 1 same.');
    expect(await lowrez('diff', path('e'), `${path('e')}/run/..`)).toEqual({
      status: 2,
      output: expect.stringContaining('same folder'),
    });
  });

  test.runIf(isLinux)('links are followed, but not round a loop', async () => {
    const path = folderWith({ 'e/sub/x.png': A, 'elsewhere/x.png': B, 'a/y.png': A });
    const links = { 'a/sub': '../elsewhere', 'a/loop': '.', 'e/y.png': 'sub/x.png', 'a/z.png': 'nowhere' };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, path(name));
    const run = await diff(path, '--json', '--update');
    expect(statusesOf(run)).toEqual({ 'sub/x.png': 'changed', 'y.png': 'same', 'z.png': 'unreadable' });
    expect(run.output).toContain('a link makes it one file with y.png');
    expect(readFileSync(path('e/y.png'))).toEqual(A);
  });

  test('reports may lie inside them, but may not replace a picture', async () => {
    const path = folderWith({ 'e/x.png': A, 'a/x.png': A });
    for (let run = 0; run < 2; run++)
      expect((await diff(path, '--report', path('a/r.html'), '--junit', path('e/j.xml'))).status).toBe(0);
    expect((await diff(path, '--report', path('e/x.png'))).status).toBe(2);
    expect(readFileSync(path('e/x.png'))).toEqual(A);
  });
});

describe('--update', () => {
  test('copies only sound pictures, and deletes nothing', async () => {
    const path = folderWith(MIXED);
    expect((await diff(path, '--update', '--prune')).status).toBe(2);
    const held = (name) => readFileSync(path(`e/${name}`));
    expect(['same.png', 'cut.png', 'missing.png'].map(held)).toEqual([A, A, A]);
    expect(['sub/deep/changed.png', 'sub/New.PNG', 'bad-reference.png'].map(held)).toEqual([B, B, B]);
    expect(existsSync(path('e/empty.png'))).toBe(false);
  });

  test('makes the expected folder, and with --prune follows a sound run but not an empty one', async () => {
    const path = folderWith({ 'a/x.png': A, 'a/y.png': A, 'next/x.png': B });
    expect([(await diff(path, '--update')).status, (await diff(path)).status]).toEqual([0, 0]);
    mkdirSync(path('none'));
    const update = async (folder, ...words) => [
      (await lowrez('diff', path('e'), path(folder), '--update', ...words)).status,
      readdirSync(path('e')),
    ];
    expect(await update('none', '--prune')).toEqual([2, ['x.png', 'y.png']]);
    expect(await update('next')).toEqual([1, ['x.png', 'y.png']]);
    expect(await update('next', '--prune')).toEqual([0, ['x.png']]);
  });
});

test('JUnit has a case for each name, and an error if there is none', async () => {
  const path = folderWith({ ...MIXED, 'one/a.txt': '', 'two/a.txt': '' });
  await diff(path, '--junit', path('j.xml'));
  expect(readFileSync(path('j.xml'), 'utf8')).toContain('<testsuites name="lowrez" tests="9" failures="4" errors="4"');
  await lowrez('diff', path('one'), path('two'), '--junit', path('j.xml'));
  expect(readFileSync(path('j.xml'), 'utf8')).toContain('tests="1" failures="0" errors="1"');
});
