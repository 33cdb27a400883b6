// The launcher with the real Chromium, made headless by a wrapper, and the real cabinet page.
import { chromium, expect, test } from '@playwright/test';
import { existsSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ensureChromium } from '../../src/tools/chromium.mjs';
import { Bench, isRunning } from '../unit/cli/launching.ts';

test.skip(process.platform === 'win32', 'The wrapper is a shell script.');

test('the launcher brings the cabinet back after a kill and after a hang, and takes it away when stopped', async () => {
  test.setTimeout(240_000);
  const bench = new Bench();
  const profile = join(bench.folder, 'profile');
  const flags = '--headless --disable-gpu --remote-debugging-port=0';
  const wrapper = bench.write('headless', `#!/bin/sh\nexec '${ensureChromium()}' ${flags} "$@"\n`, 0o755);
  const words = ['play', '--kiosk', '--port', '0', '--profile', profile];
  const launcher = bench.launch(words, { LOWREZ_CHROMIUM: wrapper });

  /** Waits for the page's first heartbeat from that start, and gives the browser's process number. */
  async function running(start: number) {
    await expect.poll(() => launcher.output.match(/cabinet is running/g)?.length, { timeout: 70_000 }).toBe(start);
    return Number(readlinkSync(join(profile, 'SingletonLock')).split('-').at(-1));
  }

  try {
    process.kill(await running(1), 'SIGKILL');
    const second = await running(2);
    expect(launcher.output).toContain('was ended by SIGKILL');

    const rival = bench.launch(words, { LOWREZ_CHROMIUM: wrapper });
    expect(await rival.status).toBe(2);
    expect(rival.output).toContain('Another browser is using the profile');

    const [port] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
    const pages = browser.contexts()[0].pages();
    expect(pages.map((page) => page.url())).toEqual([launcher.address()]);
    await pages[0].evaluate('setTimeout(() => { for (;;); })');
    const third = await running(3);
    expect(launcher.output).toContain('has not answered for 10 s');
    expect(isRunning(second)).toBe(false);

    expect(await launcher.stop()).toBe(0);
    expect(isRunning(third)).toBe(false);
    expect(existsSync(join(profile, 'Default', 'IndexedDB'))).toBe(true);
  } finally {
    await bench.clear();
  }
});
