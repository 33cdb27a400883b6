import { describe, expect, test } from 'vitest';
import { Disk } from '../../../emu/disk/disk.ts';
import type { ProgramStart } from '../../../src/collection/game.ts';
import { BUILT_IN } from '../../../src/games/built-in.ts';
import { rulesOf } from '../../../src/games/rulebook.ts';
import { totalsOf } from '../../../src/table/statistics.ts';
import { exportDisk, parseDiskExport } from '../../../src/table/storage/disk-export.ts';
import { InputError } from '../../../src/text/input-error.ts';
import { dataFile } from '../samples.ts';
import { sit } from './seat.ts';

const VERSION_1 = dataFile('formats/disk-1.json');
const VERSION_2 = dataFile('formats/disk-2.json');

function begun() {
  const player = sit({ game: 'solitree', deal: 1 });
  player.click('stock', 'stock');
  return player;
}

function imported(text: string) {
  const importer = sit();
  importer.open(text);
  importer.click('replace');
  return sit({}, { disk: importer.disk });
}

test.each([
  ['as it was saved', (text: string) => text],
  [
    'laid out by an editor',
    (text: string) => `\uFEFF${JSON.stringify(JSON.parse(text), null, 2)}\n`.replaceAll('\n', '\r\n'),
  ],
])('an export imports on another machine, %s', (_, resave) => {
  const exported = exportDisk(begun().disk);
  const player = sit({ game: 'xvn', deal: 5 });
  player.open(resave(exported));
  player.click('replace');
  expect(exportDisk(player.disk)).toBe(exported);
});

test('no change to one byte of an export gives other files', () => {
  const bytes = Buffer.from(VERSION_2.trim());
  const passed = [...bytes.keys()].flatMap((index) =>
    [1, 0x20].filter((bit) => {
      try {
        parseDiskExport(Uint8Array.from(bytes).fill(bytes[index] ^ bit, index, index + 1));
        return true;
      } catch (error) {
        if (error instanceof InputError) return false;
        throw error;
      }
    }),
  );
  expect([parseDiskExport(bytes).files.size, passed]).toEqual([6, []]);
});

describe('a faulty export changes nothing, and the message names the cause', () => {
  const withoutFirstFile = JSON.stringify({ ...JSON.parse(VERSION_2), files: JSON.parse(VERSION_2).files.slice(1) });
  test.each([
    ['cut short', VERSION_2.slice(0, -9), 'not a disk export, or it is damaged or cut short'],
    ['cut at the front', VERSION_2.slice(70), 'not a disk export'],
    ['empty', '', 'neither a disk export'],
    ['newer', VERSION_2.replace('"version":2', '"version":9'), 'newer version'],
    ['badly named inside', VERSION_2.replace('RESUME.INF', '../x'), 'damaged'],
    ['with a file missing', withoutFirstFile, 'damaged'],
    [
      'with a changed digit',
      VERSION_2.replace('Zoé\\",\\"score\\":28', 'Zoé\\",\\"score\\":29'),
      'SOLITREE.SCR is damaged',
    ],
    [
      'with a changed digit, posing as version 1',
      VERSION_2.replace('"version":2', '"version":1').replace(':80', ':90'),
      'SETTINGS.INF is damaged',
    ],
    ['of version 1, with broken text', VERSION_1.replace('score\\":28', 'score\\";28'), 'SOLITREE.SCR is damaged'],
    ['of version 1, with a broken save', VERSION_1.replace('stock undo', 'stock undi'), 'SOLITREE.SAV is damaged'],
  ])('%s', (_, text, message) => {
    const player = begun();
    const before = exportDisk(player.disk);
    player.open(text);
    expect([player.text, player.ids().includes('replace')]).toEqual([expect.stringContaining(message), false]);
    player.press('Enter');
    expect(exportDisk(player.disk)).toBe(before);
  });

  test.each(['', '\0\0\0\0', 'not found'])('%j, where a disk was asked for', (text) => {
    const player = begun();
    player.app.open(Buffer.from(text), 'disk');
    expect(player.text).toContain('not a disk export');
  });
});

test('the sound files of a damaged export of version 1 can still be had', () => {
  const player = sit();
  player.open(VERSION_1.replace('score\\":28', 'score\\";28'));
  player.click('import-rest', 'replace');
  expect(sit({}, { disk: player.disk }).table.log).toHaveLength(3);
});

test.each([
  [1, VERSION_1],
  [2, VERSION_2],
])('an export of version %i opens whole', (_, text) => {
  const player = imported(text);
  expect(player.app.record()).toBe('version: 1\ngame: solitree\ndeal: 2\nmoves: stock stock undo\n');
  const { volume } = player.app.system.settings;
  expect([player.machine.model.id, volume, player.text.includes('Practice')]).toEqual(['cga', 80, true]);
  expect(totalsOf(rulesOf('solitree'), player.file('SOLITREE.STA'), 'all')).toMatchObject({ won: 1, best: 28 });
  player.click('menu', 'scores');
  expect(player.text).toContain('1. Zoé, 28, 2026-01-01');
  expect(player.disk.names().filter((name) => /\.B\d/.test(name))).toEqual([]);
});

test('version 2 keeps its unnamed score and its seen deals', () => {
  const player = imported(VERSION_2);
  player.click('menu', 'scores', 'name');
  expect(player.text).toContain('Your score of 1 ');
  expect(sit({ game: 'solitree', deal: 3 }, { disk: player.disk }).text).toContain('Practice');
});

test('version 2 of the scores keeps its times and options, and a program keeps its files', () => {
  const { disk } = imported(dataFile('formats/disk-2-puzzles.json'));
  const player = sit({ game: 'hexmines', deal: 2, options: 'size=small density=low' }, { disk });
  player.click('menu', 'scores');
  expect(player.text).toContain('1. Zoé, 1:18, 2026-01-01');

  let kept;
  const start: ProgramStart = (machine) => ((kept = machine.disk.read('my best run')), { draw() {} });
  const collection = BUILT_IN.with([{ about: { id: 'added', name: 'Added' }, source: 'added.js', default: start }]);
  sit({ game: 'added' }, { disk, host: { collection } });
  expect(kept).toBe('12');
});

test('both halves of a game that forked in version 1 can be played on', () => {
  const disk = new Disk(new Map([['SOLITREE.SAV', dataFile('formats/forked-saves-1.json')]]));
  const player = sit({ game: 'solitree' }, { disk });
  player.click('stock', 'menu', 'saved-games', 'saved-2', 'stock');
  expect(player.file('SOLITREE.SAV').saves.map(({ record }: { record: string }) => record.split('moves: ')[1])).toEqual(
    ['3C stock stock\n', '3C 4C stock\n'],
  );
});
