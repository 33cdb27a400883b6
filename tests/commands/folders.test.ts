// The built lowrez diff, which is a bundle of its own and may use threads.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith } from '../unit/kit/helpers.ts';
import { writePng } from '../unit/pictures/png-writer.ts';
import { COMMAND } from './built.ts';

test('threads change neither the results nor their order, and the reports and the update load', () => {
  const path = folderWith();
  const picture = (at, level) =>
    writePng({ width: 640, height: 400, level, pixel: (x, y) => [x === at && y === 9 ? 1 : 0, 0, 0] });
  const [expected, ...actuals] = [picture(0, 9), picture(0, 1), picture(5, 1), Buffer.from('text')];
  for (const side of ['e', 'a']) mkdirSync(path(side));
  for (let place = 0; place < 150; place++) {
    writeFileSync(path(`e/${place}.png`), expected);
    writeFileSync(path(`a/${place}.png`), actuals[place % 3]);
  }
  const diff = (...flags: string[]) => {
    const { status, stdout } = spawnSync(process.execPath, [COMMAND, 'diff', 'e', 'a', ...flags], {
      cwd: path(),
      encoding: 'utf8',
    });
    return { status, stdout };
  };
  const { stdout } = diff('--json');
  expect([stdout.split('\n').length, stdout]).toEqual([151, diff('--json', '--jobs', '1').stdout]);
  expect(diff('--update', '--junit', 'j.xml')).toEqual({
    status: 2,
    stdout: expect.stringContaining('50 same, 50 unreadable, 50 updated'),
  });
  expect(readFileSync(path('j.xml'), 'utf8')).toContain('tests="150" failures="0" errors="50"');
});
