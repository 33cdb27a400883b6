// What every browser must do. Each step goes on from the one before.
import assert from 'node:assert/strict';
import { spoken } from '../../src/cards/spoken.ts';
import { hint } from '../../src/games/rulebook.ts';
import '../../src/text/all-languages.ts';
import { inLanguage, type Language } from '../../src/text/phrase.ts';
import { addressOf, choicesOf, partOf, twinAt, winningLine } from '../browser/lines.ts';
import type { Host } from '../browser/static-host.ts';
import type { Browser } from './browser.ts';
import { eventually } from './eventually.ts';
import { Visitor, watchForFaults } from './visitor.ts';

const LINE = winningLine('xvn');
const CHOICES = choicesOf(LINE);
const MOVES_BEFORE_RELOAD = 50;

export async function runScenario(
  browser: Browser,
  { site, blog, pictures }: { site: Host; blog: Host; pictures: string },
) {
  watchForFaults(site.site);
  const visitor = new Visitor(browser, pictures);
  const step = async (name: string, run: () => Promise<void>) => {
    await run();
    await visitor.hasSeenNoFault();
    console.log(`  ok  ${name}`);
  };
  // The page has no engine outside the worker.
  const getsHint = async (language: Language) => {
    const { reason } = hint(await visitor.table())!;
    await visitor.click('hint');
    await visitor.reads(spoken(inLanguage(reason, language), language));
  };

  await step("the window shows the headless machine's pixels", async () => {
    const search = `${addressOf(LINE)}&language=en`;
    await visitor.open(site.address + search);
    await visitor.sees('deal', twinAt(search).machine.frame());
  });

  await step('a reload keeps the game, and so does leaving the page', async () => {
    await visitor.click(...CHOICES.slice(0, MOVES_BEFORE_RELOAD).flat());
    await visitor.hasSeenNoFault();
    await visitor.reload();
    assert.deepEqual((await visitor.table()).log, partOf(LINE, MOVES_BEFORE_RELOAD).log);
    // The page is left while it is using its disk, which the next page needs.
    await browser.evaluate(`void setInterval(() => dispatchEvent(new Event('focus')), 1)`);
    await visitor.open(`${site.address}?language=en`);
    assert.deepEqual((await visitor.table()).log, partOf(LINE, MOVES_BEFORE_RELOAD).log);
  });

  await step('Quinzaine is won by mouse, and a name is typed', async () => {
    await visitor.click(...CHOICES.slice(MOVES_BEFORE_RELOAD).flat());
    assert.deepEqual((await visitor.table()).log, LINE.log);
    await browser.type('Zoé\n');
    await visitor.reads(`1. Zoé, ${LINE.score},`);
    await visitor.screenshot('gallery');
  });

  await step('the worker gives a hint', async () => {
    await visitor.open(`${site.address}?game=pyramid&deal=617&language=en`);
    await getsHint('en');
  });

  await step('a game embedded at another origin plays, with a hint in Polish', async () => {
    const page = `<!doctype html><meta charset="utf-8"><h1>Blog</h1>
      <script type="module" src="${site.address}embed.js"></script>
      <lowrez-game game="solitree" deal="1" language="pl" style="width: 640px"></lowrez-game>`;
    blog.site.set('index.html', page);
    await visitor.open(blog.address);
    await visitor.click('3C');
    assert.deepEqual((await visitor.table()).log, ['3C']);
    await getsHint('pl');
    await visitor.screenshot('embed');
  });

  await step('with the server stopped, a game and a language not seen before play, with a hint', async () => {
    await visitor.open(site.address);
    const state = `navigator.serviceWorker.getRegistration().then((it) => (it?.active ?? it?.installing)?.state)`;
    await eventually(async () => assert.equal(await browser.evaluate(state), 'activated'));
    site.stop();
    await visitor.open(`${site.address}?game=auldlangsyne&deal=1&language=de`);
    await visitor.click('stock');
    assert.deepEqual((await visitor.table()).log, ['stock']);
    await getsHint('de');
    await visitor.screenshot('offline');
  });
}
