// The HTML report of lowrez diff, opened from its file.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { COMMAND } from '../commands/built.ts';
import { writePng } from '../unit/pictures/png-writer.ts';

const picture = (width, height, dot = -1) =>
  writePng({ width, height, pixel: (x, y) => [x === dot && y === 1 ? 255 : 0, x % 2, y % 2] });

test('it keeps the shape of any picture, on a phone too, filters, and shows what is not inside from its file', async ({
  page,
}, info) => {
  const pairs = {
    'tall.png': [picture(20, 900), picture(20, 900, 3)],
    'wide <i>.png': [picture(1500, 30), picture(1500, 30, 4)],
    'resized.png': [picture(30, 20), picture(50, 70)],
  };
  for (let place = 100; place < 700; place++) pairs[`many/#${place}.png`] = [picture(8, 4), picture(8, 4, 2)];
  for (const [name, files] of Object.entries(pairs)) {
    files.forEach((file, side) => {
      const path = info.outputPath('ea'[side], name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, file);
    });
  }
  spawnSync(process.execPath, [COMMAND, 'diff', 'e', 'a', '--report', 'out/report.html'], { cwd: info.outputPath() });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto(pathToFileURL(info.outputPath('out/report.html')).href);
  await expect(page.getByRole('status')).toHaveText('Showing 603 of 603, in 4 groups.');
  await expect(page.locator('h2')).toHaveText('The same change at (2, 1) × 600');

  for (const [name, role, shape] of [
    ['tall', 'expected', 20 / 900],
    ['wide <i>', 'diff', 1500 / 30],
    ['resized', 'expected', 30 / 20],
    ['resized', 'actual', 50 / 70],
    ['#699', 'actual', 8 / 4],
    ['#699', 'their difference', 8 / 4],
  ]) {
    await page.getByLabel('Filter').fill(name);
    await expect(page.locator('summary b')).toContainText(name);
    const { width, height } = await page.getByRole('img', { name: role }).first().boundingBox();
    expect(width / height / shape).toBeCloseTo(1, 1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  }
  await page.getByLabel('changed (603)').uncheck();
  await expect(page.locator('summary')).toHaveCount(0);
  expect(errors).toEqual([]);
});
