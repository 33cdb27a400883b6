// From the address to the screen: the desktop, the parameters, and `window.lowrez`.
import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import { click, moveTo } from '../../emu/input/gestures.ts';
import { MODELS, type ModelId } from '../../emu/machines/model.ts';
import { FIXED_PAINTS, PAINTS } from '../../src/ui/paints.ts';
import { expect, test, type Player } from './app.ts';
import { twinAt } from './lines.ts';
import { storedFiles } from './playing.ts';
import { withoutWebGl } from './presenter-page/page.ts';

const isOn = async (player: Player, machine: ModelId) => {
  await player.idle();
  // A table may shade every paint but these.
  const fixed = (colours: readonly unknown[]) => FIXED_PAINTS.map((name) => colours[PAINTS[machine][name] as number]);
  expect(fixed((await player.frame()).palette), MODELS[machine].name).toEqual(fixed(PAINTS[machine].palette.colours));
};

/** Notes each heading as it appears, so that a brief screen cannot be missed. */
async function watchHeadings(page: Page) {
  await page.addInitScript(() => {
    const headings = new Set();
    Object.assign(window, { headings });
    const note = () => headings.add(document.querySelector('h1')?.textContent);
    new MutationObserver(note).observe(document, { childList: true, subtree: true });
  });
  return () => page.evaluate<string[]>('[...headings].filter(Boolean)');
}

test('the bare address starts up, and the desktop runs each program on its home machine', async ({ player, page }) => {
  const headings = await watchHeadings(page);
  await player.open();
  expect(await headings()).toEqual(['Starting up', 'Low Rez Patience']);
  await isOn(player, 'st');
  await player.click('variations');
  await isOn(player, 'pc');
  await player.click('continue', 'poker');
  await player.sees('a1');
  await player.click('menu', 'quit', 'quit', 'xvn');
  await player.sees('continue');
  // The title has rasters, and so no one palette.
  await player.click('continue');
  await isOn(player, 'st');
  expect((await player.table()).rules.id).toBe('xvn');
});

test('a link skips the start-up, and so does reduced motion, which also stills the cards', async ({ player, page }) => {
  const headings = await watchHeadings(page);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.open();
  expect(await headings()).toEqual(['Low Rez Patience']);
  const movesAtOnce = async () => {
    await player.open('?game=solitree&deal=1');
    const shown = await page.evaluateHandle(() => {
      const frames: Uint8Array[] = [];
      addEventListener('keydown', () => frames.push(window.lowrez.frame().pixels));
      return frames;
    });
    await player.press('s');
    await player.idle();
    return shown.evaluate(([first]) => first.join() === window.lowrez.frame().pixels.join());
  };
  expect(await movesAtOnce()).toBe(true);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await movesAtOnce()).toBe(false);
  expect(await headings()).toEqual(['Soli-Tree']);
});

test('deleting XVN.SCR on the desktop clears the gallery', async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.open();
  const entries = [{ id: 'a', name: 'Anne', score: 30, won: true, deal: 6, day: '2026-01-01' }];
  await storedFiles(page, { 'XVN.SCR': JSON.stringify({ version: 1, entries }) });
  await player.open();
  await player.click('disk', 'XVN.SCR', 'scores');
  await player.reads('1. Anne, 30');
  await player.click('close', 'XVN.SCR', 'delete', 'delete');
  await player.idle();
  await player.open('?game=xvn&deal=6');
  await player.click('menu', 'scores');
  await player.reads('No scores yet.');
});

test('the machine changes in mid-game, and the choice is kept', async ({ player }) => {
  await player.open('?game=montecarlo&deal=1');
  await player.click('7C', '7H', '5H');
  for (const machine of ['cga', 'st'] as const) {
    await player.press('F4');
    await isOn(player, machine);
  }
  await player.click('5S');
  await player.idle();
  await player.open();
  await isOn(player, 'st');
  expect(await player.moves()).toEqual(['7C-7H', '5H-5S']);
});

test('the options say so when another display stands in for the chosen one', async ({ player, page }) => {
  await withoutWebGl(page);
  await player.open('?game=pyramid&deal=1&display=tv');
  await player.press('o');
  const labels = [];
  for (let step = 0; step < 3; step++) {
    labels.push((await player.target('display')).label);
    await player.click('display');
  }
  expect(labels).toEqual(['Display: TV', 'Display: CRT → TV', 'Display: Fit']);
});

