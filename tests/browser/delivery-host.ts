// A static host that keeps the app at a sub-path, remembers what it is asked for, and can change version.
import type { Page } from '@playwright/test';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, relative, sep } from 'node:path';
import { APP_FOLDER, test as base, expect, Player } from './app.ts';

export const SUB_PATH = '/some/where/';
const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

export type Site = Map<string, string | Buffer>;

export const builtSite = (): Site =>
  new Map(
    readdirSync(APP_FOLDER, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((file) => [relative(APP_FOLDER, file).replaceAll(sep, '/'), readFileSync(file)]),
  );

/** As a later release would be: every script and style has a new name. */
export function nextVersion(site: Site): Site {
  const assets = [...site.keys()].filter((name) => name.startsWith('assets/')).map((name) => name.slice(7));
  const renamed = (text: string) => assets.reduce((all, name) => all.replaceAll(name, `next-${name}`), text);
  const revised = (text: string) => text.replace(/("revision":")\w+/g, '$1next');
  return new Map(
    [...site].map(([name, body]) => [renamed(name), TYPES[extname(name)] ? revised(renamed(String(body))) : body]),
  );
}

async function startHost() {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url!, host.address);
    host.requests.push(`${request.method} ${pathname}`);
    const name = pathname.startsWith(SUB_PATH) ? pathname.slice(SUB_PATH.length) || 'index.html' : '';
    const body = host.site.get(name);
    const headers = { 'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream', 'Cache-Control': 'no-store' };
    response.writeHead(body === undefined ? 404 : 200, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    site: builtSite(),
    requests: [] as string[],
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}

/** `visitor` plays on `host`. The test fails on an error, a breach of the policy, or a request to anywhere else. */
export const test = base.extend<{ host: Awaited<ReturnType<typeof startHost>>; visitor: Player }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
  visitor: async ({ context, page, host }, use) => {
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(String(error.error())));
    context.on('console', (message) => /Security Policy/.test(message.text()) && faults.push(message.text()));
    context.on('request', (request) => {
      if (request.url().startsWith('http') && !request.url().startsWith(host.address)) faults.push(request.url());
    });
    await use(new Player(page, host.address));
    expect(faults).toEqual([]);
  },
});

export const storedForOffline = (page: Page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');

/** From the next load on, `loudest` is the peak of all that has gone to the speakers. */
export const listen = (page: Page) =>
  page.addInitScript(`{
    window.loudest = 0;
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (next, ...rest) {
      if (next instanceof AudioDestinationNode) {
        const analyser = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
        const samples = new Float32Array(analyser.fftSize);
        setInterval(() => {
          analyser.getFloatTimeDomainData(samples);
          loudest = samples.reduce((peak, sample) => Math.max(peak, sample), loudest);
        }, 100);
      }
      return connect.call(this, next, ...rest);
    };
  }`);

export const hears = (page: Page, makeSound: () => Promise<unknown>) =>
  expect.poll(() => makeSound().then(() => page.evaluate('loudest'))).toBeGreaterThan(0.01);
