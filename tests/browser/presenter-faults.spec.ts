import { expect, test, type Page } from '@playwright/test';
import { configure, openRig, paintsWithWebGl, withoutWebGl } from './presenter-page/page.ts';
import { pattern } from './presenter-page/pattern.ts';
import { capture, wrongPixels } from './presenter-page/screen.ts';

test.use({ viewport: { width: 701, height: 451 } });

const faults = (page: Page) => page.evaluate(() => rig.events.faults);
const effectiveDisplay = (page: Page) => page.evaluate(() => rig.presenter.effectiveDisplay);

const loseContext = (page: Page, { restore = false } = {}) =>
  page.evaluate(async (restored) => {
    const canvas = document.querySelector('canvas')!;
    const switches = canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
    await new Promise((lost) => {
      canvas.addEventListener('webglcontextlost', () => setTimeout(lost));
      switches.loseContext();
    });
    if (restored) switches.restoreContext();
  }, restore);

let errors: string[];

test.beforeEach(({ page }) => {
  errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
});

test.afterEach(() => expect(errors).toEqual([]));

test('the picture outlives lost contexts, restored or not, and WebGL comes back', async ({ page }) => {
  await openRig(page);
  for (const [phase, restore] of [false, true, false].entries()) {
    await page.evaluate((step) => rig.show('pc', step), phase);
    await loseContext(page, { restore });
    expect(wrongPixels(await capture(page), pattern('pc', phase))).toBe(0);
    await expect.poll(() => paintsWithWebGl(page)).toBe(true);
    expect(wrongPixels(await capture(page), pattern('pc', phase))).toBe(0);
  }
  expect(await faults(page)).toEqual(Array(3).fill('The WebGL context was lost.'));
  await expect(page.locator('canvas')).toHaveCount(1);
});

test('drawing between a loss and the news of it does no harm', async ({ page }) => {
  await openRig(page);
  await page.evaluate(() => {
    document.querySelector('canvas')!.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext();
    rig.presenter.configure({ display: 'crt', rotation: 0, overscan: 0 });
    rig.presenter.configure({ display: 'sharp', rotation: 0, overscan: 0 });
  });
  await expect.poll(() => faults(page)).toEqual(['The WebGL context was lost.']);
  expect(wrongPixels(await capture(page), pattern('st'))).toBe(0);
});

test('tv stands in for crt for as long as the browser refuses a new context', async ({ page }) => {
  await withoutWebGl(page);
  await page.addInitScript('window.noWebGl = false');
  await openRig(page);
  await configure(page, { display: 'crt' });
  const before = await page.screenshot();
  await page.clock.install();
  await page.evaluate(`document.querySelector('canvas').addEventListener('webglcontextlost', () => (noWebGl = true))`);
  await loseContext(page);
  await page.clock.runFor(10_000);
  expect(await effectiveDisplay(page)).toBe('tv');
  expect(wrongPixels(await capture(page), pattern('st'))).toBe(0);

  await page.evaluate('noWebGl = false');
  await page.clock.runFor(20_000);
  expect(await effectiveDisplay(page)).toBe('crt');
  expect((await page.screenshot()).equals(before)).toBe(true);
});

test('without WebGL crt becomes tv, and says so once', async ({ page }) => {
  await withoutWebGl(page);
  await openRig(page);
  await configure(page, { display: 'crt' });
  await configure(page, { display: 'crt', overscan: 5 });
  expect(await effectiveDisplay(page)).toBe('tv');
  expect(await faults(page)).toEqual([expect.stringContaining('needs WebGL')]);
  expect(wrongPixels(await capture(page), pattern('st'))).toBe(0);
});

test('crt gives way to tv, in the same place, when animation is too slow', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 900 });
  await openRig(page);
  await page.evaluate(() => rig.show('pc'));
  await configure(page, { display: 'crt' });
  const before = await page.evaluate(() => rig.presenter.screenRect());
  await page.evaluate(() =>
    rig.animate(() => {
      // However quick this computer is, no frame is.
      setTimeout(() => {
        for (const end = performance.now() + 80; performance.now() < end;);
      });
      return rig.presenter.effectiveDisplay === 'tv';
    }),
  );
  expect(await faults(page)).toEqual([expect.stringContaining('too slow')]);
  expect(await page.evaluate(() => rig.presenter.screenRect())).toEqual(before);
  await page.evaluate(() => rig.show('pc'));
  expect(wrongPixels(await capture(page), pattern('pc'))).toBe(0);

  await configure(page, { display: 'crt', overscan: 1 });
  expect(await effectiveDisplay(page)).toBe('tv');
  await configure(page, { display: 'sharp' });
  await configure(page, { display: 'crt' });
  expect(await effectiveDisplay(page)).toBe('crt');
});

test('no display asks for animation frames while idle', async ({ page }) => {
  await page.addInitScript(`{
    window.framesAsked = 0;
    const ask = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => (framesAsked++, ask(callback));
  }`);
  await openRig(page);
  expect(await page.evaluate('framesAsked')).toBe(0);
  for (const display of ['sharp', 'tv', 'crt'] as const) {
    await configure(page, { display });
    await page.evaluate(() => rig.show('pc'));
    await page.evaluate('framesAsked = 0');
    await capture(page);
    expect(await page.evaluate('framesAsked'), 'the two that a capture waits for').toBe(2);
  }
});

test('a redraw shows the frame as it was given, and a new frame is no new layout', async ({ page }) => {
  await openRig(page);
  const { pixels, palette } = pattern('st', 2);
  await page.evaluate(
    (frame) => {
      rig.presenter.show(frame);
      frame.pixels.fill(0);
    },
    { pixels, palette },
  );
  expect(await page.evaluate(() => rig.events.layouts)).toBe(1);
  await page.setViewportSize({ width: 981, height: 611 });
  expect(wrongPixels(await capture(page), pattern('st', 2))).toBe(0);
  expect(await page.evaluate(() => rig.events.layouts)).toBe(2);
});

test('the picture returns after its container had no size, and destroy leaves nothing', async ({ page }) => {
  await openRig(page);
  for (const display of ['crt', 'tv', 'sharp'] as const) {
    await configure(page, { display });
    await page.evaluate(async () => {
      rig.container.hidden = true;
      await rig.show('st');
      rig.container.hidden = false;
    });
  }
  expect(wrongPixels(await capture(page), pattern('st'))).toBe(0);

  await page.evaluate(() => rig.presenter.destroy());
  await page.setViewportSize({ width: 500, height: 400 });
  await page.screenshot();
  expect(await page.evaluate(() => rig.container.childElementCount)).toBe(0);
  expect(await faults(page)).toEqual([]);
});
