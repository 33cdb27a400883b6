// What the delivery tests share: the app on a static host that can change version, and an ear for its sound.
import type { Page } from '@playwright/test';
import { APP_FOLDER, test as base, expect, Player } from './app.ts';
import { siteIn, startHost, type Host, type Site } from './static-host.ts';

/** As a later release would be: every script and style has a new name. */
export function nextVersion(site: Site): Site {
  const assets = [...site.keys()].filter((name) => name.startsWith('assets/')).map((name) => name.slice(7));
  const renamed = (text: string) => assets.reduce((all, name) => all.replaceAll(name, `next-${name}`), text);
  const revised = (text: string) => text.replace(/("revision":")\w+/g, '$1next');
  return new Map(
    [...site].map(([name, body]) => [renamed(name), /\.(html|js)$/.test(name) ? revised(renamed(String(body))) : body]),
  );
}

/** `visitor` plays on `host`. The test fails on an error, a breach of the policy, or a request to anywhere else. */
export const test = base.extend<{ host: Host; visitor: Player }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startHost(siteIn(APP_FOLDER));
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
