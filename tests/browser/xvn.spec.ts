// What only a browser shows of Quinzaine: its size on a phone, and the part of it that is fetched later.
import { Player, expect } from './app.ts';
import { byTouch, LANDSCAPE, PORTRAIT } from './devices.ts';
import { test } from './embed-page.ts';

const DEAL = '?game=xvn&deal=1';

test.use({ reducedMotion: 'reduce' });

for (const [screen, least] of [
  [PORTRAIT, 42],
  [LANDSCAPE, 36],
] as const) {
  test.describe(`at ${screen.viewport.width}×${screen.viewport.height}`, () => {
    test.use(screen);
    test(`a card is ${least} CSS pixels wide, and a row of the panel 44 high`, async ({ site, page }) => {
      const player = new Player(page, site.address);
      const finger = await byTouch(player, DEAL);
      const sizeOf = async (id: string) => {
        const { width, height } = await player.target(id);
        const picture = await player.page.evaluate(() => window.lowrez.screenRect());
        return { width: (width * picture.width) / 320, height: (height * picture.height) / 200 };
      };
      expect((await sizeOf('a')).width).toBeGreaterThanOrEqual(least);
      await finger.choose('menu');
      await player.sees('locate');
      expect((await sizeOf('locate')).height).toBeGreaterThanOrEqual(44);
    });
  });
}

test('pointing at a card fetches the marks, shows them, and then asks for no frame', async ({ site, page }) => {
  const player = new Player(page, site.address);
  const hasFetched = () => site.requests.some(({ path }) => path.includes('/extras-'));
  await player.open(DEAL);
  const { x, y } = await player.target('h*6');
  const twinsEdge = async () => (await player.frame()).pixels[(y + 4) * 320 + x + 1];
  const before = await twinsEdge();
  expect(hasFetched()).toBe(false);
  const point = await player.pointOf('d*3');
  await page.mouse.move(point.x, point.y);
  await expect.poll(twinsEdge).not.toBe(before);
  await player.idle();
  const frames = await page.evaluate<number>(`new Promise((resolve) => {
    let count = 0;
    window.requestAnimationFrame = () => ++count;
    setTimeout(() => resolve(count), 300);
  })`);
  expect([hasFetched(), frames]).toEqual([true, 0]);
});

test('without that part the game goes on, and Locate says why it cannot', async ({ site, page }) => {
  for (const name of site.site.keys()) if (name.includes('/extras-')) site.site.delete(name);
  const player = new Player(page, site.address);
  await player.open(DEAL);
  await player.click('g');
  await player.idle();
  await player.press('l');
  await player.hears('could not be loaded');
  expect(await player.moves()).toEqual(['g-down']);
});
