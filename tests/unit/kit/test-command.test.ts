import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readPicture } from '../../../src/library/kit.ts';
import { escaped } from '../../../emu/node/markup.ts';
import { folderWith, lowrez, SQUARE } from './helpers.ts';

const script = (steps = 'shot start') => `program ./square.mjs\nmachines st cga\n${steps}\n`;

/** A folder whose references have been written. */
async function accepted(files = {}) {
  const path = folderWith({ 'square.mjs': SQUARE, 'one.script': script(), ...files });
  expect((await lowrez('test', path(), '--update')).status).toBe(0);
  return path;
}

test('a missing reference fails in CI, and is written and reported elsewhere', async () => {
  const path = folderWith({ 'square.mjs': SQUARE, 'one.script': script() });
  for (const how of ['CI', '--ci'])
    expect(await lowrez('test', path(), how)).toEqual({ status: 1, output: expect.stringContaining('2 missing') });
  expect(existsSync(path('references'))).toBe(false);
  expect(await lowrez('test', path())).toEqual({
    status: 0,
    output: expect.stringContaining(`written ${path('references/one/start.cga.png')}`),
  });
  expect(await lowrez('test', path(), 'CI')).toEqual({ status: 0, output: expect.stringContaining('2 matched') });
});

test('a failure gives the count, the box, the kind and three files, until --update accepts it', async () => {
  const path = await accepted();
  const reference = readFileSync(path('references/one/start.st.png'));
  writeFileSync(path('one.script'), script('key Right\nshot start'));
  const { status, output } = await lowrez('test', path());
  expect(status).toBe(1);
  expect(output).toContain(`${path('one.script')}:4: start on st`);
  expect(output).toContain('16 pixels differ, within 9×8 at (10, 20): the drawing changed.');
  for (const file of [
    'references/one/start.st.png',
    'failures/one/start.st.actual.png',
    'failures/one/start.st.diff.png',
  ]) {
    expect(output).toContain(path(file));
    expect(readPicture(path(file)).width).toBe(320);
  }
  expect(readFileSync(path('references/one/start.st.png'))).toEqual(reference);
  expect(existsSync(path('failures/report.html'))).toBe(true);

  expect(await lowrez('test', path(), '--update')).toEqual({ status: 0, output: expect.stringContaining('2 updated') });
  expect((await lowrez('test', path())).status).toBe(0);
  expect(new Set(readdirSync(path('failures'), { recursive: true }))).toEqual(new Set(['.gitignore', 'one']));
});

test('an ignored region hides only what is inside it', async () => {
  const path = await accepted();
  writeFileSync(path('one.script'), script('key Right\nshot start ignore 10,20,9,8'));
  expect((await lowrez('test', path())).status).toBe(0);
  writeFileSync(path('one.script'), script('key Right\nshot start ignore 10,20,9,7'));
  expect((await lowrez('test', path())).output).toContain('2 pixels differ');
});

test("unused references are listed, and --prune deletes those but not an unreadable script's", async () => {
  const path = await accepted({ 'deep/two.script': 'program ../square.mjs\nshot a\nshot b', 'art/logo.png': 'art' });
  writeFileSync(path('deep/two.script'), 'program ..\\square.mjs\nshot a');
  const unused = path('deep/references/two/b.png');
  expect(await lowrez('test', path())).toEqual({
    status: 0,
    output: expect.stringContaining(`1 unused reference (--prune deletes them):\n  ${unused}\n`),
  });
  writeFileSync(path('one.script'), 'nonsense');
  expect((await lowrez('test', path(), '--prune')).status).toBe(2);
  const kept = [unused, path('references/one/start.st.png'), path('deep/references/two/a.png'), path('art/logo.png')];
  expect(kept.map((file) => existsSync(file))).toEqual([false, true, true, true]);
});

test.for([
  [script('click circle\nshot a'), ':3: There is no target "circle" on the screen. The targets are: square (on st)'],
  [script('seed 9\nshot a'), ':4: Colour 9 does not exist: this screen has colours 0 to 3. (on cga)'],
  [script('settle'), ': It has no "shot" step'],
  [script('game xvn\nshot a'), ':3: "game" is not a setting of ./square.mjs.'],
  ['program ./none.js\nshot a', ':1: There is no module'],
  ['program ./empty.mjs\nshot a', ':1: The default export of'],
  ['program ./throws.mjs\nshot a', ':1: '],
  ['\nrecord none.txt\nshot a', ':2: '],
  ['record bad.txt\nshot a', ':1: bad.txt: Line 2: a deal is'],
])('bad input has status 2, and the other scripts still run: %j', async ([text, message]) => {
  const path = await accepted({ 'empty.mjs': '', 'throws.mjs': 'throw 1', 'bad.txt': 'game: xvn\ndeal: x' });
  writeFileSync(path('bad.script'), text);
  const { status, output } = await lowrez('test', path());
  expect(status).toBe(2);
  expect(output).toContain(path('bad.script') + message);
  expect(output).toContain(`ok    ${path('one.script')}`);
});

test('a folder with no script, or no folder, is bad input', async () => {
  const path = folderWith();
  expect(await lowrez('test', path())).toEqual({ status: 2, output: expect.stringContaining('end in .script') });
  expect(await lowrez('test', path('none'))).toEqual({ status: 2, output: expect.stringContaining('no such file') });
});

test('a damaged reference is named, and --update replaces it', async () => {
  const path = await accepted();
  const reference = path('references/one/start.st.png');
  writeFileSync(reference, readFileSync(reference).subarray(0, 90));
  expect(await lowrez('test', path('one.script'))).toEqual({
    status: 2,
    output: expect.stringContaining(`${reference}: This PNG is cut short.`),
  });
  await lowrez('test', path(), '--update');
  expect((await lowrez('test', path())).status).toBe(0);
});

test('the reports count every outcome, hold their pictures, and keep names as text', async () => {
  const name = "a&b's.script";
  const path = await accepted({ [name]: script() });
  writeFileSync(path(name), script('key a\nshot start\nclick <b>\u0001'));
  await lowrez('test', path(), '--junit', path('out/junit.xml'), '--report', path('out/report.html'));
  const [xml, html] = ['junit.xml', 'report.html'].map((file) => readFileSync(path(`out/${file}`), 'utf8'));
  expect(xml).toContain('<testsuites name="lowrez" tests="6" failures="2" errors="2"');
  expect(xml).toContain('<failure type="drawing" message="16 pixels differ');
  for (const report of [xml, html]) {
    expect(report).toContain('a&#38;b&#39;s.script');
    expect(report).toContain('&#60;b&#62;?');
    expect(report).not.toContain('<b>');
  }
  for (const file of ["references/a&b's/start.st.png", "failures/a&b's/start.cga.diff.png"])
    expect(html).toContain(readFileSync(path(file), 'base64'));
  expect(html).not.toMatch(/src=|href=|url\((?!data:)/);
  expect(escaped('"\u0001\uD800😀\n')).toBe('&#34;\uFFFD\uFFFD😀\n');
});
