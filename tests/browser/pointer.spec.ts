// The mouse and the finger: clicks, drags, the right button, the magnifier, and the browser's own gestures.
import { contains, centreOf, inset } from '../../emu/video/geometry.ts';
import { expect, test, type Player } from './app.ts';
import { fingersOn, LANDSCAPE } from './devices.ts';
import { addressOf, partOf, winningLine, xvnTargets } from './lines.ts';

const XVN = winningLine('xvn');
const MONTE_CARLO = '?game=montecarlo&deal=1';

/** A place that is no target is a point of the picture. */
const DRAGS = [
  { search: '?game=poker&deal=1', from: /^[2-9TJQKA][CDHS]$/, to: 'c3', move: 'c3' },
  { search: MONTE_CARLO, from: /^7H$/, to: '7C', move: '7C-7H' },
  { search: '?game=pyramid&deal=1', from: /^QH$/, to: 'AS', move: 'AS-QH' },
  { search: '?game=solitree&deal=1', from: /^3C$/, to: { x: 63, y: 30 }, move: '3C' },
  { search: '?game=auldlangsyne&deal=246', from: /^2S$/, to: { x: 110, y: 25 }, move: '2S' },
  { search: addressOf(XVN), from: /^j$/, to: xvnTargets(partOf(XVN, 0), 'j-down')[1], move: 'j-down' },
];

type Point = { x: number; y: number };

async function dragInEachGame(player: Player, drag: (start: Point, end: Point) => Promise<void>) {
  for (const { search, from, to, move } of DRAGS) {
    await player.open(search);
    const start = await player.pointOf((await player.ids()).find((id) => from.test(id))!);
    await drag(start, await (typeof to === 'string' ? player.pointOf(to) : player.clientPoint(to)));
    expect(await player.moves(), search).toEqual([move]);
  }
}

test.describe('a mouse', () => {
  test('drags a card in each game', async ({ player, page: { mouse } }) => {
    await dragInEachGame(player, async (start, end) => {
      await mouse.move(start.x, start.y);
      await mouse.down();
      await mouse.move(end.x, end.y, { steps: 3 });
      await mouse.up();
    });
  });

  test('loses no click, though it takes no time or comes while cards travel', async ({ player, page }) => {
    await player.open(MONTE_CARLO);
    const points = await Promise.all(['7C', '7H', '5H', '5S', 'KC', 'KD'].map((id) => player.pointOf(id)));
    // With no frames, the first pair is still in the air for all the later clicks.
    await page.evaluate(() => (window.requestAnimationFrame = () => 0));
    for (const { x, y } of points) await page.mouse.click(x, y, { delay: 0 });
    expect(await player.moves()).toEqual(['7C-7H', '5H-5S', 'KC-KD']);
  });

  for (const gap of [0, 100]) {
    test(`plays one card for two clicks ${gap} ms apart, and the next after idle`, async ({ player, page }) => {
      const { mouse } = page;
      await player.open('?game=xvn&deal=1');
      await player.click('b', 'down-D', 'n', 'up-C', 'h', 'h', 'h', 'e', 'c');
      await player.idle();
      const before = await player.moves();
      // The top of the exposed card, where the card beneath lies too.
      const { x: left, y: top } = await player.target('o');
      const { x, y } = await player.clientPoint({ x: left + 10, y: top + 5 });
      if (gap === 0) await mouse.dblclick(x, y);
      else await Promise.all([mouse.click(x, y), page.waitForTimeout(gap).then(() => mouse.click(x, y))]);
      await player.idle();
      expect(await player.moves()).toEqual([...before, 'o-e']);
      await mouse.click(x, y);
      expect(await player.moves()).toEqual([...before, 'o-e', 'o-e']);
    });
  }

  test('cancels a choice, a drag and a mode with the right button, and gets no menu', async ({ player, page }) => {
    const { mouse } = page;
    const rightClick = () => mouse.down({ button: 'right' }).then(() => mouse.up({ button: 'right' }));
    await player.open(MONTE_CARLO);
    const menus = await page.evaluateHandle(() => {
      const shown: boolean[] = [];
      addEventListener('contextmenu', (event) => shown.push(!event.defaultPrevented));
      return shown;
    });
    await player.click('7C');
    await rightClick();
    await player.click('7H');
    await rightClick();
    await mouse.down();
    const end = await player.pointOf('7C');
    await mouse.move(end.x, end.y, { steps: 2 });
    await rightClick();
    await mouse.up();
    expect(await player.moves()).toEqual([]);
    expect(await menus.jsonValue()).toEqual([false, false, false]);

    await player.open(addressOf(XVN));
    const panel = await player.pointOf('menu');
    await mouse.move(panel.x, panel.y);
    await player.click('show-moves');
    await player.sees('next-move');
    await mouse.move(2, 2);
    await rightClick();
    await player.sees('a');
  });
});

