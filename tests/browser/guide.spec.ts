// A newcomer's first game on a phone.
import { expect, test } from './app.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, locale: 'fr-FR', serviceWorkers: 'block' });

test('the guide is fetched when it is taken, outlasts a turn, and is offered once', async ({ player, page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  const guideFiles = () => fetched.filter((url) => /guide-[^/]*\.js$/.test(url));
  const tap = async (...ids: string[]) => {
    for (const id of ids) {
      const { x, y } = await player.pointOf(id);
      await page.touchscreen.tap(x, y);
      await player.idle();
    }
  };
  await player.open('?game=montecarlo');
  const record = await player.record();
  expect(guideFiles()).toEqual([]);
  await tap('guide');
  expect(guideFiles()).not.toEqual([]);
  await player.hears('Le but est de retirer les 52 cartes');
  await tap('guide-next', 'KS');
  await player.hears('Suivez la flèche');
  await tap('7S');
  await page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(() => page.evaluate(() => window.lowrez.screenRect().width)).toBeGreaterThan(500);
  await player.idle();
  await tap('7H', 'QC', 'QD', 'consolidate', '4C', '4D', 'guide-next');
  await player.hears('À vous de jouer.');
  await page.reload();
  await player.idle();
  expect([await player.record(), (await player.ids()).includes('guide')]).toEqual([record, false]);
});
