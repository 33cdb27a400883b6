// Each fault, and the cabinet coming back from it with the game or its credit.
import { chromium, type Page } from '@playwright/test';
import { storedAccounts, storedFaults } from '../soak/stored.ts';
import type { Player } from './app.ts';
import { beginPaidGame, expect, LAUNCHED, test } from './cabinet-fixture.ts';
import { launchOptions } from './chromium.ts';

test.use({ reducedMotion: 'reduce', serviceWorkers: 'allow', viewport: { width: 640, height: 400 } });

const logs = (page: Page, cause: string) =>
  expect.poll(() => storedFaults(page)).toContainEqual(expect.stringContaining(cause));

async function playsOn(player: Player) {
  const made = (await player.moves()).length;
  await player.press('ArrowRight', 'ControlLeft');
  expect(await player.moves()).toHaveLength(made + 1);
}

/** Makes the machine's drawing throw, until `mend` is called. */
const breakDrawing = (page: Page) =>
  page.evaluateHandle(() => {
    const whole = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Uint8Array.prototype), 'slice')!;
    const slice = () => {
      throw new Error('Broken drawing');
    };
    Object.defineProperty(Uint8Array.prototype, 'slice', { value: slice, configurable: true });
    return { mend: () => void Object.defineProperty(Uint8Array.prototype, 'slice', whole) };
  });

test('an exception, a rejection or a lost WebGL context is logged, and the game is back on the table', async ({
  player,
  page,
}) => {
  const record = await beginPaidGame(player);
  const faults = {
    Thrown: () =>
      void setTimeout(() => {
        throw new Error('Thrown');
      }),
    Rejected: () => void Promise.reject(new Error('Rejected')),
  };
  for (const [cause, fault] of Object.entries(faults)) {
    await player.press('AltLeft');
    await player.sees('give-up');
    await page.evaluate(fault);
    await expect.poll(player.ids).not.toContain('give-up');
    await logs(page, cause);
    expect(await player.record()).toBe(record);
  }

  await player.idle();
  const canvas = await page.locator('canvas').elementHandle();
  const before = await page.screenshot();
  await page
    .locator('canvas')
    .evaluate((lost: HTMLCanvasElement) =>
      lost.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext(),
    );
  await logs(page, 'The WebGL context was lost.');
  await expect.poll(async () => (await page.screenshot()).equals(before)).toBe(true);
  expect(await canvas!.evaluate((old) => old.isConnected)).toBe(false);
  await playsOn(player);
});

test('a fault that keeps coming gives the credit back, with no reload', async ({ player, page }) => {
  await beginPaidGame(player);
  let loads = 0;
  page.on('load', () => loads++);
  const drawing = await breakDrawing(page);
  await expect.poll(() => storedAccounts(page)).toMatchObject({ coinsLeft: 2, creditsUsed: 0, refunds: 1 });
  await drawing.evaluate(({ mend }) => mend());
  await logs(page, 'Broken drawing');
  // Recovery starts from attract mode, as there is no game to go back to.
  await expect
    .poll(async () => {
      await player.press('Digit1');
      return player.record();
    })
    .toContain('solitree');
  await player.idle();
  expect([loads, (await storedFaults(page)).length]).toEqual([0, 2]);
});

test('an old page that keeps failing loads itself again', async ({ player, page }) => {
  await page.clock.install();
  await beginPaidGame(player);
  const loaded = page.waitForEvent('load');
  await page.clock.fastForward(601_000);
  for (let faults = 1; faults <= 8; faults++) {
    await page.evaluate(() => reportError(new Error('Again')));
    await page.clock.fastForward(2000);
  }
  await loaded;
  await player.idle();
  expect(await storedAccounts(page)).toMatchObject({ coinsIn: 2, coinsLeft: 2 });
});

test('a page that cannot start tries again by itself', async ({ player, page }) => {
  await page.clock.install();
  await page.route('**/cabinet.json', (route) => route.fulfill({ json: { pin: 'none' } }), { times: 1 });
  await page.goto(player.address + LAUNCHED);
  await expect(page.getByText('could not start')).toBeVisible();
  const loaded = page.waitForEvent('load');
  await page.clock.fastForward(30_000);
  await loaded;
  await player.sees('continue');
});

test('after a worker that throws, is killed or hangs, the game goes on and the next hint comes', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      override postMessage(message: unknown) {
        const fate: unknown = Reflect.get(window, 'fate');
        if (!fate) return super.postMessage(message);
        Reflect.deleteProperty(window, 'fate');
        if (fate !== 'hangs') this.terminate();
        if (fate === 'throws') this.dispatchEvent(new ErrorEvent('error', { message: 'Out of memory' }));
      }
    };
  });
  await page.clock.install();
  await beginPaidGame(player);
  const askForHint = async () => {
    await player.press('AltLeft', 'ArrowDown', 'ArrowDown', 'ControlLeft');
    // Straight after the first, the press that confirms would be taken for a bounce.
    await player.idle();
    await player.press('ControlLeft');
  };
  for (const [fate, cause, milliseconds] of [
    ['throws', 'engine failed', 0],
    ['is killed', 'worker died', 1000],
    ['hangs', 'gave no answer', 20_000],
  ] as const) {
    await page.evaluate((how) => Reflect.set(window, 'fate', how), fate);
    await askForHint();
    const faultsLater = () => page.clock.fastForward(milliseconds).then(() => storedFaults(page));
    await expect.poll(faultsLater, { intervals: [100] }).toContainEqual(expect.stringContaining(cause));
    await expect(page.getByRole('log').locator('p').last()).toContainText('solver stopped');
    await playsOn(player);
  }
  await askForHint();
  await player.reads('Practice');
});

test('credits, counters and the game survive a killed browser', async ({ launcher }, { outputDir }) => {
  const launch = async () => {
    const context = await chromium.launchPersistentContext(outputDir, launchOptions());
    return { context, player: launcher.playerOn(context.pages()[0]) };
  };
  const first = await launch();
  const record = await beginPaidGame(first.player);
  const session = await first.context.browser()!.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const closed = first.context.waitForEvent('close');
  process.kill(-processInfo.find(({ type }) => type === 'browser')!.id, 'SIGKILL');
  await closed;

  const { context, player } = await launch();
  await player.open(LAUNCHED);
  expect(await player.record()).toBe(record);
  expect(await storedAccounts(player.page)).toMatchObject({ coinsIn: 2, coinsLeft: 1, creditsUsed: 1 });
  await context.close();
});
