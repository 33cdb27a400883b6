// Wins a game of Quinzaine in Firefox with real clicks. FIREFOX names the browser if it is not on PATH.
import { decode } from 'fast-png';
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { launch } from 'puppeteer-core';
import { serveApp } from '../../src/cli/server.ts';
import { readRecord } from '../../src/games/rulebook.ts';
import type {} from '../../src/page/test-interface.ts';
import { addressOf, choicesOf, twinAt, winningLine } from '../browser/lines.ts';

const SCREENSHOTS = '.cache/firefox';

/** No calls home. Whatever still tries is sent to the app's own server, which answers it with a refusal. */
const quietPreferences = (port: number) => ({
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': port,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': port,
  'network.proxy.failover_direct': false,
  'network.proxy.allow_bypass': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.trr.mode': 5,
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
});

const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['firefox-esr', 'firefox'].map((name) => join(folder, name)));
const executablePath = process.env.FIREFOX ?? onPath.find((path) => existsSync(path));
if (!executablePath) {
  console.error('Firefox was not found. Install it (on Debian, firefox-esr), or set FIREFOX to its path.');
  process.exit(2);
}

const { server, address } = await serveApp(process.env.LOWREZ_APP ?? 'dist/app', 0);
const extraPrefsFirefox = quietPreferences(Number(new URL(address).port));
const browser = await launch({ browser: 'firefox', executablePath, extraPrefsFirefox });
try {
  const page = await browser.newPage();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  const idle = () => page.evaluate(() => window.lowrez.idle());
  const shown = () => page.$eval('h1 + div', ({ textContent }) => textContent);
  const screenshot = async (name: string) => {
    const png = await page.screenshot();
    mkdirSync(SCREENSHOTS, { recursive: true });
    writeFileSync(join(SCREENSHOTS, `${name}.png`), png);
    return decode(png);
  };
  const click = async (wanted: string) => {
    const target = await page.evaluate((name) => window.lowrez.targets().find(({ id }) => id === name), wanted);
    assert(target, `There is no target ${wanted}.`);
    await page.mouse.click(3 * (target.x + target.width / 2), 3 * (target.y + target.height / 2));
  };

  const line = winningLine('xvn');
  await page.setViewport({ width: 960, height: 600 });
  await page.goto(address + addressOf(line));
  await idle();
  const { data, channels } = await screenshot('deal');
  const { pixels, palette } = twinAt(addressOf(line)).machine.frame();
  const wrong = pixels.filter((pixel, at) => {
    const start = (Math.floor(at / 320) * 2880 + (at % 320) * 3) * channels;
    return palette.colours[pixel].some((level, part) => level !== data[start + part]);
  });
  assert.equal(wrong.length, 0, "The window differs from the headless machine's picture.");

  const choices = choicesOf(line);
  for (const id of choices.slice(0, 50).flat()) await click(id);
  await idle();
  await page.goto(address);
  await idle();
  for (const id of choices.slice(50).flat()) await click(id);
  await idle();
  assert.deepEqual(readRecord(await page.evaluate(() => window.lowrez.record())).log, line.log);
  assert.match(await shown(), /Par.*: \d+/);
  await page.keyboard.type('Zoé');
  await page.keyboard.press('Enter');
  await idle();
  await screenshot('gallery');
  assert.match(await shown(), new RegExp(`^1\\. Zoé, ${line.score},`));
  assert.deepEqual(errors, []);
  console.log(`${await browser.version()}: Quinzaine was won, with a reload on the way. See ${SCREENSHOTS}/.`);
} finally {
  await browser.close();
  server.closeAllConnections();
  server.close();
}
