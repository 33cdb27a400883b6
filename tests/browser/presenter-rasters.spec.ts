import { expect, test, type Page } from '@playwright/test';
import { seenAs, type Frame } from '../../emu/video/frame.ts';
import { stPalette } from '../../emu/video/palette.ts';
import { testRasters } from '../unit/pictures/frames.ts';
import { configure, openRig, paintsWithWebGl, pretendGpu, withoutWebGl } from './presenter-page/page.ts';
import { pattern } from './presenter-page/pattern.ts';
import { capture, wrongPixels } from './presenter-page/screen.ts';

test.use({ viewport: { width: 700, height: 470 } });

const show = (page: Page, frame: Frame) => page.evaluate((shown) => rig.presenter.show(shown), frame);

function striped(model: 'st' | 'cga'): Frame {
  const rasters = testRasters(model);
  return { ...pattern(model), palette: rasters[0], rasters };
}

for (const hasWebGl of [true, false]) {
  test(`flat displays show every line's colours and border, ${hasWebGl ? 'with' : 'without'} WebGL`, async ({
    page,
  }) => {
    await (hasWebGl ? pretendGpu : withoutWebGl)(page);
    await openRig(page);
    for (const [display, model, upright] of [
      ['sharp', 'st', false],
      ['fit', 'cga', false],
      ['tv', 'st', false],
      ['tv', 'st', true],
    ] as const) {
      await page.setViewportSize(upright ? { width: 470, height: 700 } : { width: 700, height: 470 });
      await configure(page, { display });
      await show(page, seenAs(striped(model), upright));
      expect(await paintsWithWebGl(page)).toBe(hasWebGl);
      expect(wrongPixels(await capture(page), striped(model), upright ? 90 : 0), `${display} ${upright}`).toBe(0);
    }
    await show(page, seenAs(pattern('st'), true));
    expect(wrongPixels(await capture(page), pattern('st'), 90)).toBe(0);
  });
}

test('crt shows them in the picture and in its own border', async ({ page }) => {
  const rasters = Array.from({ length: 200 }, (_, y) =>
    stPalette(Array(16).fill(y < 60 ? 0x700 : y < 120 ? 0x070 : 0x007)),
  );
  await openRig(page);
  await configure(page, { display: 'crt' });
  await show(page, { ...pattern('st'), palette: rasters[0], rasters });
  const { picture, level } = await capture(page);
  const brightPart = (x: number, y: number) => {
    const at = [picture.x + (x * picture.width) / 320, picture.y + (y * picture.height) / 200].map(Math.round);
    return [0, 1, 2].filter((part) => level(at[0], at[1], part) > 100).join();
  };
  for (const x of [-6, 160, 326])
    expect(
      [-4, 57, 63, 117, 123, 204].map((y) => brightPart(x, y)),
      `column ${x}`,
    ).toEqual(['0', '0', '1', '1', '2', '2']);
});
