// The launcher with the real Chromium, made headless by a wrapper, and the real cabinet page.
import { chromium, expect, test } from '@playwright/test';
import { existsSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ensureChromium } from '../../src/tools/chromium.mjs';
import { Bench, isRunning } from '../commands/launching.ts';

test.skip(process.platform === 'win32', 'The wrapper is a shell script.');

const benches: Bench[] = [];
test.afterEach(() => Promise.all(benches.splice(0).map((bench) => bench.clear())));

function cabinet() {
  const bench = new Bench();
  benches.push(bench);
  const profile = join(bench.folder, 'profile');
  const flags = '--headless --disable-gpu --remote-debugging-port=0';
  const wrapper = bench.write('headless', `#!/bin/sh\nexec '${ensureChromium()}' ${flags} "$@"\n`, 0o755);
  const launch = () => {
    const launcher = bench.launch(['play', '--kiosk', '--port', '0', '--profile', profile], {
      LOWREZ_CHROMIUM: wrapper,
    });
    /** Waits for the page's first heartbeat from that start, and gives the browser's process number. */
    const running = async (start: number) => {
      const starts = () => launcher.output.match(/cabinet is running/g)?.length;
      await expect.poll(starts, { timeout: 70_000, intervals: [100] }).toBe(start);
      return Number(readlinkSync(join(profile, 'SingletonLock')).split('-').at(-1));
    };
    return Object.assign(launcher, { running });
  };
  return { profile, launch };
}

async function killedAndHung() {
  const { profile, launch } = cabinet();
  const launcher = launch();
  process.kill(await launcher.running(1), 'SIGKILL');
  const second = await launcher.running(2);
  expect(launcher.output).toContain('was ended by SIGKILL');

  const [port] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
  const pages = browser.contexts()[0].pages();
  expect(pages.map((page) => page.url())).toEqual([launcher.address()]);
  await pages[0].evaluate('setTimeout(() => { for (;;); })');
  const rival = launch();
  expect(await rival.status).toBe(2);
  expect(rival.output).toContain('Another browser is using the profile');

  const third = await launcher.running(3);
  expect(launcher.output).toContain('has not answered for 10 s');
  expect(isRunning(second)).toBe(false);
  expect(await launcher.stop()).toBe(0);
  expect(isRunning(third)).toBe(false);
  expect(existsSync(join(profile, 'Default', 'IndexedDB'))).toBe(true);
}

async function orphanedAndStopped() {
  const { launch } = cabinet();
  const first = launch();
  const orphan = await first.running(1);
  await first.stop('SIGKILL');
  expect(isRunning(orphan)).toBe(true);
  const launcher = launch();
  const stopped = await launcher.running(1);
  expect(isRunning(orphan)).toBe(false);

  process.kill(stopped, 'SIGSTOP');
  await launcher.running(2);
  expect(launcher.output).toContain('has not answered for 10 s');
  expect(isRunning(stopped)).toBe(false);
}

test('the launcher brings the cabinet back after a kill, a hung page, a stopped browser and its own death', async () => {
  test.setTimeout(240_000);
  // Side by side, since each spends ten seconds waiting for a heartbeat.
  await Promise.all([killedAndHung(), orphanedAndStopped()]);
});
