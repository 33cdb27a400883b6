import type { Page } from '@playwright/test';
import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build, type Rolldown } from 'vite';
import type { DisplaySettings } from '../../../emu/video/display.ts';
import { trimPixi } from '../../../emu/web/presenter/trim-pixi.ts';

/** One minified script with everything that a module imports. */
export async function bundle(entry: URL) {
  const built = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [trimPixi()],
    build: { write: false, lib: { entry: fileURLToPath(entry), formats: ['iife'], name: 'bundle' } },
  });
  return (built as Rolldown.RolldownOutput[])[0].output[0].code;
}

/** The hardest home for the presenter: a single file, under a policy that allows its script and nothing else. */
async function writePage() {
  const script = await bundle(new URL('main.ts', import.meta.url));
  const policy = `default-src 'none'; script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`;
  const folder = mkdtempSync(join(tmpdir(), 'lowrez-presenter-'));
  process.once('exit', () => rmSync(folder, { recursive: true }));
  const file = join(folder, 'index.html');
  writeFileSync(
    file,
    `<!doctype html><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${policy}">
    <body><script>${script}</script>`,
  );
  return pathToFileURL(file).href;
}

let address: Promise<string> | undefined;

/** Opens the test page, which then shows the ST's pattern in the sharp display. */
export async function openRig(page: Page) {
  await page.goto(await (address ??= writePage()));
  await page.evaluate(() => rigReady);
}

export const configure = (page: Page, settings: Partial<DisplaySettings>) =>
  page.evaluate(
    (chosen) => rig.presenter.configure({ display: 'sharp', rotation: 0, overscan: 0, ...chosen }),
    settings,
  );

/** Hides the name of the software renderer, so that the presenter does what it would do with a GPU. */
export const pretendGpu = (page: Page) =>
  page.addInitScript(`{
    const { getExtension } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return name === 'WEBGL_debug_renderer_info' ? null : getExtension.call(this, name);
    };
  }`);

export const paintsWithWebGl = (page: Page) =>
  page.evaluate(() => document.querySelector<HTMLCanvasElement>('canvas:last-of-type')!.getContext('2d') === null);

/** From the next load on, WebGL is missing for as long as the page's `noWebGl` is true. */
export const withoutWebGl = (page: Page) =>
  page.addInitScript(`{
    window.noWebGl = true;
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return noWebGl && kind.startsWith('webgl') ? null : getContext.call(this, kind, options);
    };
  }`);