test.describe('a finger', () => {
  test.use(LANDSCAPE);

  test('drags a card in each game', async ({ player, page }) => {
    const fingers = await fingersOn(page);
    await dragInEachGame(player, async (start, end) => {
      await fingers.down(start);
      await fingers.slide({ x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 });
      await fingers.slide(end);
      await fingers.up();
    });
  });

  test('drags a Quinzaine card straight up its column to the series', async ({ player, page }) => {
    await player.open('?game=xvn&deal=10');
    const fingers = await fingersOn(page);
    const [from, to] = [await player.pointOf('b'), await player.pointOf('up-C')];
    await fingers.down(from);
    for (let step = 1; step <= 16; step++) {
      await fingers.slide({ x: from.x + ((to.x - from.x) * step) / 16, y: from.y + ((to.y - from.y) * step) / 16 });
    }
    await fingers.up();
    expect(await player.moves()).toEqual(['b-up']);
  });

  test("enlarges Quinzaine's strips, slides along them and chooses on release", async ({ player, page }) => {
    const count = XVN.log.findIndex((move) => move.includes('*'));
    const [group, destination] = xvnTargets(partOf(XVN, count), XVN.log[count]);
    await player.open(
      `#record=${encodeURIComponent(`game: xvn\ndeal: 6\nmoves: ${XVN.log.slice(0, count).join(' ')}`)}`,
    );
    await player.press('t');
    await player.idle();
    const before = (await player.frame()).pixels;
    const fingers = await fingersOn(page);
    await fingers.down(await player.pointOf(`${group[0]}*4`));
    await fingers.slide(await player.pointOf(group));
    await player.idle();
    const strip = await player.target(group);
    const { pixels } = await player.frame();
    const changedAway = pixels.filter(
      (pixel, at) => pixel !== before[at] && !contains(inset(strip, -12), { x: at % 320, y: Math.floor(at / 320) }),
    );
    expect(changedAway.length).toBeGreaterThan(2000);
    expect(await player.moves()).toHaveLength(count);
    await fingers.up();
    if ((await player.moves()).length === count) {
      const { x, y } = await player.pointOf(destination);
      await page.touchscreen.tap(x, y);
    }
    expect((await player.moves()).slice(count)).toEqual([XVN.log[count]]);
  });

  test('takes the nearest target after a near miss, which a mouse does not', async ({ player, page }) => {
    await player.open('?game=solitree&deal=1');
    const stock = await player.target('stock');
    const below = (gap: number) => player.clientPoint({ x: stock.x + 4, y: stock.y + stock.height + gap });
    const [near, far] = [await below(6), await below(30)];
    await page.mouse.click(near.x, near.y);
    await page.touchscreen.tap(far.x, far.y);
    expect(await player.moves()).toEqual([]);
    await page.touchscreen.tap(near.x, near.y);
    expect(await player.moves()).toEqual(['stock']);
  });

  test('plays while a thumb rests on the border, and a cancelled touch plays nothing', async ({ player, page }) => {
    await player.open('?game=solitree&deal=1');
    const fingers = await fingersOn(page);
    const [thumb, stock] = [{ x: 8, y: 300 }, await player.pointOf('stock')];
    await fingers.down(stock);
    await fingers.cancel();
    expect(await player.moves()).toEqual([]);
    await fingers.down(thumb);
    await fingers.down(thumb, stock);
    await fingers.up();
    expect(await player.moves()).toEqual(['stock']);
  });

  test('passes a title from the border, where it can start nothing else', async ({ player, page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await player.open();
    await player.click('variations');
    await player.sees('continue');
    for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(20, 200);
    expect(await player.ids()).toContain('montecarlo');
  });

  test('has a button for what the right button does', async ({ player, page }) => {
    await player.open(addressOf(XVN));
    for (const id of ['menu', 'show-moves', 'back', 'menu', 'locate', 'back']) {
      const { x, y } = await player.clientPoint(centreOf(await player.target(id)));
      await page.touchscreen.tap(x, y);
      await player.idle();
    }
    expect(await player.ids()).toContain('menu');
  });

  test('neither zooms, scrolls nor selects', async ({ player, page }) => {
    await player.open(MONTE_CARLO);
    const session = await page.context().newCDPSession(page);
    const fingers = await fingersOn(page);
    await fingers.down({ x: 400, y: 200 }, { x: 440, y: 200 });
    for (const reach of [30, 80, 160]) await fingers.slide({ x: 400 - reach, y: 200 }, { x: 440 + reach, y: 200 });
    await fingers.up();
    await fingers.down({ x: 30, y: 350 });
    for (const y of [300, 200, 50]) await fingers.slide({ x: 30, y });
    await fingers.up();
    await session.send('Input.synthesizeTapGesture', { x: 30, y: 200, tapCount: 2, gestureSourceType: 'touch' });
    await session.send('Input.synthesizeTapGesture', { x: 200, y: 60, duration: 900, gestureSourceType: 'touch' });
    const view = await page.evaluate(() => [visualViewport?.scale, visualViewport?.pageTop, String(getSelection())]);
    expect(view).toEqual([1, 0, '']);
  });
});
