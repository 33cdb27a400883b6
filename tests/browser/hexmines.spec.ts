import { expect, sampleRecord, test } from './app.ts';
import { fingersOn } from './devices.ts';

const EXAMPLE = '?game=hexmines&deal=1&options=size%3Dsmall+density%3Dlow';

test('Hexmines is won by mouse, with a flag from the right button', async ({ player, page }) => {
  const [flag, ...opened] = sampleRecord('hexmines-won').split('moves:')[1].trim().split(/\s+/);
  await player.open(EXAMPLE);
  const { x, y } = await player.pointOf(flag.replace('flag-', ''));
  await page.mouse.click(x, y, { button: 'right' });
  await player.click(...opened);
  await player.hears('You win!');
  expect(await player.moves()).toEqual([flag, ...opened]);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 844, height: 390 } });

  test('Hexmines is flagged by a long touch and in flag mode, and a hint comes from the worker', async ({
    player,
    page,
  }) => {
    await player.open(EXAMPLE);
    const fingers = await fingersOn(page);
    await fingers.down(await player.pointOf('b6'));
    await player.sees('flagged-b6');
    await fingers.up();
    for (const id of ['mode-flag', 'flag-d8', 'mode-open', 'a1', 'hint']) {
      const { x, y } = await player.pointOf(id);
      await page.touchscreen.tap(x, y);
      await player.idle();
    }
    await player.hears(/is safe/);
    await page.reload();
    await player.sees('flagged-d8');
    expect(await player.moves()).toEqual(['flag-b6', 'flag-d8', 'a1']);
  });
});
