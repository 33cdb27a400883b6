// Visitors in real time in Chromium, on the disk that the simulated days have left.
import { chromium } from '@playwright/test';
import { Random } from '../../emu/random.ts';
import { cabinetRoutes } from '../../src/cabinet/launcher/routes.ts';
import { serveApp } from '../../src/cli/server.ts';
import { DEFAULT_CONFIG } from '../../src/cabinet/config/config.ts';
import { APP_FOLDER, Player } from '../browser/app.ts';
import { launchOptions } from '../browser/chromium.ts';
import { storedAccounts, storedFaults, storedFiles, storeFiles } from './stored.ts';
import { accountsBalance, bytesOf, levelsOff, PRICE, type Check } from './checks.ts';
import { Crowd, type Hands } from './visitors.ts';

const SAMPLE_SECONDS = 20;
/** A sample may or may not fall during a tune, which has up to nine pieces queued and three nodes of its own. */
const TUNE_NODES = 12;
/** Short waits and attract sound, so that minutes hold as much as they can. */
const CONFIG = {
  ...DEFAULT_CONFIG,
  coinsPerCredit: PRICE,
  attractSound: true,
  idleSeconds: 10,
  countdownSeconds: 3,
  menuSeconds: 5,
};

/** A sound is kept once it has been heard, and some are large. Hearing them all first keeps that apart from a leak. */
async function hearEverySound(player: Player) {
  const touch = async (...ids: string[]) => {
    for (const id of ids) {
      const { x, y } = await player.pointOf(id);
      await player.page.touchscreen.tap(x, y);
      await player.idle();
    }
  };
  const soundTest = async () => {
    await touch('sound-test');
    await touch(...(await player.ids()));
  };
  await player.press('F2', '0', '0', '0', '0', 'Enter');
  await soundTest();
  await touch('settings', 'picture', 'machine', 'machine', 'close', 'close');
  await soundTest();
  await touch('reset', 'settings', 'yes', 'close', 'close');
}

export async function runInChromium(
  minutes: number,
  seed: number,
  before: { files: Map<string, string>; coins: number },
) {
  let heartbeats = 0;
  const { server, address } = await serveApp(
    APP_FOLDER,
    0,
    cabinetRoutes(CONFIG, () => heartbeats++),
  );
  const browser = await chromium.launch(launchOptions('--autoplay-policy=no-user-gesture-required'));
  try {
    const page = await browser.newPage({ viewport: { width: 640, height: 400 }, hasTouch: true });
    const player = new Player(page, address);
    await page.goto(`${address}cabinet.json`);
    await storeFiles(page, new Map([...before.files].filter(([name]) => !['FAULTS.LOG', 'LOCK.INF'].includes(name))));
    await player.open('?kiosk&launcher');
    await hearEverySound(player);

    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable');
    const samples: Record<string, number>[] = [];
    const sample = async () => {
      const stored = bytesOf((await storedFiles(page)).values());
      await session.send('HeapProfiler.collectGarbage');
      const { metrics } = await session.send('Performance.getMetrics');
      samples.push({ ...Object.fromEntries(metrics.map(({ name, value }) => [name, value])), stored });
    };
    const start = Date.now();
    const elapsed = () => (Date.now() - start) / 1000;
    const hands: Hands = {
      press: (key) => player.press(key),
      async touch(id) {
        const point = await player.pointOf(id).catch(() => undefined);
        if (point) await page.touchscreen.tap(point.x, point.y);
      },
      async wait(seconds) {
        for (let left = seconds; left > 0; left--) {
          await page.waitForTimeout(1000 * Math.min(1, left));
          if (elapsed() >= samples.length * SAMPLE_SECONDS) await sample();
        }
      },
      targetIds: player.ids,
      record: player.record,
    };
    const random = new Random(seed);
    const crowd = new Crowd(hands, random, 0.12);
    while (elapsed() < minutes * 60) {
      await crowd.visit();
      await hands.wait(random.below(5) === 0 ? 60 : 2);
    }

    await player.idle();
    const faults = await storedFaults(page);
    const series = (name: string, unit = 1) => samples.map((values) => Math.round(values[name] / unit));
    const mostAudioNodes = Math.max(...series('AudioHandlers'));
    const checks: Check[] = [
      {
        passed: faults.length === 0,
        text: `${crowd.visitors} visitors, and ${faults.length} faults ${faults.join('; ')}`,
      },
      { passed: heartbeats >= elapsed() / 3, text: `heartbeats: ${heartbeats} in ${Math.round(elapsed())} s` },
      ...accountsBalance(before.coins + crowd.coins, await storedAccounts(page)),
      levelsOff('heap, KB', series('JSHeapUsedSize', 1024), 512),
      levelsOff('listeners', series('JSEventListeners'), 4),
      levelsOff('DOM nodes', series('Nodes'), 100),
      { passed: mostAudioNodes > 0, text: `audio nodes: ${mostAudioNodes} at most` },
      levelsOff('audio nodes', series('AudioHandlers'), 6 + TUNE_NODES),
      levelsOff('stored bytes', series('stored'), 1024),
    ];
    return checks;
  } finally {
    await browser.close();
    server.closeAllConnections();
    server.close();
  }
}
