// `<lowrez-game>` in a page of another origin.
import { AxeBuilder } from '@axe-core/playwright';
import { decode } from 'fast-png';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hint, readRecord } from '../../src/games/rulebook.ts';
import type { LowrezGame } from '../../src/page/embed/element.ts';
import { PAINTS } from '../../src/ui/paints.ts';
import { APP_FOLDER, expect } from './app.ts';
import { hears, listen } from './delivery-host.ts';
import { fingersOn, plugInGamepad, PORTRAIT } from './devices.ts';
import { Embedded, focusIn, test, tree, watchResources } from './embed-page.ts';
import { siteIn } from './static-host.ts';

test.use({ reducedMotion: 'reduce', viewport: { width: 900, height: 900 } });

test('it plays, in French, with hints and sound, under the documented policy', async ({ visit, page, site }) => {
  await listen(page);
  const { origin } = new URL(site.address);
  const policy = `default-src 'none'; style-src 'self'; script-src ${origin}; worker-src blob: ${origin}`;
  const [game] = await visit(
    '<lowrez-game id="a" game="pyramid" deal="617" language="fr"></lowrez-game>',
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
  );
  expect(await game.labelOf('hint')).toBe('Indice');
  const { move } = hint(readRecord(await game.record()))!;
  await game.click('hint');
  for (const _part of move.split('-')) await page.keyboard.press('Enter').then(game.idle);
  expect(await game.moves()).toEqual([move]);
  await hears(page, () => game.click('stock'));
});

test("it leaves the page's focus, headings, language, address and keys alone", async ({ visit, page, blog }) => {
  const [game] = await visit(tree('a') + '<lowrez-game id="b"></lowrez-game>');
  expect(await focusIn(page)).toBe('body');
  await expect(page.getByRole('heading')).toHaveText(['Blog']);
  await expect(page.locator('[aria-live=polite]')).toHaveCount(0);
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  await page.keyboard.press('s');
  await page.locator('#before').pressSequentially('sus');
  await expect(page.locator('#before')).toHaveValue('sus');
  expect(await game.moves()).toEqual([]);

  // The button that has the focus goes with its card.
  await game.click('3C');
  await page.keyboard.press('s');
  expect(await game.moves()).toEqual(['3C', 'stock']);
  await expect(page.locator('[aria-live=polite]')).toHaveCount(1);
  await game.click('menu', 'quit');
  expect(await focusIn(page)).toBe('a');
  const state = await page.evaluate(() => [
    location.href,
    history.state,
    document.title,
    document.documentElement.lang,
  ]);
  expect(state).toEqual([`${blog.address}?game=poker&deal=9#top`, null, 'Blog', 'de']);

  const [again] = await visit(tree('a'));
  await again.click('stock');
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(100);
  await page.getByText('End').click();
  await page.keyboard.press('Home');
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
});

test('Tab goes through each game and out, both ways', async ({ visit, page }) => {
  const [, second] = await visit(tree('a') + tree('b'));
  const walk = async (key: string, end: string) => {
    const visited = new Set();
    for (let presses = 0; presses < 80 && !visited.has(end); presses++) {
      await page.keyboard.press(key);
      visited.add(await focusIn(page));
    }
    return [...visited];
  };
  expect(await walk('Tab', 'after')).toEqual(['before', 'a', 'b', 'after']);
  expect(await walk('Shift+Tab', 'before')).toEqual(['b', 'a', 'before']);
  await second.element.focus();
  await page.keyboard.press('s');
  expect(await second.moves()).toEqual(['stock']);
});

test('two on one deal keep their own game, keys, gamepad and settings, and both are saved', async ({ visit, page }) => {
  let [first, second] = await visit(tree('a') + tree('b'));
  const moves = async () => [await first.moves(), await second.moves()];
  const pad = await plugInGamepad(page);
  // Each game polls the pad, so a state must last for two polls.
  const pressX = () => pad.hold({ button: 2 }, { button: 2 }, {}, {}, {});
  await pressX();
  await first.click('3C');
  await pressX();
  await second.click('stock');
  await page.keyboard.press('s');
  await pressX();
  const played = [
    ['3C', 'stock'],
    ['stock', 'stock', 'stock'],
  ];
  expect(await moves()).toEqual(played);

  await page.keyboard.press('F4');
  await page.keyboard.press('F8');
  await second.idle();
  await first.click('menu', 'options');
  expect(await second.palette()).toEqual(PAINTS.cga.palette.colours);
  expect(await first.palette()).toEqual(PAINTS.pc.palette.colours);

  await listen(page);
  [first, second] = await visit(tree('a') + tree('b'));
  expect((await moves()).sort((one, other) => one.length - other.length)).toEqual(played);
  // Both have started muted. Only the first is turned up, and the second is muted again after it.
  await first.click('stock');
  await page.keyboard.press('F8');
  await second.click('stock');
  for (const _press of [1, 2]) await page.keyboard.press('F8').then(second.idle);
  const loudestOfLate = () =>
    page.evaluate('new Promise((done) => { loudest = 0; setTimeout(() => done(loudest), 300) })');
  await expect.poll(loudestOfLate).toBe(0);
  await hears(page, () => first.click('stock'));
});

