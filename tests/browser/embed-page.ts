// What the embedding tests share: somebody's page on one loopback port, the site on another, and a visitor.
import { test as base, expect, type Frame, type Locator, type Page } from '@playwright/test';
import { readRecord } from '../../src/games/rulebook.ts';
import type { LowrezGame } from '../../src/page/embed/element.ts';
import { APP_FOLDER } from './app.ts';
import { siteIn, startHost, type Host } from './static-host.ts';

/** One element, played with real input events. */
export class Embedded {
  readonly element: Locator;

  constructor(
    readonly page: Page,
    id: string,
  ) {
    this.element = page.locator(`#${id}`);
  }

  idle = () => this.element.evaluate((game: LowrezGame) => game.lowrez.idle());
  record = () => this.element.evaluate((game: LowrezGame) => game.lowrez.record());
  targets = () => this.element.evaluate((game: LowrezGame) => game.lowrez.targets());
  palette = () => this.element.evaluate((game: LowrezGame) => game.lowrez.frame().palette);
  moves = async () => readRecord(await this.record()).log;
  labelOf = async (id: string) => (await this.targets()).find((target) => target.id === id)?.label;
  hears = (text: string | RegExp) => expect(this.element.getByRole('log')).toContainText(text);

  async set(attributes: Record<string, string | null>) {
    await this.element.evaluate((game: LowrezGame, changes) => {
      for (const [name, value] of Object.entries(changes))
        if (value === null) game.removeAttribute(name);
        else game.setAttribute(name, value);
      return game.lowrez.idle();
    }, attributes);
  }

  /** The centre of a target, or a pixel of the picture, in CSS pixels. */
  async pointOf(place: string | { x: number; y: number }) {
    const target =
      typeof place === 'string'
        ? (await this.targets()).find(({ id }) => id === place)
        : { ...place, width: 1, height: 1 };
    if (!target) throw new Error(`There is no target ${JSON.stringify(place)}.`);
    const screen = await this.element.evaluate((game: LowrezGame) => game.lowrez.screenRect());
    return {
      x: screen.x + ((target.x + target.width / 2) * screen.width) / 320,
      y: screen.y + ((target.y + target.height / 2) * screen.height) / 200,
    };
  }

  async click(...ids: string[]) {
    for (const id of ids) {
      const { x, y } = await this.pointOf(id);
      await this.page.mouse.click(x, y);
      await this.idle();
    }
  }
}

export const tree = (id: string, more = '') =>
  `<lowrez-game id="${id}" game="solitree" deal="1" ${more}></lowrez-game>`;

export const focusIn = (frame: Page | Frame) =>
  frame.evaluate(() => document.activeElement?.id || document.activeElement?.localName);

interface Fixtures {
  site: Host;
  blog: Host;
  /** Opens an article with this in the middle, and waits for its games. */
  visit: (content: string, head?: string) => Promise<Embedded[]>;
}

/** The test fails if the page throws. */
export const test = base.extend<Fixtures>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await startHost(siteIn(APP_FOLDER));
    await use(site);
    site.stop();
  },
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  blog: async ({}, use) => {
    const blog = await startHost(new Map([['page.css', 'lowrez-game { width: 400px } footer { height: 200vh }']]));
    await use(blog);
    blog.stop();
  },
  visit: async ({ page, site, blog }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    page.on('console', (message) => /Security Policy/.test(message.text()) && errors.push(message.text()));
    await use(async (content, head = '') => {
      blog.site.set(
        'index.html',
        `<!doctype html><html lang="de"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
        <title>Blog</title><link rel="stylesheet" href="page.css">${head}
        <script type="module" src="${site.address}embed.js"></script>
        <main><h1>Blog</h1><input id="before" aria-label="Before">${content}<input id="after" aria-label="After"></main>
        <footer>End</footer>`,
      );
      // An address with a fragment is not loaded again.
      await page.goto('about:blank');
      await page.goto(`${blog.address}?game=poker&deal=9#top`);
      const ids = await page.locator('lowrez-game').evaluateAll((games) => games.map(({ id }) => id));
      const games = ids.map((id) => new Embedded(page, id));
      for (const game of games) await game.idle();
      return games;
    });
    expect(errors).toEqual([]);
  },
});

/** From the next load on, gives a way to list all that the page holds open. */
export async function watchResources(page: Page) {
  await page.addInitScript(`{
    const open = new Map();
    const lasts = (name, isLive) => open.set({}, () => isLive() && name);
    for (const [name, end] of [['Worker', 'terminate'], ['BroadcastChannel', 'close'], ['AudioContext', 'close']]) {
      window[name] = class extends window[name] {
        constructor(...details) { super(...details); open.set(this, () => name); }
        [end]() { open.delete(this); return super[end](); }
      };
    }
    for (const [set, clear] of [['setTimeout', 'clearTimeout'], ['setInterval', 'clearInterval']]) {
      const [start, stop] = [window[set], window[clear]];
      window[set] = (run, delay) => {
        const id = start(() => (set === 'setTimeout' && open.delete(id), run()), delay);
        // The test runner has short timers of its own in the page.
        if (delay > 1000 || set === 'setInterval') open.set(id, () => set + ' ' + delay);
        return id;
      };
      window[clear] = (id) => (open.delete(id), stop(id));
    }
    const { transaction, close } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...details) {
      open.set(this, () => 'database');
      return transaction.apply(this, details);
    };
    IDBDatabase.prototype.close = function () { open.delete(this); close.call(this); };
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...details) {
      const context = getContext.apply(this, details);
      if (context?.isContextLost && details[0] !== '2d') lasts('WebGL', () => !context.isContextLost());
      return context;
    };
    window.stillOpen = () => [...open.values()].map((name) => name()).filter(Boolean);
  }`);
  const session = await page.context().newCDPSession(page);
  const listenersOf = async (expression: string) => {
    const { result } = await session.send('Runtime.evaluate', { expression });
    const { listeners } = await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId! });
    return listeners.map(({ type }) => type).sort();
  };
  return async () => ({
    open: await page.evaluate<string[]>('stillOpen()'),
    globals: await page.evaluate(() => Object.keys(window).filter((name) => !/playwright/.test(name))),
    html: await page.content(),
    listeners: [await listenersOf('window'), await listenersOf('document'), await listenersOf('document.body')],
  });
}
