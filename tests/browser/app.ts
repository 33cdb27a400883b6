// What the browser tests share: the built app on a loopback port, and a player who uses real input events.
import { test as base, expect, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { serveApp } from '../../src/cli/server.ts';
import { readRecord } from '../../src/games/rulebook.ts';
import type {} from '../../src/page/test-interface.ts';

/** LOWREZ_APP names another build to test. */
export const APP_FOLDER = process.env.LOWREZ_APP ?? fileURLToPath(new URL('../../dist/app', import.meta.url));

export const sampleRecord = (name: string) =>
  readFileSync(new URL(`../data/records/${name}.txt`, import.meta.url), 'utf8');

export class Player {
  constructor(
    readonly page: Page,
    readonly address: string,
  ) {}

  async open(suffix = '') {
    await this.page.goto(this.address + suffix);
    await this.idle();
  }

  idle = () => this.page.evaluate(() => window.lowrez.idle());
  targets = () => this.page.evaluate(() => window.lowrez.targets());
  ids = async () => (await this.targets()).map(({ id }) => id);
  record = () => this.page.evaluate(() => window.lowrez.record());
  table = async () => readRecord(await this.record());

  /** The centre of a target, in CSS pixels. */
  pointOf(id: string) {
    return this.page.evaluate((wanted) => {
      const target = window.lowrez.targets().find((candidate) => candidate.id === wanted);
      if (!target)
        throw new Error(
          `No target ${wanted} among ${window.lowrez
            .targets()
            .map((other) => other.id)
            .join(' ')}`,
        );
      const screen = window.lowrez.screenRect();
      return {
        x: screen.x + ((target.x + target.width / 2) * screen.width) / 320,
        y: screen.y + ((target.y + target.height / 2) * screen.height) / 200,
      };
    }, id);
  }

  /** Does not wait for animations: the next input finishes them. */
  async click(...ids: string[]) {
    for (const id of ids) {
      const { x, y } = await this.pointOf(id);
      await this.page.mouse.click(x, y);
    }
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Waits until a target is there. */
  async sees(id: string) {
    await expect.poll(() => this.ids()).toContain(id);
  }
}

/** Every test fails if the page throws or logs an error. */
export const test = base.extend<{ player: Player }, { address: string }>({
  address: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const { server, address } = await serveApp(APP_FOLDER, 0);
      await use(address);
      server.closeAllConnections();
      server.close();
    },
    { scope: 'worker' },
  ],
  player: async ({ page, address }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(new Player(page, address));
    expect(errors).toEqual([]);
  },
});

export { expect };
