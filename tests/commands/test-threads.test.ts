// `lowrez test` on several threads, in the built command.
import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { expect, test } from 'vitest';
import { folderWith, SQUARE } from '../unit/kit/helpers.ts';
import { COMMAND } from './built.ts';

function run(folder: string, words: string, environment = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, 'test', '.', ...words.split(' ')], {
    cwd: folder,
    encoding: 'utf8',
    env: { ...process.env, ...environment },
  });
  return { status, stdout, stderr };
}

const SLOW = `export default (machine, { seed }) => {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, seed);
  console.log('Slept', seed);
  return { draw() {} };
};`;

test('threads change neither what is printed nor its order', () => {
  const files = {
    'square.mjs': SQUARE,
    'slow.mjs': SLOW,
    'bomb.mjs':
      "export const about = { id: 'bomb', name: 'Bomb' };\nexport default () => { throw new Error('Bang'); };",
    'a.script': 'program ./slow.mjs\nseed 400\nshot late',
    'b.script': 'program ./slow.mjs\nshot early',
    'c.script': 'program ./square.mjs\nmachines all\nshot one\nexpect target round',
    'd.script': 'nonsense',
    'e.script': 'game bomb\nshot never',
  };
  const [alone, together] = ['1', '2'].map((jobs) => {
    const path = folderWith(files);
    const result = run(path(), `--update --add bomb.mjs --jobs ${jobs}`);
    return { ...result, stderr: result.stderr.replaceAll(path(), '') };
  });
  expect(together).toEqual(alone);
  expect(alone).toEqual({
    status: 2,
    stdout: expect.stringMatching(/^Slept 400\nok +a.script.*^Slept 1\nok +b.script.*^FAIL +c.script/ms),
    stderr: expect.stringMatching(/d.script:1.*Bang.*bomb.mjs:2/s),
  });
});

test.skipIf(availableParallelism() < 2)('scripts run on other threads without being asked to', () => {
  const program = `import { threadId } from 'node:worker_threads';
    export default () => (console.log('thread', threadId), { draw() {} });`;
  const script = 'program ./where.mjs\nexpect no target none';
  const path = folderWith({ 'where.mjs': program, 'a.script': script, 'b.script': script });
  expect(new Set(run(path(), '--ci').stdout.match(/thread [1-9]\d*/g)).size).toBe(2);
});

test('a program in TypeScript still loads through tsx', () => {
  const script = 'program ./typed.mts\nexpect no target none';
  const typed = 'export default (): object => ({ draw() {} });';
  const path = folderWith({ 'typed.mts': typed, 'a.script': script, 'b.script': script });
  const loader = new URL('../../node_modules/tsx/dist/loader.mjs', import.meta.url);
  expect(run(path(), '--ci', { NODE_OPTIONS: `--import ${loader.href}` }).stdout).toContain('2 expectations met.');
});
