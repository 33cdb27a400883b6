// The built command among pipes, full disks and signals.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { folderWith, SQUARE } from '../unit/kit/helpers.ts';
import { COMMAND } from './built.ts';

// Each script loads a module of its own, which gives Node a turn to deliver errors and signals.
const FILES = {
  'a.mjs': SQUARE,
  'b.mjs': SQUARE,
  'a.script': 'program ./a.mjs\nshot a',
  'b.script': 'program ./b.mjs\nshot a',
  'game.txt': 'game: xvn\ndeal: 1',
};

/** Runs a line of bash in a new folder. A pipeline has the status of whichever part failed. */
function shell(line: string, path = folderWith(FILES)) {
  const env = { PATH: process.env.PATH, NODE: process.execPath, COMMAND };
  const script = `lowrez() { "$NODE" "$COMMAND" "$@"; }; ${line}`;
  return {
    ...spawnSync('bash', ['--norc', '-o', 'pipefail', '-c', script], { cwd: path(), env, encoding: 'utf8' }),
    path,
  };
}

describe.skipIf(process.platform === 'win32')('in a shell', () => {
  test('standard input is waited for', () => {
    // More than a pipe holds, so the pause starts only once the command is reading.
    const { status, stdout } = shell('(printf "%200000s"; sleep 0.3; cat game.txt) | lowrez replay -');
    expect([status, stdout]).toEqual([0, expect.stringContaining('xvn 1: playing')]);
  });

  test('an endless device is refused', () => {
    expect(shell('lowrez replay /dev/zero')).toMatchObject({ status: 2, stderr: expect.stringContaining('1 MB') });
  });

  test('a closed pipe ends a long range quietly', () => {
    expect(shell('lowrez deal --game xvn --deal 1-2147483647 | head -1')).toMatchObject({
      status: 0,
      stdout: 'xvn 1\n',
      stderr: '',
    });
  });

  test('a closed pipe changes neither the status of a test nor its files', () => {
    const { status, path } = shell('lowrez test . --ci --junit junit.xml 2>&1 | true');
    expect([status, readFileSync(path('junit.xml'), 'utf8')]).toEqual([1, expect.stringContaining('failures="2"')]);
    const different = 'lowrez shot game.txt --out b.png && lowrez diff b.png failures/a/a.actual.png | true';
    expect(shell(different, path)).toMatchObject({ status: 1, stderr: '' });
  });

  test.skipIf(!existsSync('/dev/full')).for([
    ['deal --game xvn --deal 1-2147483647 > /dev/full', 'error: standard output: the disk is full.\n'],
    ['test . > /dev/full', 'error: standard output: the disk is full.\n'],
    ['--help > /dev/full', 'error: standard output: the disk is full.\n'],
    ['replay absent.txt 2> /dev/full', ''],
  ])('%s has status 2', ([words, stderr]) => {
    expect(shell(`lowrez ${words}`)).toMatchObject({ status: 2, stderr });
  });

  test('a reference stays whole when the disk takes only part of the new one', () => {
    const path = folderWith({ 'a.script': 'game xvn\ndeal 1\nsettle\nshot a', 'references/a/a.png': 'old' });
    const { status, stderr } = shell('ulimit -f 1; lowrez test . --update', path);
    expect([status, stderr]).toEqual([2, expect.stringContaining('a.png: the file would be larger')]);
    expect([readdirSync(path('references/a')), readFileSync(path('references/a/a.png'), 'utf8')]).toEqual([
      ['a.png'],
      'old',
    ]);
  });

  test('Ctrl+C during a write ends the command, and leaves a whole file', () => {
    const path = folderWith(FILES);
    const interrupter = `const fs = require('node:fs'), { fsyncSync } = fs;
      fs.fsyncSync = (file) => { process.kill(process.pid, 'SIGINT'); fsyncSync(file); };`;
    writeFileSync(path('interrupter.cjs'), interrupter);
    const words = ['--require', './interrupter.cjs', COMMAND, 'test', '.', '--update'];
    expect(spawnSync(process.execPath, words, { cwd: path() }).signal).toBe('SIGINT');
    expect(new Set(readdirSync(path('references'), { recursive: true }))).toEqual(new Set(['a', 'a/a.png']));
  });

  test('a named pipe and redirected output are written to, not replaced', () => {
    const { status, path } = shell(
      'mkfifo pipe; cat pipe > got & echo before > log; ln -s log link; lowrez test . --report pipe --junit link >> log && wait',
    );
    expect([status, lstatSync(path('pipe')).isFIFO(), lstatSync(path('link')).isSymbolicLink()]).toEqual([
      0,
      true,
      true,
    ]);
    expect(readFileSync(path('got'), 'utf8')).toContain('</html>');
    expect(readFileSync(path('log'), 'utf8')).toMatch(/^before\nok .*<\/testsuites>\nReport: pipe\n$/s);
  });
});
