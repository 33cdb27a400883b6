// The page on a phone: what it covers, what a finger can reach, and turning it.
import type { Page } from '@playwright/test';
import { decodePng } from '../../emu/pictures/png-reader.ts';
import { packColour } from '../../emu/pictures/picture.ts';
import { distanceTo, type Rect } from '../../emu/video/geometry.ts';
import { expect, test, type Player } from './app.ts';
import { test as cabinetTest, LAUNCHED } from './cabinet-fixture.ts';
import { fingersOn, LANDSCAPE, PORTRAIT } from './devices.ts';
import { test as embedTest, tree } from './embed-page.ts';
import { withoutWebGl } from './presenter-page/page.ts';

const SIDE_BUTTONS = ['menu', 'hint', 'undo'];
const PHONE = { ...PORTRAIT, deviceScaleFactor: 1, reducedMotion: 'reduce' } as const;

const screenOf = (page: Page) => page.evaluate(() => window.lowrez.screenRect());

/** A target in CSS pixels, by the arithmetic of a test that knows only 320×200. */
async function boxOf(player: Player, id: string): Promise<Rect> {
  const [{ x, y, width, height }, screen] = [await player.target(id), await screenOf(player.page)];
  const [across, down] = [screen.width / 320, screen.height / 200];
  return { x: screen.x + x * across, y: screen.y + y * down, width: width * across, height: height * down };
}

async function tap(player: Player, ...ids: string[]) {
  for (const id of ids) {
    const { x, y } = await player.pointOf(id);
    await player.page.touchscreen.tap(x, y);
    await player.idle();
  }
}

async function hold(player: Player, { viewport }: typeof PORTRAIT) {
  await player.page.setViewportSize(viewport);
  await player.idle();
}

/** How many of the frame's pixels have another colour at their centres on the screen. */
async function wrongPixels(player: Player) {
  const [{ pixels, palette, upright }, screen] = [await player.frame(), await screenOf(player.page)];
  const seen = decodePng(await player.page.screenshot());
  const [width, ratio] = [upright ? 200 : 320, seen.width / player.page.viewportSize()!.width];
  const onScreen = (start: number, pixel: number) =>
    Math.floor((start + ((pixel + 0.5) * screen.width) / width) * ratio);
  const colours = palette.map(packColour);
  return pixels.filter((index, at) => {
    const [x, y] = [onScreen(screen.x, at % width), onScreen(screen.y, Math.floor(at / width))];
    return seen.rgb[y * seen.width + x] !== colours[index];
  }).length;
}

test.use(PHONE);

test('either way up, the picture, the cards and the buttons are large enough', async ({ player, page }) => {
  await player.open('?game=xvn&deal=617');
  for (const [way, cardWidth] of [
    [PORTRAIT, 42],
    [LANDSCAPE, 36],
  ] as const) {
    await hold(player, way);
    const { width, height } = await screenOf(page);
    expect((width * height) / (390 * 844)).toBeGreaterThanOrEqual(0.65);
    expect((await boxOf(player, 'a')).width).toBeGreaterThanOrEqual(cardWidth);
    for (const id of SIDE_BUTTONS) {
      const box = await boxOf(player, id);
      expect(Math.min(box.width, box.height), id).toBeGreaterThanOrEqual(44);
      await expect(page.locator(`[data-target=${id}]`)).toBeInViewport({ ratio: 1 });
    }
  }
  await page.evaluate(() =>
    Object.assign(window, { requestAnimationFrame: () => console.error('A frame was asked for.') }),
  );
  await page.waitForTimeout(300);
});

