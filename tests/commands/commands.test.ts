// These run the built command, as a user would.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { afterAll, describe, expect, test } from 'vitest';
import { GAME_IDS, readRecord, rulesOf } from '../../src/games/rulebook.ts';
import { startHeadless } from '../built-in.ts';
import { Table } from '../../src/cards/table.ts';
import { dataFile, sampleRecord } from '../unit/samples.ts';
import { COMMAND } from './built.ts';

const folder = mkdtempSync(join(tmpdir(), 'lowrez-'));
afterAll(() => rmSync(folder, { recursive: true }));

const lowrez = (words: string, input?: string) =>
  spawnSync(process.execPath, [COMMAND, ...words.split(' ')], { cwd: folder, input, encoding: 'utf8' });

function json(words: string, input?: string) {
  const { status, stdout, stderr } = lowrez(`${words} --json`, input);
  expect([status, stderr]).toEqual([0, '']);
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

function saved(name: string, content: string | Buffer = sampleRecord(name)) {
  writeFileSync(join(folder, `${name}.txt`), content);
  return `${name}.txt`;
}

test('deal prints the whole deal for each number of a range, or the layout for people', () => {
  const deals = json('deal --game xvn --deal 1-3');
  expect(deals.map(({ game, deal }) => `${game} ${deal}`)).toEqual(['xvn 1', 'xvn 2', 'xvn 3']);
  expect(dataFile('deals.tsv')).toContain(`1\t2\t${deals[0].cards.join(' ')}\n`);
  expect(lowrez('deal --game pyramid --deal 1').stdout).toContain('AS  AH  3C  4C  5C  TS  QH');
});

test('replay gives status, score and legal moves for each file in order', () => {
  const notepad = saved('notepad', Buffer.from('\uFEFFgame: Pyramid\r\ndeal: 1\r\nmoves: A♠-Q♥', 'utf16le'));
  expect(json(`replay ${saved('xvn-blocked')} ${notepad} -`, sampleRecord('montecarlo-won'))).toEqual([
    { game: 'xvn', deal: 2, status: 'lost', score: 7, legal: [] },
    { game: 'pyramid', deal: 1, status: 'playing', score: 2, legal: ['3C-TS', 'stock'] },
    { game: 'montecarlo', deal: 1, status: 'won', score: 52, legal: [] },
  ]);
});

test('solve gives only the new moves, and they win', () => {
  const record = 'game: pyramid\ndeal: 1\nmoves: AS-QH';
  const [solved, lost, won] = json(`solve ${saved('begun', record)} ${saved('xvn-blocked')} ${saved('solitree-won')}`);
  expect([solved.verdict, solved.score, readRecord(`${record} ${solved.moves.join(' ')}`).status]).toEqual([
    'winnable',
    52,
    'won',
  ]);
  expect([lost, won]).toMatchObject([
    { verdict: 'unwinnable', moves: [] },
    { verdict: 'winnable', moves: [], score: 28 },
  ]);
});

test('hint and auto play every game legally', () => {
  const files = GAME_IDS.map((game) => saved(game, `game: ${game}\ndeal: 1`)).join(' ');
  const [hints, played] = [json(`hint ${files}`), json(`auto ${files}`)];
  GAME_IDS.forEach((game, index) => {
    const { move, reason } = hints[index];
    expect([new Table(rulesOf(game), 1).play(move), reason.length > 10]).toEqual([undefined, true]);
    const { moves, status, score } = played[index];
    expect(new Table(rulesOf(game), 1, moves)).toMatchObject({ status, score });
  });
});

test('find lists the next deals that the solver or the player wins', () => {
  const winnable = dataFile('verdicts.tsv')
    .match(/(?<=^solitree\t)\d+(?=\twinnable)/gm)!
    .map(Number)
    .filter((deal) => deal >= 10);
  expect(json('find --game solitree --kind winnable --from 10 --count 4').map(({ deal }) => deal)).toEqual(
    winnable.slice(0, 4),
  );
  const won = json('auto --game poker --deal 1-200').filter(({ status }) => status === 'won');
  expect(json(`find --game poker --kind fair --count ${won.length}`)).toEqual(
    won.map(({ game, deal }) => ({ game, deal })),
  );
});

test('a range ends with a summary for people', () => {
  expect(lowrez('solve --game auldlangsyne --deal 245-246').stdout).toMatch(
    /2 games, 1 unwinnable \(50\.0%\), 1 winnable/,
  );
});

describe('shot', () => {
  test("writes an indexed PNG of what the page's machine shows", () => {
    expect(json('shot --game pyramid --deal 617 --out new/folder/a.png')).toMatchObject([
      { machine: 'pc', palette: [...Array(16).keys()] },
    ]);
    const png = decode(readFileSync(join(folder, 'new/folder/a.png')));
    const { machine } = startHeadless({ game: 'pyramid', deal: 617 });
    machine.settle();
    const { pixels, palette } = machine.frame();
    const indices = png.depth === 8 ? [...png.data] : [...png.data].flatMap((byte) => [byte >> 4, byte & 15]);
    expect([png.width, png.height, png.palette]).toEqual([320, 200, palette.colours]);
    expect(Uint8Array.from(indices)).toEqual(pixels);
  });
});

test('bad input has status 2, and a message on standard error alone', () => {
  expect(lowrez('replay absent.txt')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: 'error: absent.txt: there is no such file or folder.\n',
  });
});

test('--help lists every command, and each has its own', () => {
  const { status, stdout } = lowrez('--help');
  expect(status).toBe(0);
  for (const command of ['play', 'deal', 'replay', 'solve', 'hint', 'auto', 'find', 'shot', 'diff', 'test'])
    expect(stdout).toMatch(new RegExp(`^  ${command} `, 'm'));
  expect(lowrez('solve --help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--seconds') });
});
