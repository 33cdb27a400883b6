// `npm run browsers [-- NAME…]`: one scenario in Chromium, Firefox and WebKit.
import { siteIn, startHost } from '../browser/static-host.ts';
import type { Browser } from './browser.ts';
import { startChromium, startFirefox } from './puppeteer.ts';
import { runScenario } from './scenario.ts';
import { startWebKit } from './webkit.ts';

const BROWSERS: Record<string, (port: number) => Promise<Browser>> = {
  chromium: startChromium,
  firefox: startFirefox,
  webkit: startWebKit,
};

const names = process.argv.length > 2 ? process.argv.slice(2).map((name) => name.toLowerCase()) : Object.keys(BROWSERS);
if (names.some((name) => !Object.hasOwn(BROWSERS, name))) {
  console.error(`The browsers are ${Object.keys(BROWSERS).join(', ')}.`);
  process.exit(2);
}

// Exit handlers, which end the browsers, do not run after a signal otherwise.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

const failed = [];
for (const name of names) {
  const [site, blog] = [await startHost(siteIn(process.env.LOWREZ_APP ?? 'dist/app')), await startHost(new Map())];
  let browser: Browser | undefined;
  try {
    browser = await BROWSERS[name](Number(new URL(blog.address).port));
    console.log(browser.version);
    await runScenario(browser, { site, blog, pictures: `.cache/${name}` });
  } catch (error) {
    console.error(`  FAILED in ${name}:`, browser || !(error instanceof Error) ? error : error.message);
    failed.push(name);
  } finally {
    await browser?.close();
    site.stop();
    blog.stop();
  }
}
console.log(failed.length > 0 ? `Failed in ${failed.join(', ')}.` : `Passed in ${names.join(', ')}.`);
process.exitCode = Number(failed.length > 0);
