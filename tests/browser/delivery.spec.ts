import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { decodePicture } from '../../emu/pictures/formats.ts';
import { hint } from '../../src/games/rulebook.ts';
import { APP_FOLDER, expect, Player } from './app.ts';
import { hears, listen, nextVersion, storedForOffline, test } from './delivery-host.ts';
import { SUB_PATH } from './static-host.ts';

test.use({ serviceWorkers: 'allow' });

const GAME = '?game=pyramid&deal=617';
const SINGLE_FILE = pathToFileURL(join(APP_FOLDER, '../lowrez-patience.html')).href;

/** Uses each part that loads on demand: the solvers' worker, howler and the picture formats. */
async function useEveryPart(player: Player) {
  const { page } = player;
  const advice = hint(await player.table())!;
  await player.press('h');
  await expect(page.getByRole('log')).toContainText(advice.reason.en);

  await hears(page, () => player.click('stock'));

  const download = page.waitForEvent('download');
  await player.press('F9');
  expect(decodePicture(readFileSync(await (await download).path()))).toMatchObject({ width: 320, height: 200 });
}

/** Its attract mode may never be idle. */
async function expectCabinet(page: Page, address: string) {
  await page.goto(`${address}?kiosk`);
  await expect(page.getByRole('heading')).toHaveText(/\w/);
  await expect(page.locator('.notice')).toHaveCount(0);
}

const storedNames = (page: Page) =>
  page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url);
  });

async function expectStrictPolicy(page: Page) {
  const policy = await page.locator('meta[http-equiv=Content-Security-Policy]').getAttribute('content');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/unsafe|\*|http/);
  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    return 'ran' in window;
  });
  expect(ran).toBe(false);
}

test('one visit at a sub-path is enough for everything to work offline', async ({ visitor, host, page }) => {
  await listen(page);
  await visitor.open();
  await storedForOffline(page);
  expect(host.requests.filter(({ path }) => !path.startsWith(SUB_PATH))).toEqual([]);
  host.stop();

  await visitor.open(GAME);
  await useEveryPart(visitor);
  await visitor.open('index.html?game=xvn&deal=617&machine=cga');
  expect(await visitor.record()).toContain('game: xvn\ndeal: 617');
  await expectCabinet(page, host.address);
});

test('the app is installable, and its icons are the sizes that the manifest gives', async ({ visitor, host, page }) => {
  await visitor.open(GAME);
  const session = await page.context().newCDPSession(page);
  const { url, data, errors } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // A test's browser context counts as a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  const manifest = JSON.parse(data!);
  expect(new URL(manifest.start_url, url).href).toBe(host.address);
  expect(manifest.icons.map(({ purpose }: { purpose: string }) => purpose)).toContain('maskable');
  for (const { src, sizes } of manifest.icons) {
    const { width, height } = decodePicture(host.site.get(src) as Buffer);
    expect(`${width}x${height}`).toBe(sizes);
  }
});

test('the service worker is registered only after the first frame', async ({ visitor, page }) => {
  await page.addInitScript(`{
    const { register } = ServiceWorkerContainer.prototype;
    ServiceWorkerContainer.prototype.register = function (...parameters) {
      window.hadFrame ??= document.querySelector('canvas') !== null;
      return register.apply(this, parameters);
    };
  }`);
  await visitor.open(GAME);
  await expect.poll(() => page.evaluate('window.hadFrame')).toBe(true);
});

test("the cabinet's settings and heartbeat always go to the host", async ({ visitor, host, page }) => {
  await visitor.open(GAME);
  await storedForOffline(page);
  const ask = (name: string, method: string) =>
    page.evaluate(async ([path, verb]) => (await fetch(path, { method: verb })).text(), [name, method]);
  for (const answer of ['first', 'second']) {
    host.site.set('cabinet.json', answer).set('heartbeat', answer);
    expect([await ask('cabinet.json', 'GET'), await ask('heartbeat', 'POST')]).toEqual([answer, answer]);
  }
  expect((await storedNames(page)).join()).not.toMatch(/cabinet\.json|heartbeat/);
});

test('an update leaves an open game alone, and is there at the next load', async ({ visitor, host, page, context }) => {
  await listen(page);
  await visitor.open(GAME);
  await storedForOffline(page);
  await page.evaluate(`window.sameLoad = true;
    navigator.serviceWorker.oncontrollerchange = () => (window.updated = true);`);

  host.site = nextVersion(host.site);
  await page.evaluate('navigator.serviceWorker.ready.then((registration) => registration.update())');
  await expect.poll(() => page.evaluate('window.updated')).toBe(true);
  const second = new Player(await context.newPage(), host.address);
  await second.open('?game=poker&deal=1');
  expect(await second.page.content()).toContain('assets/next-');
  await second.page.close();

  await useEveryPart(visitor);
  expect(await page.evaluate('window.sameLoad')).toBe(true);
  const record = await visitor.record();

  host.stop();
  await page.goto('about:blank');
  await visitor.open(GAME);
  expect(await page.content()).toContain('assets/next-');
  expect(await visitor.record()).toBe(record);
  expect((await storedNames(page)).filter((name) => /assets\/(?!next-)/.test(name))).toEqual([]);
});

test('the single file runs from a disk, solvers and sound included', async ({ visitor, page }) => {
  const requested = new Set<string>();
  page.on('request', (request) => request.url().startsWith('blob:') || requested.add(request.url()));
  await listen(page);
  await page.goto(SINGLE_FILE + GAME);
  await visitor.idle();
  await useEveryPart(visitor);
  expect([...requested]).toEqual([SINGLE_FILE + GAME]);

  const record = await visitor.record();
  await visitor.idle();
  await page.goto(SINGLE_FILE);
  await visitor.idle();
  expect(await visitor.record()).toBe(record);
  await expectCabinet(page, SINGLE_FILE);
});

test('both builds carry a strict policy, which the browser enforces', async ({ host, page }) => {
  for (const address of [host.address, SINGLE_FILE]) {
    await page.goto(address + GAME);
    await expectStrictPolicy(page);
  }
});

test.describe('a start that fails is put into words', () => {
  const BREAKAGES = {
    'as the script loads': 'Array.from = () => { throw new Error("Out of order") }',
    'after the machine is made': 'crypto.getRandomValues = () => { throw new Error("Out of order") }',
  };
  for (const [moment, breakage] of Object.entries(BREAKAGES)) {
    test(moment, async ({ host, page }) => {
      await page.addInitScript(`{
        const { from } = Array;
        addEventListener('DOMContentLoaded', () => (Array.from = from));
        ${breakage}
      }`);
      await page.goto(host.address + GAME);
      await expect(page.getByRole('alert')).toContainText(/could not start.*Out of order/s);
    });
  }

  test('when the script never comes', async ({ host, page }) => {
    for (const name of host.site.keys()) if (name.endsWith('.js')) host.site.delete(name);
    await page.goto(host.address);
    await expect(page.getByText('It needs JavaScript')).toBeVisible();
  });
});
