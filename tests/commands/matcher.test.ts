// The matcher in a real vitest, since what it must follow is vitest's own flag and its idea of CI.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readPicture } from '../../src/library/kit.ts';
import { folderWith } from '../unit/kit/helpers.ts';

const ROOT = join(import.meta.dirname, '../..');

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
  const vitest = (env, ...flags: string[]) => {
    const words = [join(ROOT, 'node_modules/vitest/vitest.mjs'), 'run', '--globals', '--pool=threads', ...flags];
    const { PATH, SystemRoot } = process.env;
    const options = { cwd: path(), env: { PATH, SystemRoot, NO_COLOR: '1', ...env }, encoding: 'utf8' };
    const { status, stdout, stderr } = spawnSync(process.execPath, words, options);
    return [status, stdout + stderr];
  };
  expect(vitest({ DOT: '1', CI: 'true' })).toEqual([1, expect.stringContaining('There is no reference')]);
  expect(existsSync(path('__screens__/dot.test.js'))).toBe(false);
  expect(vitest({ DOT: '1' })).toEqual([0, expect.stringContaining('2 written')]);
  expect(vitest({ DOT: '2' })).toEqual([1, expect.stringContaining('2 pixels differ, within 2×1 at (1, 5)')]);
  expect(existsSync(path('__screens__/failures/dot.test.js/dot.cga.diff.png'))).toBe(true);
  expect(vitest({ DOT: '2' }, '--update')).toEqual([0, expect.stringContaining('1 updated')]);
  expect(readPicture(path('__screens__/dot.test.js/dot.cga.png')).indexed.pixels.indexOf(1)).toBe(5 * 320 + 2);
}, 300_000);
