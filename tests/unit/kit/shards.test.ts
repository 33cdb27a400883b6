import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith, lowrez, SQUARE } from './helpers.ts';

const NAMES = ['a', 'b', 'c', 'gone', 'sub/a'];

async function accepted() {
  const scripts = NAMES.map((name) => [
    `${name}.script`,
    `program ${name.includes('/') ? '..' : '.'}/square.mjs\nshot kept\nshot stale`,
  ]);
  const path = folderWith({ 'square.mjs': SQUARE, ...Object.fromEntries(scripts) });
  await lowrez('test', path(), '--update');
  rmSync(path('gone.script'));
  return path;
}

test('each script is in exactly one shard, and an empty shard passes with an empty JUnit file', async () => {
  const path = await accepted();
  for (const count of [1, 3, 5]) {
    const ran = [];
    for (let index = 1; index <= count; index++) {
      const { status, output } = await lowrez('test', path(), '--shard', `${index}/${count}`, '--junit', path('j.xml'));
      expect(status).toBe(0);
      const suites = [...readFileSync(path('j.xml'), 'utf8').matchAll(/<testsuite name="([^"]+)"/g)];
      ran.push(...suites.map(([, name]) => name));
      expect(suites.length).toBeLessThanOrEqual(Math.ceil(4 / count));
      expect(output.includes('none in this one')).toBe(index === 5);
    }
    expect(ran.sort()).toEqual(['a', 'b', 'c', 'sub/a'].map((name) => path(`${name}.script`)));
  }
});

test("the shards together prune what one run would, and none touches another's references", async () => {
  const path = await accepted();
  writeFileSync(path('b.script'), 'program ./square.mjs\nshot kept');
  writeFileSync(path('c.script'), 'nonsense');
  const whole = folderWith();
  cpSync(path(), whole(), { recursive: true });
  await lowrez('test', whole(), '--prune');

  const left = (folder: string) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.png'));
  const before = left(path());
  await lowrez('test', path(), '--shard', '2/3', '--prune');
  expect(left(path())).toEqual(before.filter((name) => !/b.stale/.test(name)));
  for (const shard of ['1/3', '3/3']) await lowrez('test', path(), '--shard', shard, '--prune');
  expect(left(path()).sort()).toEqual(left(whole()).sort());
  expect(left(path())).toHaveLength(before.length - 3);
});

test("a shard that passes leaves another's report", async () => {
  const path = await accepted();
  writeFileSync(path('a.script'), 'program ./square.mjs\nkey a\nshot kept');
  expect((await lowrez('test', path(), '--shard', '1/2')).status).toBe(1);
  expect((await lowrez('test', path(), '--shard', '2/2')).status).toBe(0);
  expect(existsSync(path('failures/report-1-of-2.html'))).toBe(true);
});

test.each(['0/4', '5/4', '1/0', '2', '1.5/4', 'a/b'])('--shard %s is refused', async (shard) => {
  expect(await lowrez('test', '.', '--shard', shard)).toEqual({ status: 2, output: expect.stringContaining('1/4') });
});
