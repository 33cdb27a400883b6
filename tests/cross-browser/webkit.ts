// WebKitGTK's MiniBrowser, by WebDriver. It has no headless mode, so it gets a virtual screen.
import { spawn } from 'node:child_process';
import { Builder, Key } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { ensureProgram } from '../../src/tools/programs.mjs';
import { WINDOW, type Browser } from './browser.ts';
import { eventually } from './eventually.ts';

export async function startWebKit(): Promise<Browser> {
  const program = ensureProgram(['WebKitWebDriver'], ['webkit2gtk-driver']);
  ensureProgram(['xauth'], ['xauth']);
  const port = await findFreePort();
  const address = `http://127.0.0.1:${port}`;
  const parameters = ['--auto-servernum', program, '--host=127.0.0.1', `--port=${port}`];
  // In a group of its own, so that the screen and the browser end with it.
  const server = spawn(ensureProgram(['xvfb-run'], ['xvfb']), parameters, { detached: true, stdio: 'ignore' });
  server.unref();
  process.once('exit', () => server.exitCode === null && process.kill(-server.pid!));
  await eventually(() => fetch(`${address}/status`));

  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(address)
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build();
  await driver.manage().setTimeouts({ script: 120_000 });
  await driver.manage().window().setRect(WINDOW);
  return {
    version: `WebKitGTK/${(await driver.getCapabilities()).getBrowserVersion()}`,
    open: (page) => driver.get(page),
    reload: () => driver.navigate().refresh(),
    evaluate: (expression) => driver.executeScript(`return ${expression}`),
    click: (x, y) => driver.actions().move({ x, y, duration: 0 }).press().release().perform(),
    type: (text) => driver.actions().sendKeys(text.replaceAll('\n', Key.RETURN)).perform(),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
    close: () => driver.quit(),
  };
}