test('attributes can change, and a bad one is named', async ({ visit, page }) => {
  const [game] = await visit(tree('a'));
  await game.click('3C');
  await game.set({ machine: 'cga', language: 'fr' });
  expect(await game.palette()).toEqual(PAINTS.cga.palette.colours);
  expect([await game.moves(), await game.labelOf('hint')]).toEqual([['3C'], 'Indice']);
  await game.set({ game: 'Monte Carlo', deal: '7', language: null });
  expect(await game.record()).toContain('game: montecarlo\ndeal: 7\n');
  await page.keyboard.press('?');
  await game.hears('Keys');

  await game.element.evaluate(async (element) => {
    for (const deal of [2, 3, 4])
      await new Promise((next) => setTimeout(next, deal, element.setAttribute('deal', `${deal}`)));
  });
  await game.set({ game: 'solitree', deal: '1' });
  expect(await game.moves()).toEqual(['3C']);
  await expect(game.element.locator('canvas')).toHaveCount(1);
  await game.set({ record: 'game: solitree\ndeal: 1\nmoves: 3C 4C' });
  expect(await game.moves()).toEqual(['3C', '4C']);
  await game.set({ record: null, game: 'klondike' });
  await game.hears(/game=.?klondike/);
});

test('it can be moved and put back, and leaves nothing behind when removed', async ({ visit, page }) => {
  const resources = await watchResources(page);
  await visit('', '<script>Howler = "theirs"; define = Object.assign(() => missing(), { amd: {} })</script>');
  await plugInGamepad(page);
  await page.locator('main').evaluate(() => {});
  const before = await resources();
  const add = (html: string) =>
    page.evaluate((games) => document.querySelector('h1')!.insertAdjacentHTML('afterend', games), html);
  await add(tree('a') + tree('b', 'display="crt"'));
  const [game, other] = ['a', 'b'].map((id) => new Embedded(page, id));
  await other.idle();
  await other.click('stock');
  await game.click('3C', 'hint');
  await expect
    .poll(async () => (await resources()).open)
    .toEqual(expect.arrayContaining(['Worker', 'BroadcastChannel', 'AudioContext', 'database', 'WebGL']));

  await other.element.evaluate((element) => element.remove());
  await game.element.evaluate((element) => document.querySelector('main')!.prepend(element));
  await game.click('4C');
  await game.element.evaluate(async (element: LowrezGame) => {
    element.remove();
    await element.lowrez.idle();
    document.querySelector('main')!.prepend(element);
    await element.lowrez.idle();
  });
  await game.click('5C');
  expect(await game.moves()).toEqual(['3C', '4C', '5C']);

  await page.keyboard.press('h');
  await game.element.evaluate((element) => element.remove());
  // These go at each stage of starting.
  await page.evaluate(async (html) => {
    for (const delay of [0, 1, 5, 20, 60]) {
      document.body.insertAdjacentHTML('afterbegin', html);
      await new Promise((resolve) => setTimeout(resolve, delay));
      document.body.firstElementChild!.remove();
    }
  }, tree('c'));
  await expect.poll(resources).toEqual(before);
  expect(await page.evaluate('Howler')).toBe('theirs');
});

test("it is 16:10 by default, takes the page's sizes, and is unharmed by its other styles", async ({ visit, page }) => {
  const hostile = `<style>* { position: static; direction: rtl; box-sizing: border-box }
    div, canvas, button { margin: 9px !important; opacity: 0.5 !important }
    #a, #b, #c { width: auto } #d { width: 320px; transform: scale(2); transform-origin: 100% 0 }</style>`;
  const [block, inRow, hidden, scaled] = await visit(
    `${tree('a', 'style="margin-left: 244px"')}<p style="display: flex">${tree('b')}</p>${tree('c', 'hidden')}${tree('d')}`,
    hostile,
  );
  for (const { element } of [block, inRow])
    expect(await element.boundingBox()).toMatchObject({ width: 640, height: 400 });
  await expect(hidden.element).toBeHidden();
  await page.evaluate(() => scrollTo(0, 700));
  await scaled.click('3C');
  expect(await scaled.moves()).toEqual(['3C']);
  const button = (await scaled.element.locator('[data-target=stock]').boundingBox())!;
  expect(button.x + button.width / 2).toBeCloseTo((await scaled.pointOf('stock')).x, 0);

  await page.locator('#before').focus();
  for (const { element } of [block, scaled]) {
    await element.scrollIntoViewIfNeeded();
    const { clip, pixels, palette } = await element.evaluate(({ lowrez }: LowrezGame) => ({
      clip: lowrez.screenRect(),
      ...lowrez.frame(),
    }));
    const { data, channels } = decode(await page.screenshot({ clip }));
    const isWrong = (index: number, at: number) =>
      palette[index].some(
        (level, part) => level !== data[(Math.floor(at / 320) * 1280 + (at % 320) * 2) * channels + part],
      );
    expect(pixels.filter(isWrong).length).toBe(0);
  }
});

