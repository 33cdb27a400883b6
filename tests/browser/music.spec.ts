// Tunes as they leave the browser. An audio worklet in front of the loudspeaker keeps every sample.
import type { Page } from '@playwright/test';
import { buildSync } from 'esbuild';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { SoundRecorder } from '../../emu/sound/recorder.ts';
import { composeTune, type TuneScore } from '../../emu/sound/tune.ts';
import { APP_FOLDER, expect, Player } from './app.ts';
import { test, tree } from './embed-page.ts';

test.use({ reducedMotion: 'reduce' });

const SCORE = { step: 100, voices: ['reed E5 - G5 C6 - B5 A5', 'C3 - G2 - - A2 -', 'organ C4 - E4 - G4 S H'] };

const WORKLET = `registerProcessor('tape', class extends AudioWorkletProcessor {
  process([[samples = new Float32Array(128)]]) { this.port.postMessage(samples); return true; }
})`;

const MACHINE = `
  import { Machine } from './emu/machine.ts';
  import { compose } from './emu/sound/compose.ts';
  import { composeTune } from './emu/sound/tune.ts';
  import { WebAudio } from './emu/web/audio.ts';
  const sound = new WebAudio();
  Object.assign(window, { machine: new Machine({ sound }), compose, composeTune, tape: [] });
  addEventListener('click', () => sound.unlock());
  window.AudioContext = class extends AudioContext {
    input = new GainNode(this);
    constructor() {
      super();
      window.context = this;
      this.audioWorklet.addModule('worklet.js').then(() => {
        const node = new AudioWorkletNode(this, 'tape');
        node.port.onmessage = ({ data }) => tape.push(...data);
        this.input.connect(node).connect(super.destination);
      });
    }
    get destination() { return this.input; }
  };`;

/** The next samples. `action` runs in the page as they begin. */
async function record(page: Page, seconds: number, action = '') {
  await page.evaluate(`tape.length = 0; ${action}`);
  await page.waitForFunction(`tape.length >= ${seconds} * context.sampleRate`, null, { polling: 100 });
  const bytes = await page.evaluate<string>(
    `new Uint8Array(Float32Array.from(tape.slice(0, ${seconds} * context.sampleRate)).buffer).toBase64()`,
  );
  return new Float32Array(Uint8Array.from(Buffer.from(bytes, 'base64')).buffer);
}

function rendered(score: TuneScore, rate: number) {
  const recorder = new SoundRecorder(rate);
  recorder.playTune(composeTune(score), 'ym2149', true);
  return recorder.record(60);
}

/** The times at which what was heard differs from a rendering, once they are lined up by `whole`. */
function differences(heard: Float32Array, whole: Float32Array, rate: number, expected = whole) {
  const isSame = (first: number, second: number) => Math.abs(first - second) < 1e-4;
  const opening = heard.subarray(0, rate / 10);
  const start = whole.findIndex((_, from) => opening.every((sample, at) => isSame(sample, whole[from + at])));
  expect(start).toBeGreaterThanOrEqual(0);
  return [...heard.keys()].filter((at) => !isSame(heard[at], expected[start + at])).map((at) => at / rate);
}

test('a loop comes out sample for sample while the page is busy, and an effect takes one voice', async ({
  page,
  blog,
}) => {
  const resolveDir = fileURLToPath(new URL('../..', import.meta.url));
  const { outputFiles } = buildSync({ stdin: { contents: MACHINE, resolveDir }, bundle: true, write: false });
  blog.site.set('index.html', '<script src="machine.js"></script>');
  blog.site.set('machine.js', outputFiles[0].text).set('worklet.js', WORKLET);
  await page.goto(blog.address);
  await page.evaluate(`machine.music.play(composeTune(${JSON.stringify(SCORE)}))`);
  expect(await page.evaluate('window.context')).toBeUndefined();
  await page.mouse.click(5, 5);
  await page.waitForFunction('window.context?.currentTime > 1 && tape.length > 0', null, { polling: 100 });
  const rate = await page.evaluate<number>('context.sampleRate');
  const whole = rendered(SCORE, rate);

  const block = 'for (const end = performance.now() + 700; performance.now() < end; );';
  expect(differences(await record(page, 3, block), whole, rate)).toEqual([]);

  // A silent effect of half a second leaves only what remains of the tune.
  const effect = `setTimeout(() => machine.play({ ym2149: [0xff, 24, 0xff, 0], speaker: [] }), 400)`;
  const heard = await record(page, 2.5, effect);
  const lent = differences(heard, whole, rate);
  const [from, to] = [lent[0], lent.at(-1)!];
  expect(to - from).toBeCloseTo(0.5, 1);
  const twoVoices = rendered({ ...SCORE, voices: SCORE.voices.slice(0, 2) }, rate);
  const unlike = differences(heard, whole, rate, twoVoices);
  expect(unlike.filter((time) => time > from + 0.03 && time < to - 0.04)).toEqual([]);
});

