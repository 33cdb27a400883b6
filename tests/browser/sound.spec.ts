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

/** The loudest sample that turning a card makes, after waiting for silence. */
async function peakOfAMove(player: Player) {
  const peakIn = (milliseconds: number) =>
    player.page.evaluate(async (wait) => {
      await new Promise((resolve) => setTimeout(resolve, wait));
      const { peak } = ear;
      ear.peak = 0;
      return peak;
    }, milliseconds);
  await expect.poll(() => peakIn(200)).toBe(0);
  await player.click('stock');
  await player.idle();
  return peakIn(1000);
}

test('sound starts with the first click, obeys volume and mute, and remembers both', async ({ player, page }) => {
  await listen(page);
  await player.open(GAME);
  expect(await page.evaluate(() => ear.contexts)).toBe(0);
  const usual = await peakOfAMove(player);
  expect(usual).toBeGreaterThan(0.01);

  await player.click('menu', 'options', 'volume', 'volume', 'volume', 'close');
  await player.press('F8');
  expect(await peakOfAMove(player)).toBe(0);
  await player.open(GAME);
  expect(await peakOfAMove(player)).toBe(0);
  await player.press('F8');
  await expect.poll(() => page.evaluate(() => ear.peak)).toBeGreaterThan(0);
  expect((await peakOfAMove(player)) / usual).toBeCloseTo(20 / 60, 1);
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
