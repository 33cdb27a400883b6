// The solvers as a player meets them, and the worker that they run in.
import type { Page } from '@playwright/test';
import { hint } from '../../src/games/rulebook.ts';
import { expect, test } from './app.ts';
import { addressOf, choicesOf, partOf, winningLine } from './lines.ts';

const SOLI_TREE = winningLine('solitree');

test.use({ reducedMotion: 'reduce' });

declare const workers: { running: number; afterFirstFrame: boolean[]; fault?: 'stalls' | 'fails' };

/** Counts the workers. One can be made never to answer, or to fail as a script that cannot load does. */
const watchWorkers = (page: Page) =>
  page.addInitScript(() => {
    Object.assign(window, { workers: { running: 0, afterFirstFrame: [] } });
    window.Worker = class extends Worker {
      constructor(...details: ConstructorParameters<typeof Worker>) {
        super(...details);
        workers.running++;
        workers.afterFirstFrame.push(document.querySelector('main canvas') !== null);
      }
      override postMessage(message: unknown) {
        if (workers.fault === 'fails') this.dispatchEvent(new Event('error'));
        else if (workers.fault !== 'stalls') super.postMessage(message);
      }
      override terminate() {
        workers.running--;
        super.terminate();
      }
    };
  });

test("a hint is the engine's own, takes the focus, and makes the game practice", async ({ player }) => {
  const { move, reason } = hint(partOf(SOLI_TREE, 0))!;
  await player.open(addressOf(SOLI_TREE));
  await player.press('h');
  await player.idle();
  await player.hears(reason.en.split(/\S*[♣♦♥♠]/).sort((first, second) => second.length - first.length)[0]);
  await player.reads('Practice');
  await player.press('Enter');
  expect(await player.moves()).toEqual([move]);
});

test('the lamp goes out when the game is thrown away, and the solver finds that move', async ({ player }) => {
  await player.open(addressOf(SOLI_TREE));
  await player.click('menu', 'review', 'lamp', 'close');
  await player.reads('Winnable');
  await player.click(...Array<string>(12).fill('stock'));
  await player.reads('No win');
  await player.click('menu', 'review', 'turning-point');
  await player.hears(/Move \d+ lost/);
  await player.reads('Winnable');
  await player.click('stock');
  await player.reads('No win');
});

test('the solution plays, pauses and steps, and ends in a win', async ({ player }) => {
  await player.open(addressOf(SOLI_TREE));
  await player.click('menu', 'review', 'solution');
  await expect.poll(async () => (await player.moves()).length).toBeGreaterThan(1);
  await player.click('run');
  expect((await player.target('run')).label).toBe('Play');
  const paused = (await player.moves()).length;
  await player.click('next', 'next', 'previous');
  await player.idle();
  expect(await player.moves()).toHaveLength(paused + 1);
  await player.click('last');
  expect((await player.table()).status).toBe('won');
  await player.click('close');
  expect(await player.moves()).toEqual([]);
});

test('par comes from the worker, and stands beside the result', async ({ player, page }) => {
  const line = winningLine('poker');
  await watchWorkers(page);
  await player.open(addressOf(line));
  await player.click(...choicesOf(line).flat());
  await player.sees('continue');
  await player.press('Escape', 'Escape');
  await player.reads(new RegExp(`Score: ${line.score}\\..*Par.*: \\d+`, 's'));
  const par = Number(/Par.*: (\d+)/.exec((await page.locator('h1 + div').textContent())!)![1]);
  expect(par).toBeGreaterThanOrEqual(line.score);
  expect(await page.evaluate(() => workers.afterFirstFrame.length)).toBeGreaterThan(0);
});

test('no worker starts before the first frame', async ({ player, page }) => {
  await watchWorkers(page);
  await player.open('?game=solitree');
  await expect.poll(() => page.evaluate(() => workers.afterFirstFrame)).toEqual([true]);
});

test('the table answers during a search and can cancel it, and a failed one gives a message', async ({
  player,
  page,
}) => {
  await watchWorkers(page);
  await player.open(addressOf(SOLI_TREE));
  const running = () => page.evaluate(() => workers.running);
  await page.evaluate(() => (workers.fault = 'stalls'));
  for (const [start, end] of [
    [['hint'], '3C'],
    [['menu', 'review', 'solution'], 'cancel'],
  ] as const) {
    await player.click(...start);
    await expect.poll(running).toBe(1);
    await player.click(end);
    await player.idle();
    expect(await running()).toBe(0);
  }
  expect(await player.moves()).toEqual(['3C']);

  await page.evaluate(() => (workers.fault = 'fails'));
  await player.click('hint');
  await player.hears('The solver stopped unexpectedly.');
  await expect(page.locator('h1 + div')).not.toContainText('Practice');
  await page.evaluate(() => delete workers.fault);
  await player.click('hint');
  await player.reads('Practice');
});
