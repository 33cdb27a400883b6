import { chromium, expect, test, type Page } from '@playwright/test';
import { rect, type Size } from '../../emu/video/geometry.ts';
import { launchOptions } from './chromium.ts';
import { configure, openRig, paintsWithWebGl, withoutWebGl } from './presenter-page/page.ts';
import { pattern } from './presenter-page/pattern.ts';
import { capture, wrongPixels } from './presenter-page/screen.ts';

const RATIOS = [1, 1.25, 1.5, 2, 2.625];

/** An odd size in CSS pixels that has at least this many device pixels. */
const oddSize = (width: number, height: number, ratio: number) => ({
  width: Math.ceil(width / ratio) | 1,
  height: Math.ceil(height / ratio) | 1,
});

/** The picture is at the largest whole scale that fits, and every device pixel is right. */
async function expectExact(page: Page) {
  const screen = await capture(page);
  const scale = Math.floor(Math.min(screen.width / 320, screen.height / 200));
  expect(screen.picture).toMatchObject({ width: 320 * scale, height: 200 * scale });
  expect(wrongPixels(screen, pattern('st'))).toBe(0);
}

/** A browser with a real window, whose ratio and size are not emulated. */
async function inWindow(flags: string[], check: (page: Page) => Promise<void>) {
  const context = await chromium.launchPersistentContext('', {
    ...launchOptions('--screen-info={1501x903}', ...flags),
    viewport: null,
  });
  try {
    await openRig(context.pages()[0]);
    await check(context.pages()[0]);
  } finally {
    await context.close();
  }
}

const windowState = (page: Page) => page.evaluate(() => [innerWidth, innerHeight, devicePixelRatio].join());

async function afterChange(page: Page, change: () => Promise<unknown>) {
  const before = await windowState(page);
  await change();
  await expect.poll(() => windowState(page)).not.toBe(before);
  // A window may pass through other sizes on its way.
  await expect(() => expectExact(page)).toPass({ timeout: 20_000 });
}

async function windowOf(page: Page) {
  const session = await page.context().newCDPSession(page);
  const { windowId } = await session.send('Browser.getWindowForTarget');
  return {
    resize: (size: Size) => session.send('Browser.setContentsSize', { windowId, ...size }),
    fillScreen: () => session.send('Browser.setWindowBounds', { windowId, bounds: { windowState: 'fullscreen' } }),
  };
}

async function expectExactWithoutWebGl(page: Page) {
  await withoutWebGl(page);
  await openRig(page);
  expect(await paintsWithWebGl(page)).toBe(false);
  await expectExact(page);
}

for (const ratio of RATIOS) {
  test(`sharp is exact at an emulated ratio of ${ratio}: resized, and without WebGL`, async ({ browser }) => {
    const page = await browser.newPage({ deviceScaleFactor: ratio, viewport: oddSize(1001, 657, ratio) });
    await openRig(page);
    expect(await paintsWithWebGl(page)).toBe(true);
    await expectExact(page);
    await page.setViewportSize(oddSize(703, 531, ratio));
    await expectExact(page);
    await expectExactWithoutWebGl(page);
    await page.close();
  });

  test(`sharp is exact at a real ratio of ${ratio}: resized, full screen, and without WebGL`, () =>
    inWindow([`--force-device-scale-factor=${ratio}`], async (page) => {
      expect(await page.evaluate(() => devicePixelRatio)).toBe(ratio);
      expect(await paintsWithWebGl(page)).toBe(true);
      const window = await windowOf(page);
      await afterChange(page, () => window.resize(oddSize(1351, 531, ratio)));
      await afterChange(page, window.fillScreen);
      await expectExactWithoutWebGl(page);
    }));
}

test('the picture is fitted again when only the device ratio changes', async ({ page }) => {
  await page.setViewportSize({ width: 701, height: 451 });
  await openRig(page);
  const session = await page.context().newCDPSession(page);
  const metrics = { width: 701, height: 451, deviceScaleFactor: 1.5, mobile: false };
  await session.send('Emulation.setDeviceMetricsOverride', metrics);
  // Unlike a new monitor, emulation needs prompting to look at the media queries again.
  await page.emulateMedia({ media: 'screen' });
  await expect.poll(() => page.evaluate(() => rig.events.layouts)).toBe(2);
  expect(await page.locator('canvas').boundingBox()).toMatchObject({ width: expect.closeTo(960 / 1.5) });
});

test("sharp is exact at the browser's zoom steps", () =>
  inWindow(['--force-device-scale-factor=1.25', '--window-size=901,703'], async (page) => {
    const settings = await page.context().newPage();
    await settings.goto('chrome://settings/appearance');
    await page.bringToFront();
    for (const zoom of [1.1, 2 / 3, 1.75]) {
      await afterChange(page, () => settings.evaluate(`chrome.settingsPrivate.setDefaultZoom(${zoom})`));
      expect(await page.evaluate(() => devicePixelRatio)).toBeCloseTo(1.25 * zoom);
    }
  }));

test('sharp is exact in a container that starts inside a device pixel', () =>
  inWindow(['--force-device-scale-factor=1.25', '--window-size=901,703'], async (page) => {
    for (const corner of [13, 14, 16.3]) {
      await page.evaluate((start) => {
        Object.assign(rig.container.style, { inset: `${start}px 20px 20px ${start}px` });
      }, corner);
      expect(wrongPixels(await capture(page), pattern('st'), 0, rect(22, 22, 900, 500))).toBe(0);
    }
  }));

test('sharp is exact on every machine, turned every way, inside the overscan', async ({ browser }) => {
  const page = await browser.newPage({ deviceScaleFactor: 1.25, viewport: { width: 800, height: 701 } });
  await openRig(page);
  for (const [machine, rotation] of [
    ['pc', 90],
    ['cga', 180],
    ['st', 270],
  ] as const) {
    await configure(page, { rotation, overscan: 10 });
    await page.evaluate((shown) => rig.show(shown, 1), machine);
    const screen = await capture(page);
    expect(screen.picture).toMatchObject(rotation === 180 ? { width: 640, height: 400 } : { width: 400, height: 640 });
    expect(wrongPixels(screen, pattern(machine, 1), rotation)).toBe(0);
  }
  await page.close();
});

test('a window too small for 2× gets the largest picture that fits', async ({ page }) => {
  await openRig(page);
  for (const [width, height, picture] of [
    [501, 401, rect(0, 44, 501, 313)],
    [700, 399, rect(31, 0, 638, 399)],
    [320, 200, rect(0, 0, 320, 200)],
    [241, 301, rect(0, 75, 241, 151)],
  ] as const) {
    await page.setViewportSize({ width, height });
    const screen = await capture(page);
    expect(screen.picture).toEqual(picture);
    expect(wrongPixels(screen, pattern('st'))).toBe(0);
  }
});
