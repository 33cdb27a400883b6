// The matchers in real test runners, since what they must follow is each runner's own flags, tasks and workers.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readPicture } from '../../src/library/kit.ts';
import { folderWith } from '../unit/kit/helpers.ts';
import { writePng } from '../unit/pictures/png-writer.ts';

const ROOT = join(import.meta.dirname, '../..');

const VITEST = [join(ROOT, 'node_modules/vitest/vitest.mjs'), 'run', '--globals', '--pool=threads'];

function runIn(cwd: string, env, ...words: string[]) {
  const { PATH, SystemRoot } = process.env;
  const options = { cwd, env: { PATH, SystemRoot, NO_COLOR: '1', ...env }, encoding: 'utf8' };
  const { status, stdout, stderr } = spawnSync(process.execPath, words, options);
  return [status, stdout + stderr];
}

const SPEC = `
import { Machine } from ${JSON.stringify(join(ROOT, 'emu/machine.ts'))};
import ${JSON.stringify(join(ROOT, 'emu/node/vitest.ts'))};

const machine = new Machine({ model: 'cga' });
machine.run(() => ({ draw: (screen) => screen.plot(Number(process.env.DOT), 5, 1) }));

test('dot', async () => {
  await expect(machine).toMatchScreen('dot');
  await expect(machine.frame()).toMatchScreen('frame', { ignore: [{ x: 0, y: 5, width: 9, height: 1 }] });
});
test('a name that is taken', () => expect(expect(machine).toMatchScreen('DOT')).rejects.toThrow('Another test'));
`;

test("it follows vitest's snapshots: written at first but not in CI, and updated by the flag", () => {
  const path = folderWith({ 'dot.test.js': SPEC });
  const vitest = (env, ...flags: string[]) => runIn(path(), env, ...VITEST, ...flags);
  expect(vitest({ DOT: '1', CI: 'true' })).toEqual([1, expect.stringContaining('There is no reference')]);
  expect(existsSync(path('__screens__/dot.test.js'))).toBe(false);
  expect(vitest({ DOT: '1' })).toEqual([0, expect.stringContaining('2 written')]);
  expect(vitest({ DOT: '2' })).toEqual([1, expect.stringContaining('2 pixels differ, within 2×1 at (1, 5)')]);
  expect(existsSync(path('__screens__/failures/dot.test.js/dot.cga.diff.png'))).toBe(true);
  expect(vitest({ DOT: '2' }, '--update')).toEqual([0, expect.stringContaining('1 updated')]);
  expect(readPicture(path('__screens__/dot.test.js/dot.cga.png')).indexed.pixels.indexOf(1)).toBe(5 * 320 + 2);
}, 300_000);

const dot = (at: number) => writePng({ width: 12, height: 7, pixel: (x) => [x === at ? 255 : 0, x, 9] });
const PICTURES = { 'a.png': dot(1), 'b.png': dot(2) };
const READ_PICTURES = `import { readFileSync } from 'node:fs';
const [a, b] = ['a.png', 'b.png'].map((name) => readFileSync(name));`;

const CARELESS = `${READ_PICTURES}
import ${JSON.stringify(join(ROOT, 'emu/node/vitest.ts'))};
const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

test('passed: not awaited, and the same', () => void expect(a).toMatchScreen('same'));
test('passed: a screen comes back', async () => {
  await expect(a).toMatchScreen('back');
  await expect(a).toMatchScreen('back');
});
test('passed: a failure is caught', () => expect(b).toMatchScreen('caught').catch(() => {}));
test('failed: not awaited', () => void expect(b).toMatchScreen('forgotten'));
test('failed: not awaited, and misused', () => void expect(Promise.resolve(a)).toMatchScreen('promise'));
test('failed: soft', () => void expect.soft(b).toMatchScreen('soft'));
test('failed: one name for two screens', async () => {
  await expect(a).toMatchScreen('twice');
  await expect(b).toMatchScreen('twice');
});
describe.concurrent('at once', () => {
  test('passed: early', () => pause(10).then(() => expect(a).toMatchScreen('early')));
  test('failed: not awaited, among others', () => pause(20).then(() => void expect(b).toMatchScreen('among')));
  test('passed: late', () => pause(60).then(() => expect(a).toMatchScreen('late')));
  test('failed: a name that another has', () => pause(80).then(() => expect(b).toMatchScreen('early')));
  test('passed: last to start, first to end', ({ expect }) => expect(a).toMatchScreen('last'));
});
`;

test('in vitest, a forgotten await or a name used twice fails its own test, among concurrent ones too', () => {
  const references = ['caught', 'forgotten', 'soft', 'among'].map((name) => [
    `__screens__/a.test.js/${name}.png`,
    dot(1),
  ]);
  const path = folderWith({ ...PICTURES, ...Object.fromEntries(references), 'a.test.js': CARELESS });
  const [, output] = runIn(path(), {}, ...VITEST, '--reporter=default', '--reporter=json', '--outputFile=out.json');
  const results = JSON.parse(readFileSync(path('out.json'), 'utf8')).testResults[0].assertionResults;
  expect(results.map(({ status }) => status)).toEqual(results.map(({ title }) => title.slice(0, 6)));
  expect([results.length, output.match(/is used twice|already has a screen/g).length >= 2]).toEqual([12, true]);
  expect(output).not.toContain('Unhandled');
});

const PLAYWRIGHT_SPEC = `${READ_PICTURES}
import { test } from '@playwright/test';
import { expect } from ${JSON.stringify(join(ROOT, 'dist/lib/playwright.js'))};

test.describe.configure({ mode: 'parallel' });
test('dot', () => expect(process.env.CHANGED ? b : a).toMatchScreen('dot'));
for (const title of ['one', 'two']) test(title, () => expect(a).toMatchScreen('shared'));
`;

test("in Playwright, it follows the runner's flag, and finds a name that two workers use", () => {
  const path = folderWith({ ...PICTURES, 'a.spec.mjs': PLAYWRIGHT_SPEC });
  symlinkSync(join(ROOT, 'node_modules'), path('node_modules'), 'junction');
  const playwright = (env, ...flags: string[]) =>
    runIn(path(), env, join(ROOT, 'node_modules/@playwright/test/cli.js'), 'test', '--workers=2', ...flags);
  expect(playwright({})).toEqual([
    1,
    expect.stringMatching(/already has a screen called "shared".*1 failed.*2 passed/s),
  ]);
  expect(readdirSync(path('__screens__/a.spec.mjs'))).toEqual(['dot.png', 'shared.png']);
  expect(playwright({ CHANGED: '1' }, '-g', 'dot')).toEqual([1, expect.stringContaining('14 pixels differ')]);
  expect(playwright({ CHANGED: '1' }, '-g', 'dot', '--update-snapshots')[0]).toBe(0);
  expect(readFileSync(path('__screens__/a.spec.mjs/dot.png'))).toEqual(dot(2));
});
