import { existsSync, linkSync, lstatSync, readdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeOut } from '../../../emu/node/files.ts';
import { SCREEN } from '../../../emu/video/geometry.ts';
import { stPalette } from '../../../emu/video/palette.ts';
import { encodePicture, readPicture } from '../../../src/library/kit.ts';
import { usualUpdate } from '../../../emu/node/reference.ts';
import { encodePng } from '../../../emu/pictures/png.ts';
import { folderWith, lowrez, SQUARE } from './helpers.ts';

const REFERENCE = 'references/one/fresh.png';
const ACTUAL = 'failures/one/fresh.actual.png';
const PHOTO = encodePng({ width: 30, height: 7 }, new Uint8Array(210), [[1, 2, 3]]);
const tellsCaseApart = !existsSync(import.meta.filename.toUpperCase());

async function accepted() {
  const path = folderWith({ 'square.mjs': SQUARE, 'one.script': 'program ./square.mjs\nshot fresh' });
  await lowrez('test', path());
  return { path, picture: readFileSync(path(REFERENCE)) };
}

test("--prune deletes the kit's own pictures, and no others", async () => {
  const { path, picture } = await accepted();
  const stale = ['references/one/old.png', 'references/gone/a.png', 'emptied/references/gone/a.st.png'];
  const others = {
    'docs/references/figures/photo.png': PHOTO,
    'docs/references/figures/screen.png': picture,
    'references/figures/photo.st.png': PHOTO,
    'references/one/fresh copy.png': picture,
    'references/one/notes.png': 'text',
  };
  for (const name of stale) writeOut(path(name), picture);
  for (const [name, content] of Object.entries(others)) writeOut(path(name), content);
  expect((await lowrez('test', path(), '--prune')).output).toMatch(/Kept 5 pictures.*Deleted 3 unused/s);
  const kept = [REFERENCE, ...Object.keys(others)];
  expect([...stale, ...kept].filter((name) => existsSync(path(name)))).toEqual(kept);
});

test('--prune deletes references with rasters, and keeps the like from other programs', async () => {
  const { path } = await accepted();
  const pixels = new Uint8Array(64_000).map((_, at) => 15 - (at % 16));
  const rastered = (count: number) => {
    const rasters = Array.from({ length: 200 }, (_, line) =>
      stPalette(Array.from({ length: 16 }, (_entry, at) => parseInt(((16 * line + at) % count).toString(8), 16))),
    );
    return encodePicture({ pixels, palette: rasters[0], rasters }, 'png');
  };
  const greens = (count: number) => Array.from({ length: count }, (_, at) => [at >> 8, at & 255, 0] as const);
  const ramp = new Uint16Array(64_000).map((_, at) => at % 300);
  for (const count of [3, 40, 256, 512]) writeOut(path(`references/one/ours-${count}.st.png`), rastered(count));
  writeOut(path('references/one/vga.png'), encodePng(SCREEN, pixels, greens(256)));
  writeOut(path('references/one/photo.png'), encodePng(SCREEN, ramp, greens(300)));
  await lowrez('test', path(), '--prune');
  expect(readdirSync(path('references/one')).sort()).toEqual(['fresh.png', 'photo.png', 'vga.png']);
});

test.runIf(tellsCaseApart).for([
  [REFERENCE, 'references/one/Fresh.png'],
  [REFERENCE, 'references/one/fresh.PNG'],
  ['references/one', 'references/One'],
])('%s saved as %s is reported and kept, until --update renames it', async ([right, wrong]) => {
  const { path } = await accepted();
  renameSync(path(right), path(wrong));
  const { status, output } = await lowrez('test', path(), '--prune');
  expect([status, existsSync(path(right))]).toEqual([1, false]);
  expect(output).toContain(`The name of ${path(wrong)}`);
  expect((await lowrez('test', path(), '--update')).status).toBe(0);
  const files = readdirSync(path('references'), { recursive: true, encoding: 'utf8' });
  expect(files.filter((name) => name.includes('.'))).toEqual(['one/fresh.png']);
});

test.runIf(tellsCaseApart)('a twin in another letter case is unused', async () => {
  const { path, picture } = await accepted();
  writeOut(path('references/one/Fresh.png'), picture);
  await lowrez('test', path(), '--prune');
  expect(readdirSync(path('references/one'))).toEqual(['fresh.png']);
});

test.for([
  [1, 'The reference is 30×7, and the screen is 320×200.', PHOTO],
  [
    2,
    'Git LFS pointer, not the picture. Run "git lfs install" and "git lfs pull"',
    'version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n',
  ],
])('status %i and a picture to look at: %s', async ([status, message, content]) => {
  const { path } = await accepted();
  writeOut(path(REFERENCE), content);
  const result = await lowrez('test', path());
  expect(result).toEqual({ status, output: expect.stringContaining(message) });
  expect(result.output).toContain(path(ACTUAL));
  expect([readPicture(path(ACTUAL)).width, existsSync(path('failures/.gitignore'))]).toEqual([320, true]);
});

test.skipIf(process.platform === 'win32')('no escape code in a script or a name reaches the terminal', async () => {
  const path = folderWith({
    'square.mjs': SQUARE,
    'a\u001B[2J.script': 'program ./square.mjs\nshot a\nclick "\\u001b]0;x\\u0007"',
    'b.script': 'program ./\u001B[2J.mjs\nshot a',
    'c.script': 'record \u009B2J\nshot a',
  });
  const { output } = await lowrez('test', path(), '--report', path('\u001B[2J.html'));
  expect(output).toContain('There is no target "?]0;x?"');
  expect(output).not.toMatch(/[^\P{Cc}\n]/u);
});

test('a CI service is known by its own variable, unless CI says otherwise', () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('JENKINS_URL', 'set');
  const updates = [undefined, '', 'false', '0'].map((value) => vi.stubEnv('CI', value) && usualUpdate());
  expect(updates).toEqual(['none', 'none', 'new', 'new']);
});

test.skipIf(process.platform === 'win32')('a file is replaced in one step, and a link to it stays a link', () => {
  const path = folderWith({ file: 'old' });
  linkSync(path('file'), path('before'));
  for (const name of ['file', 'absent']) {
    symlinkSync(name, path(`to-${name}`));
    writeOut(path(`to-${name}`), 'new');
    expect([lstatSync(path(`to-${name}`)).isSymbolicLink(), readFileSync(path(name), 'utf8')]).toEqual([true, 'new']);
  }
  expect(readFileSync(path('before'), 'utf8')).toBe('old');
});
