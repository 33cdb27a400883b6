// From Today through a game to its end, with presses too many, a reload and a turn of the phone.
import { readRecord, solve } from '../../src/games/rulebook.ts';
import { expect, test } from './app.ts';
import { byTouch, LANDSCAPE, PORTRAIT } from './devices.ts';

test.use({ reducedMotion: 'reduce' });

test.describe('on a phone', () => {
  test.use(PORTRAIT);

  test('a daily deal is won, and its score outlasts a reload and a turn', async ({ player, page }) => {
    const finger = await byTouch(player, '');
    await finger.choose('today', 'daily-solitree');
    await player.sees('stock');
    await player.idle();
    await finger.choose(...solve(readRecord(await player.record())).moves);
    await player.reads('Daily streak: 1 day.');
    await player.idle();
    await page.reload();
    await player.sees('key-Z');
    await player.idle();
    await finger.choose('key-Z');
    await page.setViewportSize(LANDSCAPE.viewport);
    await expect.poll(() => page.evaluate(() => window.lowrez.screenRect().width)).toBeGreaterThan(500);
    await finger.choose('key-O');
    const { x, y } = await player.pointOf('ok');
    await page.mouse.dblclick(x, y);
    await player.reads('1. ZO, 28,');
    await finger.choose('today');
    await player.reads('Won: 1 of');
  });
});

test('neither a double click nor a held key answers the question before an undo', async ({ player, page }) => {
  await player.open('?game=solitree&deal=1');
  await player.click('stock');
  const { x, y } = await player.pointOf('undo');
  await page.mouse.dblclick(x, y);
  await player.isAt('Play for practice?');
  await player.idle();
  await player.click('cancel');
  await page.keyboard.down('Control');
  for (let repeat = 0; repeat < 8; repeat++) await page.keyboard.down('z');
  await page.keyboard.up('z');
  await player.idle();
  expect(await player.moves()).toEqual(['stock']);
  await page.keyboard.press('z');
  await player.reads('Practice');
});
