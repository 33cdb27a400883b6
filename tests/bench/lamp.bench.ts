// Whether a search holds up the page: Spider's hardest deal, played with the lamp off and then on. It needs an idle machine.
import { chromium } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { launchOptions } from '../browser/chromium.ts';
import { siteIn, startHost } from '../browser/static-host.ts';
import { report, target } from './measure.ts';
import { PROBE, WATCH_CANVAS } from './page/probe.ts';

/** The solver needs seconds for this deal, so the lamp searches for as long as it may. */
const QUERY = '?game=spider&deal=210';
const DEALS = 5;
const WATCH_FRAMES = `{
  let last = performance.now();
  probe.longestGap = 0;
  const note = (now) => {
    probe.longestGap = Math.max(probe.longestGap, now - last);
    last = now;
    requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
}`;

const host = await startHost(siteIn(fileURLToPath(new URL('../../dist/app', import.meta.url))));
const browser = await chromium.launch(launchOptions());

async function click(page, id) {
  const [x, y] = await page.evaluate(async (wanted) => {
    await lowrez.idle();
    const [screen, box] = [lowrez.screenRect(), lowrez.targets().find((each) => each.id === wanted)];
    return [
      screen.x + ((box.x + box.width / 2) * screen.width) / 320,
      screen.y + ((box.y + box.height / 2) * screen.height) / 200,
    ];
  }, id);
  await page.mouse.click(x, y);
  await sleep(600);
}

async function play(menuPath) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(PROBE + WATCH_CANVAS);
  await page.goto(host.address + QUERY);
  await page.evaluate('probe.firstFrame');
  for (const id of menuPath) await click(page, id);
  await page.evaluate(WATCH_FRAMES);
  const delays = [];
  for (let deal = 0; deal < DEALS; deal++) {
    await page.evaluate('void (probe.delay = probe.delayAfter("keydown"))');
    await page.keyboard.press('s');
    delays.push(await page.evaluate('probe.delay'));
    await sleep(700);
  }
  const [gap, record] = await page.evaluate('[probe.longestGap, lowrez.record()]');
  if (record.match(/stock/g)?.length !== DEALS) throw new Error(`Not every deal was made:\n${record}`);
  await page.close();
  return { delay: Math.max(...delays), gap };
}

const off = await play(['menu', 'review', 'close']);
const on = await play(['menu', 'review', 'lamp', 'close']);
target('Most frames from a move to its picture', `${on.delay}, and ${off.delay} with the lamp off`, '1', on.delay <= 1);
report('Longest time between frames', `${on.gap.toFixed(0)} ms, and ${off.gap.toFixed(0)} ms with the lamp off`);

await browser.close();
host.stop();