test('links lead to the site, and only its own drops and pastes are taken', async ({ visit, page, site, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const [game] = await visit(tree('a'));
  const address = page.url();
  const link = `${site.address}?game=solitree&deal=1`;
  await game.click('menu', 'share', 'link-deal');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await page.locator('#before').press('Control+v');
  await expect(page.locator('#before')).toHaveValue(link);
  const isTaken = await page.evaluate(() =>
    ['dragover', 'drop', 'paste'].map(
      (type) => !document.body.dispatchEvent(new Event(type, { bubbles: true, cancelable: true })),
    ),
  );
  expect(isTaken).toEqual([false, false, false]);

  await page.evaluate(() => navigator.clipboard.writeText('game: pyramid\ndeal: 5'));
  await game.click('stock');
  await page.keyboard.press('Control+v');
  await expect.poll(game.record).toContain('game: pyramid\ndeal: 5');
  await expect(page.locator('#before')).toHaveValue(link);
  const session = await context.newCDPSession(page);
  const data = { items: [{ mimeType: 'text/plain', data: 'game: solitree\ndeal: 8' }], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, ...(await game.pointOf({ x: 9, y: 9 })), data });
  await expect.poll(game.record).toContain('game: solitree\ndeal: 8');

  await page.evaluate('delete Navigator.prototype.clipboard');
  await game.idle();
  await game.click('menu', 'share', 'link-deal');
  const field = game.element.getByRole('textbox', { name: 'Copy the link from here' });
  await expect(field).toHaveValue(`${site.address}?game=solitree&deal=8`);
  await expect(field).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(field).toHaveCount(0);
  await page.keyboard.press('s');
  expect([await game.moves(), page.url()]).toEqual([['stock'], address]);
});

test('only eight use WebGL, so that many cannot take it from each other', async ({ visit, page }) => {
  const resources = await watchResources(page);
  await visit(Array.from({ length: 9 }, (_, index) => tree(`g${index}`)).join(''));
  await expect(page.locator('canvas')).toHaveCount(9);
  expect((await resources()).open.filter((name) => name === 'WebGL')).toHaveLength(8);
});

test.describe('on a phone', () => {
  test.use(PORTRAIT);
  test('a finger drags a card, and elsewhere scrolls the page', async ({ visit, page }) => {
    const [game] = await visit(tree('a'));
    const fingers = await fingersOn(page);
    const swipeUp = async ({ x, y }: { x: number; y: number }) => {
      await fingers.down({ x, y });
      for (let step = 1; step <= 6; step++) await fingers.slide({ x, y: y - 12 * step });
      await fingers.up();
      await game.idle();
    };
    await swipeUp(await game.pointOf('3C'));
    expect(await page.evaluate(() => scrollY)).toBe(0);
    const { x, y } = await game.pointOf('stock');
    await page.touchscreen.tap(x, y);
    expect((await game.moves()).at(-1)).toBe('stock');

    const moves = await game.moves();
    await page.locator('#before').focus();
    await swipeUp(await game.pointOf({ x: 20, y: 70 }));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect([await game.moves(), await focusIn(page)]).toEqual([moves, 'before']);
  });
});

test('an added module runs in it', async ({ visit, site, page }) => {
  const [module, folder] = ['dot.js', 'site'].map((name) => test.info().outputPath(name));
  writeFileSync(
    module,
    `import { rect } from 'lowrez-patience/machine';
    export const about = { id: 'dot', name: 'Dot' };
    export default () => {
      let key = '';
      return {
        input: (event) => (key = event.key ?? key),
        draw: (screen) => screen.fill(rect(8, 8, 20, 20), 1),
        targets: () => [{ id: 'dot', label: 'Key ' + key, ...rect(8, 8, 20, 20) }],
      };
    };`,
  );
  execFileSync(process.execPath, [join(APP_FOLDER, '../lib/lowrez.js'), 'build', '--add', module, '--out', folder]);
  site.site = siteIn(folder);
  const [game] = await visit('<lowrez-game id="a" game="dot"></lowrez-game>');
  await game.click('dot');
  await page.keyboard.press('k');
  expect(await game.labelOf('dot')).toBe('Key k');
});
