// The library's example, built as its reader would build it. The package's name leads to dist/lib.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';
import { MODEL_IDS } from '../../emu/machines/model.ts';
import { decodePicture } from '../../emu/pictures/formats.ts';
import { expect } from './app.ts';
import { hears, listen, test } from './delivery-host.ts';

const EXAMPLE = fileURLToPath(new URL('../../docs/example/', import.meta.url));
/** The rows of the title and its sky, which no chime changes. */
const STILL_PIXELS = 320 * 40;

test.use({ viewport: { width: 320, height: 200 } });

test("the library's example shows and sounds on each machine", async ({ host, page, visitor }) => {
  const built = await build({
    configFile: false,
    root: EXAMPLE,
    base: './',
    logLevel: 'error',
    build: { write: false },
  });
  host.site = new Map(
    (built as Rolldown.RolldownOutput).output.map((file) => [
      file.fileName,
      file.type === 'chunk' ? file.code : String(file.source),
    ]),
  );
  await listen(page);
  for (const model of MODEL_IDS) {
    await page.goto(`${visitor.address}?machine=${model}`);
    await expect(page.getByRole('button', { name: 'Play C5' })).toBeAttached();
    const top = (png: Uint8Array) => decodePicture(png).rgb.slice(0, STILL_PIXELS).join();
    const reference = top(readFileSync(`${EXAMPLE}__screens__/chimes.test.ts/ringing.${model}.png`));
    await expect.poll(async () => top(await page.screenshot()) === reference).toBe(true);
    await hears(page, () => page.keyboard.press('1'));
  }
});
