import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import type { DisplaySettings } from '../../../emu/video/display.ts';
import type { Frame } from '../../../emu/video/frame.ts';
import { clamp, contains, HEIGHT, rect, WIDTH, type Rect } from '../../../emu/video/geometry.ts';

export type Screen = Awaited<ReturnType<typeof capture>>;

/** The window's device pixels, and where the presenter says that its picture lies among them. */
export async function capture(page: Page) {
  const { area, ratio } = await page.evaluate(async () => {
    // Resize observers report between two frames.
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return { area: rig.presenter.screenRect(), ratio: devicePixelRatio };
  });
  const { width, height, data, channels } = decode(await screenshot(page));
  const [x, y, across, down] = [area.x, area.y, area.width, area.height].map(
    (length) => Math.round(length * ratio * 100) / 100,
  );
  const level = (column: number, row: number, part: number) => data[(row * width + column) * channels + part];
  return { width, height, ratio, picture: rect(x, y, across, down), level };
}

/** In a real window Playwright's screenshot crops to whole CSS pixels and may rescale, so Chromium is asked directly. */
async function screenshot(page: Page) {
  if (page.viewportSize()) return page.screenshot();
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send('Page.captureScreenshot', { optimizeForSpeed: true });
  await session.detach();
  return Buffer.from(data, 'base64');
}

/** For each device pixel along one side of the picture, the first and last framebuffer pixels that it overlaps. */
function overlaps(devicePixels: number, pixels: number, reversed: boolean) {
  const spans = Array.from({ length: devicePixels }, (_, step) => [
    Math.floor((step * pixels) / devicePixels),
    Math.ceil(((step + 1) * pixels) / devicePixels) - 1,
  ]);
  return reversed ? spans.reverse() : spans;
}

/**
 * Counts the wrong device pixels. One that lies within a framebuffer pixel must have exactly its colour, one that
 * overlaps several must lie between their colours, and the rest of `filled` must be its line's border in the same way.
 */
export function wrongPixels(
  { width, height, picture, level }: Screen,
  { pixels, palette, rasters }: Frame,
  rotation: DisplaySettings['rotation'] = 0,
  // The window's last row and column may be only partly inside it.
  filled: Rect = rect(0, 0, width - 1, height - 1),
) {
  const sideways = rotation % 180 !== 0;
  const across = overlaps(picture.width, sideways ? HEIGHT : WIDTH, rotation === 90 || rotation === 180);
  const down = overlaps(picture.height, sideways ? WIDTH : HEIGHT, rotation >= 180);

  function isRight(x: number, y: number, part: number) {
    const shown = level(x, y, part);
    const isInside = contains(picture, { x, y });
    if (!isInside && !contains(filled, { x, y })) return true;
    const spans = [
      across[clamp(x - picture.x, 0, picture.width - 1)],
      down[clamp(y - picture.y, 0, picture.height - 1)],
    ];
    const [columns, rows] = sideways ? [spans[1], spans[0]] : spans;
    let least = 255;
    let most = 0;
    for (let row = rows[0]; row <= rows[1]; row++) {
      for (let column = columns[0]; column <= columns[1]; column++) {
        const { colours, border } = rasters?.[row] ?? palette;
        const source = (isInside ? colours[pixels[row * WIDTH + column]] : border)[part];
        least = Math.min(least, source);
        most = Math.max(most, source);
      }
    }
    return shown >= least && shown <= most;
  }

  let wrong = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (!(isRight(x, y, 0) && isRight(x, y, 1) && isRight(x, y, 2))) wrong++;
  }
  return wrong;
}
