import { readFileSync, writeFileSync } from 'node:fs';
import { describeScript, loadScript, Playback, runScript } from '../../src/library/kit.ts';
import { CATALOGUE } from '../built-in.ts';
import type {} from '../../src/page/recorder/recorder.ts';
import { expect, test, type Player } from './app.ts';

const digest = (shots) =>
  shots.map(({ name, pixels, palette }) => ({ name, palette, pixels: Buffer.from(pixels).toString('base64') }));

async function shotsInNode(file: string, model?) {
  const { script, program } = await loadScript(file, CATALOGUE);
  const shots = new Playback(script, program, model ?? script.machines[0]).finish();
  return digest(shots.map(({ name, frame }) => ({ name, pixels: frame.pixels, palette: frame.palette.colours })));
}

async function downloadScript({ page }: Player) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('F7')]);
  const file = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

const shot = ({ page }: Player, name: string) => page.evaluate((given) => window.lowrez.recorder.shot(given), name);
const liveShots = async ({ page }: Player) => digest(await page.evaluate(() => window.lowrez.recorder.shots()));

/** Arranges a shot on each of the three animation frames after the next key, whichever ticks those fall on. */
const shootAfterKey = ({ page }: Player, name: string) =>
  page.evaluate((stem) => {
    const shoot = (count: number) =>
      requestAnimationFrame(() => {
        window.lowrez.recorder.shot(`${stem}-${count}`);
        if (count < 3) shoot(count + 1);
      });
    addEventListener('keydown', () => shoot(1), { once: true });
  }, name);

test.use({ locale: 'fr-FR', timezoneId: 'Pacific/Auckland' });

test('a recording replays to the same pixels in Node and in the browser', async ({ player }) => {
  const { page } = player;
  await player.open('?recorder&game=pyramid&deal=1');
  await player.click('AS', 'QH');
  await player.idle();
  const names = ['../outside', 'first pair'];
  page.on('dialog', (dialog) => void dialog.accept(names.shift()));
  await player.press('F6', 'h');
  await shot(player, 'thinking');
  await player.idle();
  await shot(player, 'hint');

  const { x, y } = await player.pointOf('3C');
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 70, y - 40, { steps: 4 });
  await shot(player, 'drag');
  await page.mouse.up();
  await player.idle();

  // A new deal depends on the seed, and the daily deal on the date.
  await player.press('n');
  await shootAfterKey(player, 'dealing');
  await player.click('yes');
  await player.press('Shift');
  await player.idle();
  await player.press('F4', 't');
  await player.idle();
  await shot(player, 'daily');

  const live = await liveShots(player);
  const file = await downloadScript(player);
  const text = readFileSync(file, 'utf8');
  expect(live.map(({ name }) => name).join(' ')).toBe(
    'first-pair thinking hint drag dealing-1 dealing-2 dealing-3 daily',
  );
  expect(text).toContain('language fr');
  expect(text).toContain('answer 1');
  expect(await shotsInNode(file)).toEqual(live);
  expect(digest(await page.evaluate((script) => window.lowrez.recorder.replay(script), text))).toEqual(live);
  expect(describeScript(await runScript(file, { catalogue: CATALOGUE, update: 'new' }))).toMatch(/^ok .*8 shots/);
});

test('a typed script gives the same pixels in both, in mid-animation too', async ({ player }) => {
  const file = test.info().outputPath('typed.script');
  const text =
    'game montecarlo\ndeal 1\nwait 12\nshot dealing\nsettle\nclick 7C\nclick 7H\nwait 4\nshot leaving\nsettle\nshot left';
  writeFileSync(file, text);
  await player.open('?recorder');
  for (const model of ['st', 'pc', 'cga']) {
    const shots = await player.page.evaluate(
      ([script, id]) => window.lowrez.recorder.replay(script, id),
      [text, model],
    );
    expect(digest(shots)).toEqual(await shotsInNode(file, model));
    expect(new Set(digest(shots).map(({ pixels }) => pixels)).size).toBe(3);
    await player.idle();
    const shown = await player.page.evaluate(() => window.lowrez.frame());
    expect(digest([{ name: 'left', ...shown }])).toEqual(digest(shots.slice(2)));
  }
  const failing = player.page.evaluate(() => window.lowrez.recorder.replay('motion reduced\nclick nothing'));
  await expect(failing).rejects.toThrow(/script:2: There is no target "nothing".* variations /);
  await expect(player.page.locator('#recorder')).toContainText('There is no target');
});

test("recording copies the player's disk only if asked, and never changes it", async ({ player }) => {
  const loaded: string[] = [];
  player.page.on('request', (request) => loaded.push(request.url()));
  await player.open('?game=pyramid&deal=1');
  await player.click('AS', 'QH');
  await player.idle();
  const own = await player.record();
  expect(loaded.filter((address) => address.includes('recorder'))).toEqual([]);

  await player.page.emulateMedia({ reducedMotion: 'reduce' });
  await player.open('?recorder');
  expect(await player.record()).toBe('');

  await player.open('?recorder=disk');
  expect(await player.record()).toBe(own);
  await player.click('3C', 'TS');
  await shot(player, 'resumed');
  await player.idle();
  expect(await player.record()).toContain('3C-TS');
  expect(await shotsInNode(await downloadScript(player))).toEqual(await liveShots(player));

  await player.open();
  expect(await player.record()).toBe(own);
});
