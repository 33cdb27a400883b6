import { expect, test } from 'vitest';
import { Disk } from '../../../emu/disk/disk.ts';
import { BUILT_IN } from '../../../src/games/built-in.ts';
import { streakOf } from '../../../src/programs/desktop/daily-results.ts';
import { dealOfDay, packDeals, shippedDeals } from '../../../src/table/daily.ts';
import { sit } from './seat.ts';

const STILL = { settings: { motion: 'reduced' } } as const;
const tiles = (player) => player.ids().filter((id) => id.startsWith('daily-'));
const labelOf = (player, id) => player.machine.targets().find((target) => target.id === id).label;
const diskWith = (files) =>
  new Disk(
    new Map(
      Object.entries(files).map(([name, daily]) => [name, JSON.stringify({ version: 1, older: {}, games: [], daily })]),
    ),
  );

test.each([
  [{}, 0],
  [{ '2028-03-01': 'won', '2028-02-29': 'won', '2028-02-28': 'won', '2028-02-26': 'won' }, 3],
  [{ '2028-03-01': 'lost', '2028-02-29': 'won' }, 1],
  [{ '2028-02-28': 'won' }, 0],
  [{ '2028-03-01': 'won', '2028-02-29': 'assisted', '2028-02-28': 'won' }, 1],
  [{ '2028-03-02': 'won' }, 0],
] as const)('the streak of %j on 1 March 2028 is %i', (results, days) => {
  expect(streakOf(results, '2028-03-01')).toBe(days);
});

test.each([false, true])('every game is in view, and its tile is as large as a finger (upright: %s)', (turned) => {
  const player = sit(STILL, { turned, touchScreen: true });
  player.tap('today');
  expect(tiles(player)).toEqual(BUILT_IN.gameListings.map(({ id }) => `daily-${id}`));
  expect(player.stage.targetsNow().filter(({ width, height }) => Math.min(width, height) < 22)).toEqual([]);
});

test('two clicks play a daily deal, and two more resume it', () => {
  const player = sit(STILL);
  player.click('today', 'daily-solitree', 'stock');
  expect(player.table.deal).toBe(dealOfDay(shippedDeals(BUILT_IN.game('solitree'))!, '2026-01-01'));
  player.app.desktop();
  player.click('today');
  expect(labelOf(player, 'daily-solitree')).toBe('Soli-Tree, resume');
  player.click('daily-solitree');
  expect([player.table.log, player.text.includes('Practice')]).toEqual([['stock'], false]);
});

test('wins in different games make one streak, and midnight turns the page unasked', () => {
  let today = '2026-01-31';
  const disk = diskWith({ 'POKER.STA': { '2026-01-30': 'won' }, 'XVN.STA': { '2026-01-31': 'won' } });
  const player = sit(STILL, { disk, host: { today: () => today } });
  player.click('today');
  expect(player.text).toMatch(/2026-01-31\nWon: 1 of \d+\nDaily streak: 2 days/);
  const before = player.machine.frame();
  today = '2026-02-01';
  player.machine.advance(31 * 50);
  expect(player.machine.frame().pixels).not.toEqual(before.pixels);
  expect(player.text).toMatch(/2026-02-01\nWon: 0 of \d+\nStreak: 2 days\. Win today/);
});

test("the calendar leads to an earlier day's deals", () => {
  const player = sit(STILL, { disk: diskWith({ 'POKER.STA': { '2025-12-30': 'lost' } }) });
  player.click('today', 'calendar', 'earlier', '2025-12-30');
  expect(labelOf(player, 'daily-poker')).toBe('Poker Solitaire, lost');
  player.click('daily-pyramid');
  expect(player.game.attempt.save.day).toBe('2025-12-30');
});

test('added games are listed if they have daily deals, and scroll', async () => {
  const base = BUILT_IN.game('solitree');
  const added = Array.from({ length: 6 }, (_, index) => {
    const id = `added-${index}`;
    const game = { ...base, rules: { ...base.rules, id }, fairDeals: index > 0 ? packDeals([7]) : undefined };
    return { about: { id, name: `Added ${index}` }, source: `${id}.js`, loaders: { game: async () => ({ game }) } };
  });
  const player = sit(STILL, { host: { collection: BUILT_IN.with(added) } });
  player.stage
    .targetsNow()
    .find(({ id }) => id === 'today')!
    .press();
  await new Promise((resolve) => setTimeout(resolve));
  player.click('scroll-down');
  expect(tiles(player).filter((id) => id.includes('added'))).toEqual([1, 2, 3, 4, 5].map((n) => `daily-added-${n}`));
  player.click('daily-added-5');
  expect(player.game.table.deal).toBe(7);
});

test("a phone's Menu button holds the desktop's menus", () => {
  const player = sit(STILL, { turned: true, touchScreen: true });
  player.tap('menu');
  expect(player.ids()).toEqual(expect.arrayContaining(['saved-games', 'about']));
});

test("the daily deal can be asked for from Quinzaine's UNDO mode", () => {
  const player = sit({ game: 'xvn', deal: 1, ...STILL });
  player.play(player.table.legalMoves()[0]);
  player.machine.input({ type: 'move', x: 160, y: 150 });
  player.press('z', 't');
  expect([player.game.attempt.save.kind, player.machine.mouse.visible]).toEqual(['daily', true]);
});