test('a bad parameter is named, and the rest of the address still counts', async ({ player }) => {
  const cases = [
    ['?game=klondike', /game=.?klondike/],
    ['?game=poker&deal=0', /deal=.?0.*1 to 2147483647/],
    ['?game=pyramid&deal=7&machine=amiga&display=lcd&language=it', /amiga.*lcd.*language=.?it/s],
  ] as const;
  for (const [search, message] of cases) {
    await player.open(search);
    await player.hears(message);
    await player.click('ok');
  }
  expect(await player.record()).toMatch(/game: pyramid\ndeal: 7\n/);
});

test.describe('a French browser', () => {
  test.use({ locale: 'fr-CA' });
  test('gets French, unless the address asks for English', async ({ player, page }) => {
    for (const [suffix, language, label] of [
      ['', 'fr', 'Indice'],
      ['&language=en', 'en', 'Hint'],
    ]) {
      await player.open(`?game=solitree&deal=1${suffix}`);
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      expect((await player.target('hint')).label).toBe(label);
    }
  });
});

for (const [game, machine, id] of [
  ['xvn', 'st', 'j'],
  ['pyramid', 'pc', 'stock'],
  ['poker', 'cga', 'c3'],
]) {
  test(`window.lowrez and the canvas agree with the headless machine: ${game} on ${machine}`, async ({ player }) => {
    const search = `?game=${game}&deal=6&machine=${machine}&display=sharp`;
    const twin = twinAt(search);
    await player.open(search);
    expect((await player.frame()).pixels).toEqual(twin.machine.frame().pixels);
    await player.click(id);
    await player.idle();
    click(twin.machine, id);
    twin.machine.settle();
    const { pixels, palette } = twin.machine.frame();
    expect(await player.frame()).toEqual({ pixels, palette: palette.colours });
    expect(await player.targets()).toEqual(twin.machine.targets());
    expect(await player.record()).toBe(twin.app.record());

    const clip = await player.page.evaluate(() => window.lowrez.screenRect());
    expect(clip).toEqual({ x: 160, y: 60, width: 960, height: 600 });
    const { data, channels } = decode(await player.page.screenshot({ clip }));
    let wrong = 0;
    for (let at = 0; at < 960 * 600; at++) {
      const colour = palette.colours[pixels[Math.floor(at / 2880) * 320 + Math.floor((at % 960) / 3)]];
      if (colour.some((level, part) => level !== data[at * channels + part])) wrong++;
    }
    expect(wrong).toBe(0);
  });
}

test('the pointer lands on the right pixel, at the corners too', async ({ player, page }) => {
  const places = [0, 160, 319].flatMap((x) => [0, 101, 199].map((y) => ({ x, y })));
  for (const display of ['sharp', 'tv']) {
    const search = `?game=poker&deal=1&display=${display}`;
    const { machine } = twinAt(search);
    await player.open(search);
    const { width, height } = await page.evaluate(() => window.lowrez.screenRect());
    expect(width / height === 1.6).toBe(display === 'sharp');
    for (const place of places) {
      const { x, y } = await player.clientPoint({ x: place.x + 0.5, y: place.y + 0.5 });
      await page.mouse.move(x, y);
      moveTo(machine, place);
      const isSame = Buffer.compare((await player.frame()).pixels, machine.frame().pixels) === 0;
      expect(isSame, `${display} at ${place.x}, ${place.y}`).toBe(true);
    }
  }
});

test('no animation frame is asked for while nothing moves', async ({ player, page }) => {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    const asked = { frames: 0 };
    Object.assign(window, { asked });
    window.requestAnimationFrame = (callback) => (asked.frames++, request(callback));
  });
  const framesInHalfASecond = () =>
    page.evaluate<number>(`lowrez.idle().then(() => new Promise((resolve) => {
      asked.frames = 0;
      setTimeout(() => resolve(asked.frames), 500);
    }))`);
  await player.open('?game=solitree&deal=1');
  expect(await page.evaluate('asked.frames')).toBeGreaterThan(0);
  expect(await framesInHalfASecond(), 'after the deal').toBe(0);
  for (const id of ['3C', 'hint', 'menu']) {
    await player.click(id);
    expect(await framesInHalfASecond(), `after ${id}`).toBe(0);
  }
});
