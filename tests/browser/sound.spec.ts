// What reaches the loudspeaker, heard by an analyser in front of it.
import type { Page } from '@playwright/test';
import { expect, test, type Player } from './app.ts';

const GAME = '?game=solitree&deal=1';
const SAMPLES = 32_768;

declare const ear: { analyser?: AnalyserNode; contexts: number; peak: number };

/** The analyser remembers two thirds of a second, so a busy machine that polls it late still misses nothing. */
const listen = (page: Page) =>
  page.addInitScript((fftSize) => {
    Object.assign(window, { ear: { contexts: 0, peak: 0 } });
    window.AudioContext = class extends AudioContext {
      private readonly analyser = new AnalyserNode(this, { fftSize });
      constructor() {
        super();
        ear.contexts++;
        (ear.analyser = this.analyser).connect(super.destination);
      }
      override get destination() {
        return this.analyser as unknown as AudioDestinationNode;
      }
    };
    setInterval(() => {
      const wave = new Float32Array(fftSize);
      ear.analyser?.getFloatTimeDomainData(wave);
      ear.peak = wave.reduce((peak, level) => Math.max(peak, Math.abs(level)), ear.peak);
    }, 100);
  }, SAMPLES);

/** The loudest sample since the last time of asking. */
const takePeak = (page: Page) =>
  page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve, 300));
    const { peak } = ear;
    ear.peak = 0;
    return peak;
  });

/** Waits for a sound and for its end. */
async function peakOfNextSound(page: Page) {
  const peaks = [0];
  const hasEnded = async () => {
    peaks.push(await takePeak(page));
    return peaks.at(-1) === 0 && Math.max(...peaks) > 0;
  };
  await expect.poll(hasEnded, { intervals: [0] }).toBe(true);
  return Math.max(...peaks);
}

/** The button is held until sound has started, since a busy machine would drop a sound that came too late. */
async function firstClick(player: Player, id: string) {
  const { page } = player;
  const contexts = () => page.evaluate(() => ear.contexts);
  const { x, y } = await player.pointOf(id);
  await page.mouse.move(x, y);
  expect(await contexts()).toBe(0);
  await page.mouse.down();
  await expect.poll(contexts).toBe(1);
  await page.mouse.up();
}

async function expectSilentMove(player: Player) {
  await expect.poll(() => takePeak(player.page)).toBe(0);
  await player.click('stock');
  await player.idle();
  for (let spell = 0; spell < 3; spell++) expect(await takePeak(player.page)).toBe(0);
}

test('sound starts with the first click, obeys volume and mute, and remembers both', async ({ player, page }) => {
  await listen(page);
  await player.open(GAME);
  await firstClick(player, 'stock');
  const usual = await peakOfNextSound(page);
  expect(usual).toBeGreaterThan(0.01);

  await player.click('menu', 'options', 'volume', 'volume', 'volume', 'close');
  await player.press('F8');
  await expectSilentMove(player);
  await player.open(GAME);
  await expectSilentMove(player);
  await player.press('F8');
  await peakOfNextSound(page);
  await player.click('stock');
  expect((await peakOfNextSound(page)) / usual).toBeCloseTo(20 / 60, 1);
});

test('a tune plays to its end, and then the sound device sleeps', async ({ player, page }) => {
  await listen(page);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.open();
  await firstClick(player, 'spiders');
  await peakOfNextSound(page);
  await expect.poll(() => page.evaluate(() => ear.analyser?.context.state)).toBe('suspended');
  // A context that stopped in mid-tune would have left the tune in the analyser.
  await takePeak(page);
  expect(await takePeak(page)).toBe(0);
});

const BLOCKS = {
  absent: 'delete window.AudioContext',
  refused: 'window.AudioContext = function () { throw new DOMException("Blocked", "NotAllowedError"); }',
  'never allowed to start': 'AudioContext.prototype.resume = () => new Promise(() => {})',
};

for (const [how, script] of Object.entries(BLOCKS)) {
  test(`play goes on where audio is ${how}`, async ({ player, page }) => {
    await page.addInitScript(script);
    await player.open(GAME);
    for (const id of ['3C', '4C', '5C']) {
      await player.click(id);
      await player.idle();
    }
    expect(await player.moves()).toEqual(['3C', '4C', '5C']);
  });
}
