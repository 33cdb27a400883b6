// Plays the page, or a game embedded in one, in any browser.
import { decode } from 'fast-png';
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { writeOut } from '../../emu/node/files.ts';
import type { Target } from '../../emu/program.ts';
import type { Frame } from '../../emu/video/frame.ts';
import type { Rect } from '../../emu/video/geometry.ts';
import { readRecord } from '../../src/games/rulebook.ts';
import type { Site } from '../browser/static-host.ts';
import type { Browser } from './browser.ts';
import { eventually } from './eventually.ts';

const GAME = `(document.querySelector('lowrez-game') ?? window)`;
const MIRROR = `(${GAME}.shadowRoot ?? document)`;

/** Makes the site's pages keep their errors in `window.faults`, since WebKit's driver reports none. */
export function watchForFaults(site: Site) {
  const core = [...site.keys()].find((name) => name.startsWith('assets/core-'))!;
  const watcher = `window.faults = [];
    for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])
      window.addEventListener(type, (event) => window.faults.push(String(event.reason ?? event.message ?? event.blockedURI)));`;
  site.set(core, watcher + String(site.get(core)));
}

export class Visitor {
  constructor(
    readonly browser: Browser,
    private readonly pictures: string,
  ) {}

  private ask = <Value>(call: string) => this.browser.evaluate<Value>(`${GAME}.lowrez.${call}()`);
  idle = () => this.ask('idle');
  table = async () => readRecord(await this.ask('record'));

  async open(address: string) {
    await this.browser.open(address);
    await this.started();
  }

  async reload() {
    await this.browser.reload();
    await this.started();
  }

  /** WebKit's driver may answer before the page's modules have run. */
  private async started() {
    await eventually(async () => {
      const shown = await this.browser.evaluate<string>(`${GAME}.lowrez ? '' : location + document.body.textContent`);
      assert(shown === '', `The page did not start: ${shown}`);
    });
    await this.idle();
  }

  async click(...ids: string[]) {
    for (const id of ids) {
      const [targets, screen] = await this.browser.evaluate<[Target[], Rect]>(
        `[${GAME}.lowrez.targets(), ${GAME}.lowrez.screenRect()]`,
      );
      const target = targets.find((candidate) => candidate.id === id);
      assert(target, `There is no target ${id}.`);
      await this.browser.click(
        Math.round(screen.x + ((target.x + target.width / 2) * screen.width) / 320),
        Math.round(screen.y + ((target.y + target.height / 2) * screen.height) / 200),
      );
    }
    await this.idle();
  }

  /** Waits until a screen reader would find this in the scene or among the announcements. */
  reads = (wanted: string) =>
    eventually(async () => {
      const text = await this.browser.evaluate<string>(`${MIRROR}.querySelector('[data-mirror]').textContent`);
      assert(text.includes(wanted), `"${wanted}" is not in: ${text}`);
    });

  async hasSeenNoFault() {
    assert.deepEqual(await this.browser.evaluate('window.faults'), []);
  }

  async screenshot(name: string) {
    const png = await this.browser.screenshot();
    writeOut(join(this.pictures, `${name}.png`), png);
    return decode(png);
  }

  /** Compares the middle of each of the picture's pixels in the window with a frame. */
  async sees(name: string, { pixels, palette }: Frame) {
    const { data, channels, width } = await this.screenshot(name);
    const screen = await this.ask<Rect>('screenRect');
    const wrong = pixels.filter((pixel, at) => {
      const x = Math.floor(screen.x + (((at % 320) + 0.5) * screen.width) / 320);
      const y = Math.floor(screen.y + ((Math.floor(at / 320) + 0.5) * screen.height) / 200);
      return palette.colours[pixel].some((level, part) => level !== data[(y * width + x) * channels + part]);
    });
    assert.equal(wrong.length, 0, `${wrong.length} pixels differ from the headless machine's. See ${this.pictures}.`);
  }
}