test('the buttons keep clear of notches and of New, and work by finger, beside a resting thumb, and by key', async ({
  player,
  page,
}) => {
  const session = await page.context().newCDPSession(page);
  await player.open('?game=solitree&deal=1');
  // An iPhone's, and then what its browser's bars leave.
  for (const [width, height, insets] of [
    [390, 844, { top: 47, bottom: 34, left: 0, right: 0 }],
    [844, 390, { top: 0, bottom: 21, left: 47, right: 47 }],
    [390, 664, { top: 0, bottom: 0, left: 0, right: 0 }],
  ] as const) {
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await hold(player, { ...PORTRAIT, viewport: { width, height } });
    const [screen, ...buttons] = [
      await screenOf(page),
      ...(await Promise.all(SIDE_BUTTONS.map((id) => boxOf(player, id)))),
    ];
    expect((screen.width * screen.height) / (width * height)).toBeGreaterThanOrEqual(0.65);
    for (const box of [screen, ...buttons]) {
      const margins = [
        box.x - insets.left,
        width - insets.right - box.x - box.width,
        box.y - insets.top,
        height - insets.bottom - box.y - box.height,
      ];
      expect(Math.min(...margins)).toBeGreaterThanOrEqual(0);
    }
    const fresh = await player.pointOf('new');
    expect(Math.min(...buttons.slice(1).map((box) => distanceTo(box, fresh)))).toBeGreaterThan(80);
  }
  await tap(player, '3C', 'undo', '3C');
  const [fingers, thumb] = [await fingersOn(page), { x: 4, y: 660 }];
  await fingers.down(thumb);
  await fingers.down(thumb, await player.pointOf('undo'));
  await fingers.up();
  await tap(player, '3C');
  await page.getByRole('button', { name: 'Undo' }).press('Enter');
  expect(await player.moves()).toEqual(['3C', 'undo', '3C', 'undo', '3C', 'undo']);
});

test('turning in mid-drag or while typing loses nothing', async ({ player, page }) => {
  await player.open('?game=montecarlo&deal=1');
  const fingers = await fingersOn(page);
  await fingers.down(await player.pointOf('7C'));
  await fingers.slide(await player.pointOf('7H'));
  await hold(player, LANDSCAPE);
  await fingers.slide(await player.pointOf('7H'));
  await fingers.up();
  expect(await player.moves()).toEqual([]);
  await tap(player, '7C');
  await hold(player, PORTRAIT);
  await tap(player, '7H');
  expect(await player.moves()).toEqual(['7C-7H']);
  await tap(player, 'menu', 'deal', 'key-6');
  await hold(player, LANDSCAPE);
  await tap(player, 'key-1', 'key-7', 'ok');
  expect((await player.table()).deal).toBe(617);
});

test.describe('at two device pixels to one', () => {
  test.use({ deviceScaleFactor: 2 });

  test('an upright frame is on the screen as frame() gives it, under its mirror', async ({ player, page }) => {
    for (const display of ['sharp', 'fit']) {
      if (display === 'fit') await withoutWebGl(page);
      await player.open(`?game=solitree&deal=1&display=${display}`);
      expect([(await player.frame()).upright, await wrongPixels(player)], display).toEqual([true, 0]);
    }
    const { x, y, width, height } = await boxOf(player, '3C');
    const near = Object.entries({ x, y, width, height }).map(([name, value]) => [name, expect.closeTo(value, 0)]);
    expect(await page.locator('[data-target="3C"]').boundingBox()).toEqual(Object.fromEntries(near));
  });
});

test('a browser with no full screen offers none', async ({ player, page }) => {
  await page.addInitScript(() => Object.defineProperty(document, 'fullscreenEnabled', { value: undefined }));
  await player.open('?game=solitree&deal=1&display=tv');
  await player.press('o');
  await player.sees('language');
  expect(await player.ids()).not.toContain('full-screen');
});

embedTest('an embedded game is upright when its box is', async ({ visit, page }) => {
  const games = await visit(tree('a', 'style="width:300px;height:560px"') + tree('b', 'style="width:360px"'));
  const frames = games.map(({ element }) =>
    element.evaluate((game: HTMLElement & Window) => game.lowrez.frame().upright),
  );
  expect(await Promise.all(frames)).toEqual([true, undefined]);
  for (const id of ['3C', 'undo']) {
    const { x, y } = await games[0].pointOf(id);
    await page.touchscreen.tap(x, y);
    await games[0].idle();
  }
  expect(await games[0].moves()).toEqual(['3C', 'undo']);
});

cabinetTest('a cabinet is upright on a vertical monitor, however that is turned', async ({ launcher, player }) => {
  const seen = [];
  for (const [way, rotation] of [
    [PORTRAIT, 0],
    [LANDSCAPE, 270],
    [PORTRAIT, 90],
  ] as const) {
    Object.assign(launcher.config, { rotation, display: 'fit' });
    await player.page.setViewportSize(way.viewport);
    await player.open(LAUNCHED);
    const { width, height } = await screenOf(player.page);
    seen.push([(await player.frame()).upright, width, height]);
  }
  expect(seen).toEqual([
    [true, 390, 624],
    [true, 624, 390],
    [undefined, 390, 624],
  ]);
});