/** Counts animation frames and the pieces of tunes, and measures what goes to the loudspeaker. */
const watch = (page: Page) =>
  page.addInitScript(`{
    Object.assign(window, { pieces: 0, frameCount: 0, level: () => 0 });
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => (frameCount++, request(callback));
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...details) {
      if (this.buffer.numberOfChannels === 2) pieces++;
      start.apply(this, details);
    };
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (next, ...rest) {
      if (next instanceof AudioDestinationNode) {
        const analyser = connect.call(this, new AnalyserNode(this.context, { fftSize: 16384 }));
        const samples = new Float32Array(analyser.fftSize);
        window.context = this.context;
        window.level = () => (analyser.getFloatTimeDomainData(samples), Math.max(...samples));
      }
      return connect.call(this, next, ...rest);
    };
  }`);

async function expectMusic(page: Page) {
  // More than are queued at the start, so any effect is over.
  const before = await page.evaluate<number>('pieces');
  await expect.poll(() => page.evaluate('pieces'), { intervals: [100] }).toBeGreaterThan(before + 11);
  await expect.poll(() => page.evaluate('level()')).toBeGreaterThan(0.01);
}

async function expectSleep(page: Page) {
  await expect.poll(() => page.evaluate('context.state'), { intervals: [200] }).toBe('suspended');
  expect(await page.evaluate('level()')).toBe(0);
}

test('table music plays from a file with no frames, and waits while the tab is hidden or muted', async ({ page }) => {
  const player = new Player(page, pathToFileURL(join(APP_FOLDER, '../lowrez-patience.html')).href);
  const hide = (value: boolean) =>
    page.evaluate(`Object.defineProperty(document, 'hidden', { value: ${value}, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));`);
  await watch(page);
  await player.open('?game=solitree&deal=1');
  await player.click('menu', 'options', 'music', 'close');
  await player.idle();
  const frames = await page.evaluate('frameCount');
  await expectMusic(page);
  expect(await page.evaluate('frameCount')).toBe(frames);
  await hide(true);
  await expectSleep(page);
  await hide(false);
  await expectMusic(page);
  await player.press('F8');
  await expectSleep(page);
  await player.press('F8', 'F4');
  await expectMusic(page);
});

test('of two embedded games under a strict policy one plays music, until it is removed', async ({
  page,
  site,
  visit,
}) => {
  const { origin } = new URL(site.address);
  const policy = `default-src 'none'; style-src 'self'; script-src ${origin}; worker-src blob: ${origin}`;
  const head = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  const fetchedMusic = () => site.requests.some(({ path }) => /\/music-/.test(path));
  await watch(page);
  await page.setViewportSize({ width: 900, height: 900 });
  const [game] = await visit(tree('a'), head);
  expect(fetchedMusic()).toBe(false);
  await game.click('menu', 'options', 'music', 'close');

  const [first, second] = await visit(tree('a') + tree('b'), head);
  expect(await page.evaluate('window.context')).toBeUndefined();
  await first.click('stock');
  await second.click('stock');
  await expectMusic(page);
  const count = () => page.evaluate<number[]>('[pieces, context.currentTime]');
  const before = await count();
  await expectMusic(page);
  const after = await count();
  expect((after[0] - before[0]) / (after[1] - before[1])).toBeLessThan(6);
  await second.element.evaluate((element) => element.remove());
  await expectSleep(page);
  await first.click('stock');
  await expectMusic(page);
  expect(fetchedMusic()).toBe(true);
});
