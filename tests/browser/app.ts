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

  /** The centre of a target, in CSS pixels. It throws here, as the debugger would keep an error from the page in its heap. */
  async pointOf(id: string) {
    const point = await this.page.evaluate((wanted) => {
      const target = window.lowrez.targets().find((candidate) => candidate.id === wanted);
      const screen = window.lowrez.screenRect();
      return (
        target && {
          x: screen.x + ((target.x + target.width / 2) * screen.width) / 320,
          y: screen.y + ((target.y + target.height / 2) * screen.height) / 200,
        }
      );
    }, id);
    if (!point) throw new Error(`No target ${id} among ${(await this.ids()).join(' ')}`);
    return point;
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

  /** Waits until a line has been announced. Every message and every new box is. */
  async hears(text: string | RegExp) {
    await expect(this.page.getByRole('log')).toContainText(text);
  }

  /** Waits until the top scene has this title. */
  async isAt(title: string | RegExp) {
    await expect(this.page.getByRole('heading')).toHaveText(title);
  }

  /** Waits until the top scene shows this text besides its targets. */
  async reads(text: string | RegExp) {
    await expect(this.page.locator('h1 + div')).toContainText(text);
  }

  /** The moves of the record, `undo` included. */
  moves = async () => (await this.table()).log;
  focus = () => this.page.evaluate(() => document.activeElement?.getAttribute('data-target'));
  frame = () => this.page.evaluate(() => window.lowrez.frame());

  /** A point of the picture, in CSS pixels. */
  async clientPoint({ x, y }: { x: number; y: number }) {
    const screen = await this.page.evaluate(() => window.lowrez.screenRect());
    return { x: screen.x + (x * screen.width) / 320, y: screen.y + (y * screen.height) / 200 };
  }

  async target(id: string) {
    const target = (await this.targets()).find((candidate) => candidate.id === id);
    if (!target) throw new Error(`There is no target ${id}.`);
    return target;
  }
}

/** Every test fails if the page throws or logs an error. */
export const test = base.extend<{ player: Player; playerOn: (page: Page) => Player }, { address: string }>({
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
  /** For a second tab, or a page in another context. */
  playerOn: async ({ address }, use) => {
    const errors: string[] = [];
    await use((page) => {
      page.on('pageerror', (error) => errors.push(String(error)));
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      return new Player(page, address);
    });
    expect(errors).toEqual([]);
  },
  player: ({ page, playerOn }, use) => use(playerOn(page)),
});

export { expect };
