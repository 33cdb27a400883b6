// Chromium and Firefox, which Puppeteer drives with no driver program between.
import { launch, type LaunchOptions } from 'puppeteer-core';
import { ensureProgram } from '../../src/tools/programs.mjs';
import { launchOptions } from '../browser/chromium.ts';
import { WINDOW, type Browser } from './browser.ts';

/** No calls home. Whatever still tries is sent to the test's own server, which answers it with a refusal. */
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

async function start(options: LaunchOptions): Promise<Browser> {
  const browser = await launch({ ...options, defaultViewport: WINDOW });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    open: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: <Value>(expression: string) => page.evaluate(expression) as Promise<Value>,
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

export const startChromium = () => start(launchOptions(...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])));

export const startFirefox = (port: number) =>
  start({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? ensureProgram(['firefox-esr', 'firefox'], ['firefox-esr']),
    extraPrefsFirefox: quietPreferences(port),
  });
