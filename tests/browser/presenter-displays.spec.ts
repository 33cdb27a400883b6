import { expect, test, type Page } from '@playwright/test';
import { MODEL_IDS, MODELS } from '../../emu/machines/model.ts';
import { DISPLAYS } from '../../emu/video/display.ts';
import { HEIGHT, WIDTH, type Point } from '../../emu/video/geometry.ts';
import { configure, openRig, paintsWithWebGl, pretendGpu } from './presenter-page/page.ts';
import { pattern } from './presenter-page/pattern.ts';
import { capture, wrongPixels, type Screen } from './presenter-page/screen.ts';

test.use({ deviceScaleFactor: 1.25, viewport: { width: 801, height: 651 } });

const BLACK = 0;
const GREY = 7;
const WHITE = 15;

/** Shows a PC's screen of one colour, with some white pixels. */
const showDots = (page: Page, ground: number, dots: Point[]) =>
  page.evaluate(
    ({ ground, offsets, palette }) => {
      const pixels = new Uint8Array(64_000).fill(ground);
      for (const offset of offsets) pixels[offset] = palette.colours.length - 1;
      rig.presenter.show({ pixels, palette });
    },
    { ground, offsets: dots.map(({ x, y }) => y * WIDTH + x), palette: MODELS.pc.powerOnPalette },
  );

/** The middle of each small bright spot, in CSS pixels. */
function brightSpots({ width, height, level, ratio }: Screen) {
  const spots: Point[][] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (level(x, y, 1) < 128) continue;
      const spot = spots.find(([first]) => Math.hypot(first.x - x, first.y - y) < 10);
      if (spot) spot.push({ x, y });
      else spots.push([{ x, y }]);
    }
  }
  const middle = (spot: Point[], axis: keyof Point) =>
    (spot.reduce((sum, point) => sum + point[axis], 0) / spot.length + 0.5) / ratio;
  return spots.map((spot) => ({ x: middle(spot, 'x'), y: middle(spot, 'y') }));
}

for (const gpu of [false, true]) {
  test(`tv has each machine's pixel shape and border, and no blur, ${gpu ? 'with' : 'without'} a GPU`, async ({
    page,
  }) => {
    if (gpu) await pretendGpu(page);
    await openRig(page);
    for (const [turns, machine] of MODEL_IDS.entries()) {
      const rotation = ([0, 90, 180] as const)[turns];
      await configure(page, { display: 'tv', rotation });
      await page.evaluate((shown) => rig.show(shown), machine);
      expect(await paintsWithWebGl(page)).toBe(gpu);

      const screen = await capture(page);
      const { width, height } = screen.picture;
      const [across, down] = rotation === 90 ? [height / WIDTH, width / HEIGHT] : [width / WIDTH, height / HEIGHT];
      const { pixelAspect, border } = MODELS[machine];
      expect(across / down).toBeCloseTo(pixelAspect, 2);
      const filled = (across * (WIDTH + 2 * border.width)) / (rotation === 90 ? screen.height : screen.width);
      expect(filled).toBeCloseTo(1, 2);
      expect(wrongPixels(screen, pattern(machine), rotation)).toBe(0);
    }
  });
}

for (const display of DISPLAYS) {
  test(`in ${display} the pointer lands on the pixel that is seen under it`, async ({ page }) => {
    const dots = [0, 100, WIDTH - 1].flatMap((x) => [0, 70, HEIGHT - 1].map((y) => ({ x, y })));
    await openRig(page);
    await showDots(page, BLACK, dots);
    for (const settings of [{}, { rotation: 90, overscan: 5 }, { rotation: 270 }] as const) {
      await configure(page, { display, ...settings });
      const spots = brightSpots(await capture(page));
      const { hits, centres, shown } = await page.evaluate((seen) => {
        const hits = seen.map(({ x, y }) => rig.presenter.toPicture(x, y));
        const centres = hits.map(({ x, y }) => rig.presenter.toClient({ x: x + 0.5, y: y + 0.5 }));
        return { hits, centres, shown: rig.presenter.effectiveDisplay };
      }, spots);
      expect(shown).toBe(display);
      expect(hits.toSorted((first, second) => first.x - second.x || first.y - second.y)).toEqual(dots);
      centres.forEach(({ x, y }, spot) => expect(Math.hypot(x - spots[spot].x, y - spots[spot].y)).toBeLessThan(0.8));
    }
  });
}

for (const [name, ground] of Object.entries({ grey: GREY, white: WHITE })) {
  test(`crt has a scan line for each row and a mask, with no moiré, on ${name}`, async ({ page }) => {
    await openRig(page);
    await showDots(page, ground, []);
    await configure(page, { display: 'crt' });
    const { picture, level } = await capture(page);
    const middle = { x: picture.x + (picture.width >> 1), y: picture.y + (picture.height >> 1) };
    const rowPitch = picture.height / HEIGHT;

    const stripes = [0, 1, 2].map((step) => level(middle.x + step, middle.y, 1));
    expect(Math.max(...stripes) - Math.min(...stripes)).toBeGreaterThan(8);

    // From a tenth to nine tenths of the way down, at the middle and where the lines curve most.
    for (const x of [middle.x, picture.x + 30]) {
      const top = picture.y + Math.round(20 * rowPitch);
      const column = Array.from({ length: Math.round(160 * rowPitch) }, (_, step) => level(x, top + step, 1));
      const gaps = column.filter((shade, step) => shade < column[step - 1] && shade <= column[step + 1]);
      expect(Math.abs(gaps.length - 160)).toBeLessThan(4);

      // Moiré is what an eye sees once the lines blur together: bands, where the shading should be smooth.
      const weights = Array.from({ length: 25 }, (_, step) => Math.exp(-(((step - 12) / 4) ** 2)));
      const total = weights.reduce((sum, weight) => sum + weight);
      const blurred = column
        .slice(weights.length)
        .map((_, start) => weights.reduce((sum, weight, step) => sum + weight * column[start + step], 0) / total);
      const ripples = blurred
        .slice(20)
        .map((shade, step) => Math.abs((shade + blurred[step]) / 2 - blurred[step + 10]));
      expect(Math.max(...ripples)).toBeLessThan(1);
    }
  });
}

test('in crt a bright pixel glows on its neighbours', async ({ page }) => {
  await openRig(page);
  await showDots(page, BLACK, [{ x: 160, y: 100 }]);
  await configure(page, { display: 'crt' });
  const { picture, level } = await capture(page);
  const at = (x: number) =>
    level(
      picture.x + Math.floor(((x + 0.5) * picture.width) / WIDTH),
      picture.y + Math.floor((100.5 * picture.height) / HEIGHT),
      1,
    );
  expect(at(160)).toBeGreaterThan(220);
  expect(at(161)).toBeGreaterThan(at(170) + 5);
  expect(at(161)).toBeLessThan(60);
});
