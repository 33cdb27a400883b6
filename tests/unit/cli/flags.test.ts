import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { secondsFlag } from '../../../src/cli/flags.ts';
import { folderWith, lowrez } from '../kit/helpers.ts';

const FILES = {
  'good.txt': 'game: poker\ndeal: 1',
  'bad.txt': 'game: poker\ndeal: 1\nmoves: a1 a1',
  'empty.txt': '',
  'huge.txt': '#'.repeat(2 ** 20 + 1),
  'throws.script': 'program ./throws.mjs\nwait 1',
  'throws.mjs': 'export default () => ({ draw() { throw new Error("no ink"); } });',
  'folder.gif/file': '',
};

/** Runs the command with `@` for a folder that holds those files, and with `_` for a space inside a word. */
async function run(words: string) {
  const path = folderWith(FILES);
  const result = await lowrez(...words.split(' ').map((word) => word.replaceAll('_', ' ').replace('@', `${path()}/`)));
  return { ...result, path };
}

test.for([
  ['--game Monte_Carlo --deal ms617', 'montecarlo 617'],
  ['--game Quinzaine --deal #11,982', 'xvn 11982'],
  ['--game Soli-Tree --deal 999—1,000', 'solitree 999, solitree 1000'],
  ['--game pyramide --deal ms1..ms2', 'pyramid 1, pyramid 2'],
  ['--game poker --deal 1_to_2', 'poker 1, poker 2'],
])('deal %s', async ([words, games]) => {
  const { output } = await run(`deal ${words} --json`);
  const reports = output
    .trim()
    .split(/\n+/)
    .map((line) => JSON.parse(line));
  expect(reports.map(({ game, deal }) => `${game} ${deal}`).join(', ')).toBe(games);
});

test('seconds may have a decimal comma or their unit', () => {
  const read = secondsFlag('', () => true);
  expect(['1,5', '1.5s', '1.5 seconds', '1 000'].map(read)).toEqual([1.5, 1.5, 1.5, 1000]);
});

test.for([
  ['ST', 'pi1', 32_034, {}],
  ['st', 'neo', 32_128, {}],
  ['st', 'bin', 32_000, {}],
  ['pc', 'bin', 32_768, {}],
  ['CGA', 'bin', 16_384, { mode: 5, colourSelect: 0x10 }],
] as const)('a shot on %s as .%s has %i bytes', async ([machine, format, size, fields]) => {
  const { output, path } = await run(
    `shot --game xvn --deal 1 --machine ${machine} --language fr-FR --out @a.${format} --json`,
  );
  expect(JSON.parse(output)).toMatchObject({ machine: machine.toLowerCase(), ...fields });
  expect(readFileSync(path(`a.${format}`)).length).toBe(size);
});

test.for([
  ['deal', 'Name the games'],
  ['deal --game xvn', '--game needs --deal'],
  ['deal --game klondike --deal 1', 'The games are poker,'],
  ['deal --game xvn --deal 0', 'from 1 to 2147483647'],
  ['deal --game xvn --deal 1.000', 'may mean 1000 or 1.'],
  ['deal --game xvn --deal 9-3', 'as in 3-9'],
  ['deal --game \u001B[2J --deal 1', "'?[2J' is invalid"],
  ['replay @\u001B[2J\u009B\u202E', '?[2J??: there is no such file'],
  ['replay @', 'it is a folder'],
  ['replay - -', 'only once'],
  ['replay @empty.txt', 'The record is empty'],
  ['replay @good.txt @bad.txt', 'bad.txt: Line 3: move 2, "a1", is illegal.'],
  ['replay @huge.txt', '1 MB at most'],
  ['solve @good.txt --seconds soon', 'a number of seconds'],
  ['solve @good.txt --seconds 1,000', '"1,000" may mean 1000 or 1.'],
  ['find --game xvn --kind easy', 'winnable, fair'],
  ['find --game xvn --kind Fair --count 0', 'from 1 up'],
  ['shot --game xvn --deal 1-2 --out @x.png', 'one game, not 2'],
  ['shot @good.txt --out @x.jpg', 'must end in .png'],
  ['shot @good.txt --machine cga --out @x.pi1', 'holds an ST palette'],
  ['gif @good.txt --out @x.gif --pause 1x', 'from 0 to 3'],
  ['gif @throws.script --out @new/x.gif', 'throws.script: no ink'],
  // The program would throw if it were filmed or tested first.
  ['gif @throws.script --out @good.txt/x.gif', 'part of the path is not a folder'],
  ['gif @throws.script --out @folder.gif', 'it is a folder'],
  ['test @ --junit @new/', 'it is a folder'],
  ['test @ --report @good.txt/a/b.html', 'part of the path is not a folder'],
  ['test @ --junit @throws.script', 'would replace this script'],
  ['test @ --junit @a --report @./a', 'need a file each'],
  ['slove', 'Did you mean solve'],
])('%j exits with 2, names the cause first, and writes nothing', async ([words, cause]) => {
  const { status, output, path } = await run(words);
  expect([status, output]).toEqual([2, expect.stringMatching(/^error: /)]);
  expect(output).toContain(cause);
  expect(readdirSync(path())).toHaveLength(Object.keys(FILES).length);
});
