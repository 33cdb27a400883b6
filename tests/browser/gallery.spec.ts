// The High Scores Gallery in the page.
import { decodePng } from '../../emu/pictures/png-reader.ts';
import { packColour } from '../../emu/pictures/picture.ts';
import { expect, test, type Player } from './app.ts';

test.use({ viewport: { width: 640, height: 400 } });

async function openGallery(player: Player) {
  await player.open('?game=xvn&deal=617&display=sharp');
  await player.click('menu');
  await player.idle();
  await player.click('scores');
  await player.isAt('High Scores Gallery');
  await player.idle();
}

test('it scrolls by itself, and once it is closed the table asks for no frames', async ({ player, page }) => {
  await openGallery(player);
  const scroller = () =>
    page.evaluate(() =>
      window.lowrez
        .frame()
        .pixels.slice(320 * 160, 320 * 180)
        .join(),
    );
  const first = await scroller();
  await expect.poll(async () => (await scroller()) === first).toBe(false);
  await player.click('close');
  await player.idle();
  const asked = await page.evaluate(async () => {
    let count = 0;
    const request = window.requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (callback) => (count++, request(callback));
    await new Promise((resolve) => setTimeout(resolve, 500));
    return count;
  });
  expect([asked, (await player.frame()).palette.length]).toEqual([0, 16]);
});

test('with reduced motion, the canvas shows what frame() says', async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openGallery(player);
  const { pixels, palette } = await player.frame();
  const { rgb } = decodePng(await page.screenshot());
  const wrong = pixels.filter(
    (entry, at) => rgb[Math.floor(at / 320) * 1280 + (at % 320) * 2] !== packColour(palette[entry]),
  );
  expect([palette.length > 16, wrong.length]).toEqual([true, 0]);
});
