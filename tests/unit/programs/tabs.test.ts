import { describe, expect, test } from 'vitest';
import { rulesOf } from '../../../src/games/rulebook.ts';
import { totalsOf } from '../../../src/table/statistics.ts';
import { movesOf, winnableDeals } from './seat.ts';
import { sharedStore, Tab } from './tabs.ts';
import { solve } from '../../../src/games/rulebook.ts';

const GAME = { game: 'solitree', deal: 1 };

async function twoTabsOn(address: Parameters<Tab['visit']>[0] = GAME) {
  const storage = sharedStore();
  const first = await new Tab(storage).visit(address);
  await first.press('s');
  const second = await new Tab(storage).visit(address);
  const file = (name: string) => JSON.parse(storage.store.files.get(name)!);
  const totals = () => totalsOf(rulesOf('solitree'), file('SOLITREE.STA'), 'all');
  return { storage, first, second, file, totals };
}

describe('one game in two tabs', () => {
  test('the other tab follows, says so, and closes a box about the old position', async () => {
    const { first, second } = await twoTabsOn();
    await second.press('n');
    await first.press('s');
    await second.store();
    expect([second.player.scene, second.player.app.record()]).toEqual(['game', first.player.app.record()]);
    expect(second.player.message).toContain('another tab');
  });

  test.each([
    ['a move', ['u', 'Enter']],
    ['a hint', ['h']],
    ['a restart', ['r', 'Enter']],
    ['giving up', ['g', 'Enter']],
  ])('%s in a tab that has heard nothing neither forks the game nor takes it back', async (_, keys) => {
    const { first, second, file, totals } = await twoTabsOn();
    await first.press('s', 's');
    const record = first.player.app.record();
    await second.press(...keys);
    expect(file('SOLITREE.SAV').saves.map((save: { record: string }) => save.record)).toEqual([record]);
    expect([second.player.scene, second.player.app.record(), totals().played]).toEqual(['game', record, 1]);
    await first.reload();
    await second.reload();
    expect([first.player.app.record(), second.player.app.record()]).toEqual([record, record]);
  });

  test('a new deal in such a tab leaves the daily as the other tab has it', async () => {
    const { first, second, file } = await twoTabsOn({ game: 'solitree', deal: 'daily' });
    await first.press('s');
    await second.press('n', 'Enter');
    await first.store();
    expect([file('SOLITREE.STA').daily, first.player.table.log.length]).toEqual([{ '2026-01-01': 'open' }, 2]);
  });

  test.each([
    ['won', ['Enter']],
    ['won and followed by another', ['Enter', 'n']],
  ])('a game that was %s does not come back', async (_, keys) => {
    const storage = sharedStore();
    const [first, second] = [await new Tab(storage).visit(GAME), new Tab(storage)];
    const [move, ...rest] = movesOf('solitree-won');
    first.player.play(move);
    await first.store();
    await second.visit();
    first.player.play(...rest);
    await first.press(...keys);
    await second.press('s');
    expect(second.player.scene === 'game' && second.player.table.status).not.toBe('playing');
    await second.reload();
    expect(second.player.scene).toBe('desktop');
    expect(storage.store.files.get('SOLITREE.SAV')).not.toContain(`${move} stock\\n`);
  });

  test('a hint in one makes a move in the other practice', async () => {
    const { first, second } = await twoTabsOn();
    await first.press('h');
    await second.press('s');
    expect([second.player.table.log.length, second.player.text.includes('Practice')]).toEqual([2, true]);
  });

  test('a tab whose saves were wiped behind its back keeps its game', async () => {
    const { storage, first, file } = await twoTabsOn();
    storage.store.files = new Map();
    await first.store();
    await first.press('s');
    expect(file('SOLITREE.SAV').saves[0].record).toContain('moves: stock stock');
  });
});

describe('two games in two tabs', () => {
  test.each([
    ['begun', ['s'], 'poker'],
    ['begun', ['s'], 'solitree'],
    ['not begun', [], 'solitree'],
  ])('a reload shows the tab its own game, %s, whatever is in the other (%j, %s)', async (_, keys, game) => {
    const storage = sharedStore();
    const first = await new Tab(storage).visit(GAME);
    await first.press('n', ...keys);
    const record = first.player.app.record();
    await new Tab(storage).visit({ game, deal: 77 });
    await first.reload();
    expect(first.player.app.record()).toBe(record);
  });

  test('a new tab resumes the game that was last played in', async () => {
    const { storage, first } = await twoTabsOn();
    await new Tab(storage).visit({ game: 'poker', deal: 1 });
    await first.press('s');
    expect((await new Tab(storage).visit()).player.app.record()).toBe(first.player.app.record());
  });

  test("keep each other's scores", async () => {
    const storage = sharedStore();
    const tabs = [];
    for (const deal of winnableDeals('solitree', 2)) tabs.push(await new Tab(storage).visit({ ...GAME, deal }));
    for (const [index, { player }] of tabs.entries()) {
      player.play(...solve(player.table).moves);
      player.press('AB'[index], 'Enter');
    }
    for (const tab of tabs) await tab.store();
    const { player } = await new Tab(storage).visit();
    expect(player.file('SOLITREE.SCR').entries.map(({ name }: { name: string }) => name)).toEqual(['A', 'B']);
    expect(totalsOf(rulesOf('solitree'), player.file('SOLITREE.STA'), 'all')).toMatchObject({ played: 2, won: 2 });
  });
});
