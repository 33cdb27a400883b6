// Practice follows the deal on this disk.
import { describe, expect, test } from 'vitest';
import { Disk } from '../../../emu/disk/disk.ts';
import { cardCode } from '../../../src/cards/card.ts';
import { dealCards } from '../../../src/cards/deal.ts';
import { rulesOf } from '../../../src/games/rulebook.ts';
import { dailyDeal } from '../../../src/games/rulebook.ts';
import { sampleRecord } from '../samples.ts';
import { movesOf, sit, sitAndPlay } from './seat.ts';

const isPractice = (player: ReturnType<typeof sit>) => player.text.includes('Practice');
const TODAY = '2026-01-01';

describe('a deal is practice', () => {
  test.each(['solitree', 'xvn'])("after the daily's solution, before any move, in %s", (game) => {
    const player = sit({ game, deal: 'daily' });
    player.click('menu', 'review', 'solution', 'close');
    player.press('n');
    expect(isPractice(player)).toBe(false);
    player.press('t');
    expect(isPractice(player)).toBe(true);
  });

  test('after a hint, when it is asked for by number', () => {
    const player = sit({ game: 'solitree', deal: 7 });
    player.press('h', 'n', 'd', '7', 'Enter');
    expect([player.table.deal, isPractice(player)]).toEqual([7, true]);
  });

  test('when it has been finished, and its link is opened again', () => {
    const first = sitAndPlay('solitree-won');
    first.press('Enter');
    const player = sitAndPlay('solitree-won', { disk: first.disk });
    expect([player.scene, player.text]).toEqual(['result', expect.stringContaining('A practice game')]);
  });

  test.each([
    ['as a list of cards', `game: pyramid\ncards: ${dealCards(7, 1).map(cardCode).join(' ')}`],
    ["in the game's other variant", 'game: pyramid-beginner\ndeal: 7'],
  ])('after it has been played %s', (_, record) => {
    const player = sit();
    player.open(record);
    player.press('s');
    expect(isPractice(player)).toBe(false);
    expect(isPractice(sit({ game: 'pyramid', deal: 7 }, { disk: player.disk }))).toBe(true);
  });

  test("in a game that was set aside, after someone else's win on it has been opened", () => {
    const player = sit({ game: 'solitree', deal: 1 });
    player.press('s', 's');
    player.open(sampleRecord('solitree-won'));
    player.click('menu', 'saved-games', 'saved-1');
    expect([player.table.log.length, isPractice(player)]).toEqual([2, true]);
  });

  test('as the daily, after a hint on its number', () => {
    const player = sit({ game: 'solitree', deal: dailyDeal(rulesOf('solitree'), TODAY) });
    player.press('h', 't');
    expect([player.text.includes(TODAY), isPractice(player)]).toEqual([true, true]);
  });
});

describe('a deal stays clean', () => {
  test('when it was only looked at', () => {
    const player = sit({ game: 'solitree', deal: 7 });
    player.press('n', 'd', '7', 'Enter', 's');
    expect(isPractice(player)).toBe(false);
  });

  test('in Quinzaine, which hides nothing, when it is played again', () => {
    const first = sitAndPlay('xvn-won');
    first.press('Enter');
    expect(sitAndPlay('xvn-won', { disk: first.disk }).scene).toBe('name-entry');
  });

  test("when the player opens their own game's link, from now or from earlier", () => {
    const player = sit({ game: 'solitree', deal: 1 });
    player.press('s');
    const earlier = player.app.record();
    player.press('s');
    const now = player.app.record();
    player.open(earlier);
    expect(isPractice(player)).toBe(true);
    player.open(now);
    expect([player.app.record(), isPractice(player)]).toEqual([now, false]);
  });

  test('as the daily, though it once came up by chance', () => {
    const player = sit({ game: 'solitree' });
    player.press('s', 'g', 'Enter');
    const days = Array.from({ length: 1461 }, (_, day) =>
      new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10),
    );
    const today = days.find((day) => dailyDeal(rulesOf('solitree'), day) === player.table.deal)!;
    const later = sit({ game: 'solitree', deal: 'daily' }, { disk: player.disk, host: { today: () => today } });
    later.press('s');
    expect([later.table.deal, isPractice(later)]).toEqual([player.table.deal, false]);
  });
});

test('a new deal is never one that has been seen, and a fixed seed does not mix two games up', () => {
  const disk = new Disk();
  const first = sit({ game: 'solitree' }, { disk, host: { seed: 5 } });
  first.press('s', 'g', 'Enter');
  const second = sit({ game: 'solitree' }, { disk, host: { seed: 5 } });
  second.press('s');
  expect([second.table.deal === first.table.deal, isPractice(second)]).toEqual([false, false]);
  expect(second.file('SOLITREE.STA').games).toHaveLength(2);
});

test('help after the end leaves the result alone', () => {
  const player = sit({ game: 'solitree', deal: 1 });
  player.play(...movesOf('solitree-won'));
  player.press('Enter', 'w');
  player.click('close', 'name');
  player.press('A', 'Enter');
  expect(player.text).toContain('1. A, 28');
  expect(player.file('SOLITREE.STA').games).toMatchObject([{ outcome: 'won', score: 28 }]);
});
