// A screen test beside Playwright's screenshot with pixelmatch, and the time to draw Quinzaine.
import { chromium } from '@playwright/test';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import { MODEL_IDS } from '../../emu/machines/model.ts';
import { checkScreen } from '../../src/library/kit.ts';
import { serveApp } from '../../src/cli/server.ts';
import { APP_FOLDER, Player, sampleRecord } from '../browser/app.ts';
import { launchOptions } from '../browser/chromium.ts';
import { bundle } from '../browser/presenter-page/page.ts';
import { median, report, target, timed } from './measure.ts';
import { redrawing } from './screens-page.ts';

const FRESH = 'game: xvn\ndeal: 617';
const TABLES = { 'all 104 cards': FRESH, 'a column of 24': sampleRecord('xvn-tall-column') };
const [ROUNDS, CHECKS_A_ROUND, DRAWS] = [40, 25, 500];

const milliseconds = (value: number) => `${value.toPrecision(3)} ms`;

async function wallTime(work: () => unknown) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

function repeat(work: () => unknown, times: number) {
  for (let run = 0; run < times; run++) work();
}

const folder = mkdtempSync(join(tmpdir(), 'lowrez-bench-'));
const { server, address } = await serveApp(APP_FOLDER, 0);
const browser = await chromium.launch(launchOptions());

/** Both sides read and decode their reference file every time, and must find no difference. */
async function compareWithPeer(viewport: { width: number; height: number }) {
  const page = await browser.newPage({ viewport });
  await new Player(page, address).open('?game=xvn&deal=617&display=sharp');
  const clip = await page.evaluate(() => window.lowrez.screenRect());
  const theirReference = join(folder, 'page.png');
  writeFileSync(theirReference, await page.screenshot({ clip }));
  const theirs = async () => {
    const [actual, expected] = [await page.screenshot({ clip }), readFileSync(theirReference)].map((png) =>
      PNG.sync.read(png),
    );
    if (pixelmatch(expected.data, actual.data, undefined, actual.width, actual.height) > 0)
      throw new Error('The page has changed.');
  };

  const draw = redrawing(FRESH, 'st');
  const files = { reference: join(folder, 'screen.png'), evidence: join(folder, 'screen') };
  checkScreen(draw(), { ...files, update: 'new' });
  const ours = () => {
    if (checkScreen(draw(), { ...files, update: 'none' }).outcome !== 'matched')
      throw new Error('The screen has changed.');
  };

  repeat(ours, DRAWS);
  const [ourTimes, theirTimes] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    theirTimes.push(await wallTime(theirs));
    for (let check = 0; check < CHECKS_A_ROUND; check++) ourTimes.push(await wallTime(ours));
  }
  await page.close();

  // Other programs slow the peer's several processes more than our one, so the fastest runs must meet the target too.
  for (const [name, pick] of Object.entries({ median, fastest: (times) => Math.min(...times) })) {
    const [our, their] = [ourTimes, theirTimes].map(pick);
    const figure = `${milliseconds(our)} against ${milliseconds(their)}, ${(their / our).toFixed(0)} times as fast`;
    target(`Draw and compare, peer at ${clip.width}×${clip.height}, ${name}`, figure, '50 times', their / our >= 50);
  }
}

/** Processor time, as a mean, so that garbage collection counts. */
async function timeDrawing() {
  const page = await browser.newPage();
  await page.addScriptTag({ content: await bundle(new URL('screens-page.ts', import.meta.url)) });
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const threadSeconds = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value;
  const drawInPage = () => page.evaluate(`for (let run = 0; run < ${DRAWS}; run++) draw(); 0`);

  for (const [name, record] of Object.entries(TABLES)) {
    for (const model of MODEL_IDS) {
      const draw = redrawing(record, model);
      repeat(draw, DRAWS);
      const inNode = timed(() => repeat(draw, DRAWS)).seconds;
      await page.evaluate(`window.draw = bundle.redrawing(${JSON.stringify(record)}, '${model}'); 0`);
      await drawInPage();
      const before = await threadSeconds();
      await drawInPage();
      const times = [inNode, (await threadSeconds()) - before].map((seconds) => (1000 * seconds) / DRAWS);
      const figure = `${milliseconds(times[0])} in Node, ${milliseconds(times[1])} in Chromium`;
      target(`Drawing Quinzaine, ${name}, on ${model}`, figure, 'under 1 ms of a 20 ms frame', Math.max(...times) < 1);
    }
  }
}

report('Load average', loadavg()[0].toFixed(1));
// The smallest window is the peer's best case, and the other is Playwright's default.
await compareWithPeer({ width: 320, height: 200 });
await compareWithPeer({ width: 1280, height: 720 });
await timeDrawing();
await browser.close();
server.close();
rmSync(folder, { recursive: true });
