import { describe, expect, test } from 'vitest';
import { Disk } from '../../../emu/disk/disk.ts';
import { rulesOf } from '../../../src/games/rulebook.ts';
import { totalsOf, type Scope } from '../../../src/table/statistics.ts';
import { exportDisk } from '../../../src/table/storage/disk-export.ts';
import { sampleRecord } from '../samples.ts';
import { movesOf, sit, sitAndPlay, sitAndWin, winnableDeals } from './seat.ts';
import { sharedStore } from './tabs.ts';

const totals = (player: ReturnType<typeof sit>, scope: Scope = 'all') =>
  totalsOf(rulesOf('solitree'), player.file('SOLITREE.STA'), scope);

function begun(disk = new Disk(), deal = 1) {
  const player = sit({ game: 'solitree', deal }, { disk });
  player.click('stock', 'stock');
  return player;
}

describe('saves', () => {
  test('the bare address resumes the last game, with its undo and redo, and restart gives the same cards', () => {
    const first = begun();
    first.press('u', 'Enter');
    const player = sit({}, { disk: first.disk });
    expect([player.scene, player.app.record()]).toEqual(['game', first.app.record()]);
    player.press('y', 'u', 'u');
    expect(player.table.line).toEqual([]);
    player.press('r');
    expect(player.table.cards).toEqual(first.table.cards);
  });

  test('a link to the same deal resumes it', () => {
    expect(sit({ game: 'solitree', deal: 1 }, { disk: begun().disk }).table.log).toHaveLength(2);
  });

  test.each([
    ['a deal', { game: 'solitree', deal: 2 }],
    ['a whole game', { record: 'game: solitree\ndeal: 1\nmoves: 3C' }],
  ])('a link to %s keeps the game in progress, and says so', (_, launch) => {
    const player = sit(launch, { disk: begun().disk });
    expect(player.message).toContain('kept under Saved games');
    player.click('menu', 'saved-games', 'saved-1');
    expect([player.table.deal, player.table.log]).toEqual([1, ['stock', 'stock']]);
  });

  test('a win whose name was not yet typed comes back', () => {
    expect(sit({}, { disk: sitAndPlay('solitree-won').disk }).scene).toBe('name-entry');
  });

  test('a bad record changes nothing', () => {
    const player = begun();
    const before = exportDisk(player.disk);
    player.open('game: solitree\ndeal: 1\nmoves: KS');
    expect([player.text, exportDisk(player.disk)]).toEqual([expect.stringContaining('Line 3: move 1'), before]);
  });
});

describe('statistics', () => {
  test('a game counts once, through undo, restart and reload', () => {
    const player = begun();
    player.press('u', 'Enter', 'r', 'Enter', 's');
    const again = sit({}, { disk: player.disk });
    again.press('r', 'Enter');
    again.play(...movesOf('solitree-won'));
    expect(totals(again)).toMatchObject({ played: 1, won: 0, assisted: 1, streak: 0, best: undefined });
    expect(again.disk.read('SOLITREE.SCR')).toBeUndefined();
  });

  test('wins make a streak, and a game that is dropped ends it', () => {
    const disk = new Disk();
    for (const deal of winnableDeals('solitree', 2)) sitAndWin('solitree', deal, { disk }).press('Enter');
    const player = begun(disk, 1000);
    expect(totals(player, 'chosen')).toMatchObject({ played: 3, won: 2, streak: 2, best: 28 });
    player.press('n', 'Enter');
    expect(totals(player)).toMatchObject({ played: 3, won: 2, streak: 0, longestStreak: 2 });
    expect(totals(player, 'fair').played).toBe(0);
  });

  test('old games fold into the totals', () => {
    const player = sit({ game: 'solitree', deal: 1, settings: { deals: 'any', motion: 'reduced' } });
    for (let game = 0; game < 130; game++) player.press('s', 'n', 'Enter');
    expect([totals(player).played, totals(player, 'any').played, player.file('SOLITREE.STA').games.length]).toEqual([
      130, 129, 100,
    ]);
  });

  test('a daily deal shows in the calendar, and a second go at it is practice', () => {
    const player = sit({ game: 'solitree', deal: 'daily' }, { host: { today: () => '2027-03-09' } });
    const { deal } = player.table;
    player.press('s', 'n', 'Enter');
    player.click('menu', 'statistics', 'calendar');
    expect(player.machine.targets().find(({ id }) => id === '2027-03-09')?.label).toBe('2027-03-09, lost');
    expect(player.ids()).not.toContain('2027-03-10');
    player.click('2027-03-09', 'stock');
    expect([player.table.deal, player.text.includes('Practice'), totals(player, 'daily').played]).toEqual([
      deal,
      true,
      1,
    ]);
  });

  test('a record that is opened is practice, but a screenshot of it is what its player saw', () => {
    const played = begun();
    played.machine.input({ type: 'leave' });
    expect(sit({ record: played.app.record() }).machine.frame()).toEqual(played.machine.frame());
    const opener = sit();
    opener.open(played.app.record());
    expect(opener.text).toContain('Practice');
  });

  test("someone else's win counts for nothing", () => {
    const player = sit({ record: sampleRecord('solitree-won'), shared: true });
    player.click('previous', 'take-over', 'JD');
    expect([player.scene, totals(player).won]).toEqual(['result', 0]);
  });
});

describe('trouble with the disk', () => {
  test('when storage fails the player is told once, and what waited is stored when it works again', async () => {
    const { store, tab } = sharedStore();
    store.broken = true;
    const player = begun(tab());
    await player.disk.flushed();
    player.machine.advance(1);
    expect(player.text).toContain('will not store anything');
    player.press('Enter', 's');
    await player.disk.flushed();
    player.machine.advance(1);
    expect(player.scene).toBe('game');
    store.broken = false;
    player.press('s');
    await player.disk.flushed();
    expect(sit({}, { disk: tab() }).table.log).toHaveLength(4);
  });

  test.each([
    ['SETTINGS.INF', '{"version":1,"volume":"loud"}'],
    ['SOLITREE.STA', '{"version":1,"old'],
  ])('a damaged %s is set aside, and the others load', (name, text) => {
    const { disk } = begun();
    disk.write(name, text);
    const player = sit({}, { disk });
    expect([player.text, player.table.log.length]).toEqual([expect.stringContaining(`${name} is damaged`), 2]);
    expect(disk.read(name.replace(/\.\w+/, '.B01'))).toBe(text);
  });

  test('a save that no longer replays is set aside, and its neighbours load', () => {
    const { disk } = begun(begun().disk, 2);
    const text = disk.read('SOLITREE.SAV')!.replace('stock stock', 'stock XX');
    disk.write('SOLITREE.SAV', text);
    expect([sit({}, { disk }).table.deal, disk.read('SOLITREE.B01')]).toEqual([1, text]);
  });

  test('a file from a newer version is left untouched, while play goes on', () => {
    const newer = '{"version":99,"podium":[]}';
    const player = sit({ game: 'solitree', deal: 1 }, { disk: new Disk(new Map([['SOLITREE.SCR', newer]])) });
    expect(player.text).toContain('newer version');
    player.press('Enter');
    player.play(...movesOf('solitree-won'));
    player.press('A', 'Enter');
    expect([player.text, player.disk.read('SOLITREE.SCR')]).toEqual([expect.stringContaining('1. A, 28'), newer]);
  });
});
