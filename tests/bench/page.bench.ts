// The built page beside js-dos, in turns, in Chromium without a GPU. Times are wall-clock, so the load is given too.
// js-dos takes a whole core when it can. On a busy machine it gets less, which raises our share of its idle CPU.
import { chromium, type Browser, type Page } from '@playwright/test';
import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { launchOptions } from '../browser/chromium.ts';
import { siteIn, startHost, type Host } from '../browser/static-host.ts';
import { median, range, report, target } from './measure.ts';
import { JS_DOS, jsDosSite } from './page/js-dos.ts';
import { NO_GAMEPADS, PROBE, WATCH_CANVAS } from './page/probe.ts';

const LOADS = 7;
const IDLE_RUNS = 3;
const IDLE_SECONDS = 10;
const PRESSES = 10;
const MOST_BYTES = 185_000;

interface Entrant {
  readonly host: Host;
  readonly query: string;
  readonly probe: string;
  /** Pressed in turn, each changes the picture. */
  readonly keys: readonly string[];
}

const outDir = fileURLToPath(new URL('../../.cache/page-bench', import.meta.url));
await build({ root: fileURLToPath(new URL('../../', import.meta.url)), logLevel: 'error', build: { outDir } });
const entrants: Entrant[] = [
  {
    host: await startHost(siteIn(outDir)),
    query: '?game=pyramid&deal=617',
    probe: PROBE + WATCH_CANVAS,
    keys: ['s'],
  },
  { host: await startHost(jsDosSite()), query: '', probe: PROBE, keys: ['s'] },
];
const browser = await chromium.launch(launchOptions());

/** A first visit: nothing is cached or stored. */
async function visit<Result>(entrant: Entrant, measure: (page: Page, firstFrame: number) => Promise<Result>) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(entrant.probe);
  entrant.host.requests.length = 0;
  await page.goto(entrant.host.address + entrant.query, { waitUntil: 'commit' });
  const watchdog = setTimeout(() => void page.close({ reason: 'The page did not answer in two minutes.' }), 120_000);
  const result = await measure(page, await page.evaluate<number>('probe.firstFrame'));
  clearTimeout(watchdog);
  await page.close();
  return result;
}

/** Ours, then the peer's. They take turns, so that a change in the load falls on both. */
async function inTurns<Result>(runs: number, measure: (entrant: Entrant) => Promise<Result>) {
  const results = entrants.map((): Result[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [place, entrant] of entrants.entries()) results[place].push(await measure(entrant));
  }
  return results;
}

const load = (entrant: Entrant) =>
  visit(entrant, async (page, milliseconds) => {
    const shownAt = (await page.evaluate(() => performance.timeOrigin)) + milliseconds;
    const before = entrant.host.requests.filter(({ time }) => time <= shownAt);
    return { milliseconds, bytes: before.reduce((sum, { bytes }) => sum + bytes, 0) };
  });

/** Of all the browser's processes, by process, since they come and go. */
async function processorSeconds(running: Browser) {
  const session = await running.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime]));
}

/** Plays a little, and then leaves the page alone as a player who is thinking would. */
const play = (entrant: Entrant) =>
  visit(entrant, async (page) => {
    const delays = [];
    await sleep(2000);
    for (const press of range(0, PRESSES - 1)) {
      await page.evaluate('void (probe.delay = probe.delayAfter("keydown"))');
      await page.keyboard.press(entrant.keys[press % entrant.keys.length], { delay: 30 });
      delays.push(await page.evaluate<number>('probe.delay'));
      await sleep(500);
    }
    await sleep(2000);
    await page.evaluate('probe.frames = 0');
    const [before, began] = [await processorSeconds(browser), performance.now()];
    await sleep(IDLE_SECONDS * 1000);
    const used = [...(await processorSeconds(browser))].reduce(
      (sum, [id, now]) => sum + now - (before.get(id) ?? 0),
      0,
    );
    const share = used / ((performance.now() - began) / 1000);
    return { delays, share, frames: await page.evaluate<number>('probe.frames') };
  });

const medians = <Result>(results: Result[][], pick: (result: Result) => number) =>
  results.map((runs) => median(runs.map(pick)));

function compare(
  measure: string,
  [ours, peers]: number[],
  write: (value: number) => string,
  goal: string,
  times: number,
) {
  const figure = `${write(ours)}, against ${write(peers)}: ${((100 * ours) / peers).toFixed(1)}%`;
  target(measure, figure, goal, ours * times <= peers);
}

report('Peer', `${JS_DOS}, in Chromium ${browser.version()}`);
// The browser's first page starts its helper processes, and the hosts gzip each file once.
await inTurns(1, load);
const loads = await inTurns(LOADS, load);
const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;
const weights = medians(loads, ({ bytes }) => bytes);
target('Gzipped bytes to a playable game', kilobytes(weights[0]), kilobytes(MOST_BYTES), weights[0] <= MOST_BYTES);
compare('The same', weights, kilobytes, 'a quarter', 4);
const times = medians(loads, ({ milliseconds }) => milliseconds);
compare(`Time to the first playable frame, median of ${LOADS}`, times, (time) => `${time.toFixed(0)} ms`, 'half', 2);

const plays = await inTurns(IDLE_RUNS, play);
const shares = medians(plays, ({ share }) => share);
const ofACore = (share: number) => `${(100 * share).toFixed(2)}% of a core`;
compare(`Idle CPU, median of ${IDLE_RUNS}`, shares, ofACore, 'a fiftieth', 50);
const padless = await play({ ...entrants[0], probe: entrants[0].probe + NO_GAMEPADS });
report('Ours in a browser with no Gamepad API', ofACore(padless.share));
const frames = plays[0].reduce((sum, run) => sum + run.frames, 0);
target(`Animation frames in ${IDLE_RUNS * IDLE_SECONDS} idle seconds`, String(frames), 'none', frames === 0);
const [ours, peers] = plays.map((runs) => runs.flatMap(({ delays }) => delays));
const delay = `at most ${Math.max(...ours)} in ${ours.length} presses, against a median of ${median(peers)}`;
target('Frames from input to a changed picture', delay, 'the next frame, 1', Math.max(...ours) <= 1);
report('Load average over the last five minutes', loadavg()[1].toFixed(1));

await browser.close();
for (const { host } of entrants) host.stop();
