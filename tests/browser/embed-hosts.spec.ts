// The other two ways into somebody's page: the app in a frame, and the library's `BrowserHost` in an element.
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { buildSync } from 'esbuild';
import { join } from 'node:path';
import type { BrowserHost as Host } from '../../emu/web/host.ts';
import { APP_FOLDER, expect } from './app.ts';
import { plugInGamepad } from './devices.ts';
import { focusIn, test, watchResources } from './embed-page.ts';

test.use({ reducedMotion: 'reduce' });

declare const web: typeof import('../../src/library/web.ts');
declare const hosts: Record<string, Host>;
declare const heard: string[];

test('the app in a frame takes no focus or gamepad, adds no heading, and lets the page scroll', async ({
  visit,
  page,
  site,
}) => {
  await visit(`<iframe title="Game" width="640" height="400" src="${site.address}?game=solitree&deal=1"></iframe>`);
  const [, frame] = page.frames();
  const record = () => frame.evaluate(() => window.lowrez.idle().then(() => window.lowrez.record()));
  const dealt = await record();
  const pad = await plugInGamepad(frame as unknown as Page);
  await pad.press('PadX');
  await page.keyboard.press('s');
  expect([await focusIn(page), await record()]).toEqual(['body', dealt]);
  await expect(frame.locator('h1')).toHaveCount(0);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.locator('iframe').click({ position: { x: 40, y: 140 } });
  await page.keyboard.press('s');
  await pad.press('PadX');
  expect(await record()).toContain('moves: stock stock');
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(100);
  for (let presses = 0; presses < 40 && (await focusIn(page)) === 'iframe'; presses++) await page.keyboard.press('Tab');
  expect(await focusIn(page)).toBe('after');
});

test.describe('BrowserHost', () => {
  let library: string;
  test.beforeAll(() => {
    const entryPoints = [join(APP_FOLDER, '../lib/web.js')];
    library = buildSync({ entryPoints, bundle: true, globalName: 'web', write: false }).outputFiles[0].text;
  });
  test.beforeEach(({ blog }) => void blog.site.set('web.js', `var hosts = {}, heard = []; ${library}`));

  const HEAD = '<script src="web.js"></script><style>.box { position: relative; width: 320px; height: 200px }</style>';

  /** The program has no targets, and notes its keys. */
  const start = (page: Page, selector: string) =>
    page.evaluate(async (name) => {
      const host = await web.BrowserHost.start(document.querySelector(name)!, { disk: web.openBrowserDisk('test') });
      host.machine.run(() => ({
        draw: (screen) => screen.clear(1),
        input: (event) => 'key' in event && heard.push(`${name} ${event.type} ${event.key}`),
      }));
      await (hosts[name] = host).idle();
    }, selector);

  test('in a part of a page hears keys only with the focus, and leaves nothing behind', async ({ visit, page }) => {
    const resources = await watchResources(page);
    await visit('<div id="a" class="box"></div><div id="b" class="box"></div>', HEAD);
    await page.locator('main').evaluate(() => {});
    const before = await resources();
    for (const selector of ['#a', '#b']) await start(page, selector);
    await page.keyboard.press('x');
    expect(await focusIn(page)).toBe('body');
    await expect(page.getByRole('heading')).toHaveText(['Blog']);

    await page.locator('#b').click();
    await page.keyboard.down('y');
    await page.keyboard.press('Shift+Tab');
    await page.keyboard.press('z');
    await page.keyboard.press('Shift+Tab');
    expect(await focusIn(page)).toBe('before');
    const keys = (await page.evaluate(() => heard)).filter((key) => !key.endsWith('Shift'));
    expect(keys).toEqual(['#b keydown y', '#b keyup y', '#a keydown z', '#a keyup z']);

    await expect.poll(async () => (await resources()).open).toContain('AudioContext');
    await page.evaluate(() => Object.values(hosts).forEach((host) => host.stop()));
    await expect.poll(resources).toEqual(before);

    await start(page, '#a');
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  });

  test('that fills the page takes keys without a click, and has a heading', async ({ visit, page }) => {
    await visit(
      '<div id="a" style="position: fixed; inset: 0"></div>',
      `${HEAD}<style>footer { display: none }</style>`,
    );
    await start(page, '#a');
    await page.keyboard.press('x');
    expect(await page.evaluate(() => heard)).toEqual(['#a keydown x', '#a keyup x']);
    await expect(page.locator('#a h1')).toHaveCount(1);
  });
});
