// Batches on several threads, in the built command and from the source.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../unit/kit/helpers.ts';
import { COMMAND } from './built.ts';

const SOURCE = ['--import', 'tsx', fileURLToPath(new URL('../../src/cli/lowrez.ts', import.meta.url))];

// Its solver sleeps, so that the pool starts at little cost. A hint names the thread that gave it.
const NAP = `import { threadId } from 'node:worker_threads';
console.log('Loaded');
const nap = (milliseconds) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
const rules = {
  id: 'nap',
  setUp: (deal) => ({ deal, steps: 0 }),
  legalMoves: () => ['step'],
  play: ({ deal, steps }) => ({ deal, steps: steps + 1 }),
  isWon: ({ steps }) => steps === 2,
  score: ({ deal, steps }) => deal * steps,
};
export const about = { id: 'nap', name: 'Nap' };
export const game = { rules, createView: () => ({}) };
export const engine = {
  rules,
  solve({ deal, steps }) {
    nap({ 1: 200, 5000: 100, 5001: 100, 9001: 200, 9003: 400, 9004: 1e6, 9005: 1e6 }[deal] ?? 0);
    if (deal === 7000) throw new Error('Overslept');
    return deal % 3 ? { verdict: 'unwinnable', moves: [] } : { verdict: 'winnable', moves: Array(2 - steps).fill('step') };
  },
  advise: ({ deal }) => (nap(deal < 10 ? 200 : 0), { move: 'step', reason: { en: 'thread ' + threadId } }),
};`;

const FILES = {
  'nap.mjs': NAP,
  'a.txt': 'game: nap\ndeal: 1',
  'b.txt': 'game: nap\ndeal: 3\nmoves: step undo step',
  'c.txt': 'game: hexmines\ndeal: 4\noptions: size=small',
};

function commandFor(words: string, command = [COMMAND]) {
  const path = folderWith(FILES);
  return [...command, ...`${words} --add nap.mjs`.split(' ').map((word) => (word in FILES ? path(word) : word))];
}

function run(command: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8', maxBuffer: 2 ** 26 });
  return { status, stdout: stdout.replace(/, in [\d.]+ s\n$/, ''), stderr };
}

const threadsOf = (words: string, command?) => new Set(run(commandFor(words, command)).stdout.match(/thread \d+/g));

describe.skipIf(availableParallelism() < 2)('with two cores', () => {
  test.for([
    ['solve --game nap --deal 1-6000', 0, '6000 games, 4000 unwinnable (66.7%), 2000 winnable (33.3%)'],
    ['solve a.txt b.txt c.txt a.txt --json', 0, '"deal":3,"verdict":"winnable","moves":["step"],"score":6}'],
    ['find --game nap --kind winnable --count 2333', 0, 'nap 6999: winnable\n2333 winnable among 6999 deals'],
    [
      'solve --game nap --deal 1-8000',
      2,
      /nap 6999: [^:]*error: .*nap.mjs failed: Overslept\n +at .*nap.mjs:\d+:\d+\)\n$/,
    ],
  ] as const)('%s says what one thread says', ([words, status, expected]) => {
    const command = commandFor(words);
    const shared = run(command);
    expect(shared).toEqual(run([...command, '--jobs', '1']));
    expect(shared.status).toBe(status);
    expect(shared.stdout + shared.stderr).toMatch(expected);
  });

  test('only a slow batch leaves the main thread', () => {
    expect(threadsOf('hint --game nap --deal 1-6 --jobs 2')).toEqual(new Set(['thread 1', 'thread 2']));
    for (const games of ['1', '1-2 --jobs 1', '10-50'])
      expect(threadsOf(`hint --game nap --deal ${games}`)).toEqual(new Set(['thread 0']));
  });

  test('threads start from the source too', () => {
    const threads = threadsOf('hint --game nap --deal 1-2', SOURCE);
    expect([threads.size > 0, threads.has('thread 0')]).toEqual([true, false]);
  });

  test.for([
    ['a closed pipe', (child) => child.stdout.destroy(), [0, null]],
    [
      'Ctrl+C',
      (child) => child.stdout.on('data', (text) => String(text).includes('9001') && child.kill('SIGINT')),
      [null, 'SIGINT'],
    ],
  ] as const)('%s ends threads that are in mid-search', async ([, interrupt, ending]) => {
    const child = spawn(process.execPath, commandFor('solve --game nap --deal 9001-2000000000'));
    const exit = once(child, 'exit');
    interrupt(child);
    expect(await exit).toEqual(ending);
  });
});

test.for(['0', '1.5', 'all'])('--jobs "%s" is refused', (jobs) => {
  const { status, stdout, stderr } = run([COMMAND, 'solve', '--game', 'xvn', '--deal', '1', '--jobs', jobs]);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(/--jobs.*whole number from 1 up/)]);
});
