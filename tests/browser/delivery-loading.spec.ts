// What the app and the embed fetch, when they fetch it, and what happens if it does not come.
import { ALL_GAME_IDS } from '../../src/games/rulebook.ts';
import { Player, expect } from './app.ts';
import { test } from './embed-page.ts';
import { winningLine } from './lines.ts';
import type { Host } from './static-host.ts';

test.use({ reducedMotion: 'reduce' });

const GAME = '?game=solitree&deal=1';

/** The scripts that have been asked for since the last time of asking, each with its size. */
const takeScripts = (site: Host) =>
  site.requests
    .splice(0)
    .map(({ path, bytes }) => ({ name: path.split('/').at(-1)!, bytes }))
    .filter(({ name }) => name.endsWith('.js'));

const count = (scripts: { name: string }[], pattern: RegExp) => scripts.filter(({ name }) => pattern.test(name)).length;

const withdraw = (site: Host, pattern: RegExp) => {
  const names = [...site.site.keys()].filter((name) => pattern.test(name));
  expect(names).not.toEqual([]);
  for (const name of names) site.site.delete(name);
};

test('each game, solver and language is fetched only when it is needed', async ({ site, page }) => {
  const player = new Player(page, site.address);
  const fetched = () => {
    const scripts = takeScripts(site);
    return {
      games: count(scripts, /^game-/),
      engines: count(scripts, /^engine-/),
      french: count(scripts, /^fr\b/) > 0,
    };
  };
  await player.open();
  expect(fetched()).toEqual({ games: 0, engines: 0, french: false });
  await player.open(GAME);
  expect(fetched()).toEqual({ games: 1, engines: 0, french: false });
  await player.click('hint');
  await player.reads('Practice');
  expect(fetched()).toEqual({ games: 0, engines: 1, french: false });
  await player.click('menu', 'options', 'language', 'language');
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
  await player.idle();
  expect(fetched()).toEqual({ games: 0, engines: 0, french: true });
});

test('an embedded game is playable after 166 kB in Polish, and the app asks for its core at once', async ({
  site,
  visit,
}) => {
  for (const game of ALL_GAME_IDS) {
    await visit(`<lowrez-game id="a" game="${game}" deal="617" language="pl"></lowrez-game>`);
    const bytes = takeScripts(site).reduce((sum, script) => sum + script.bytes, 0);
    expect.soft(bytes, game).toBeLessThanOrEqual(166_000);
  }
  const imported = [...String(site.site.get('embed.js')).matchAll(/from"\.\/([^"]+)"/g)].map((match) => match[1]);
  expect(imported).toEqual([expect.stringMatching(/^assets\/core-/)]);
  expect(String(site.site.get('index.html'))).toContain(imported[0]);
  expect(String(site.site.get(imported[0]))).not.toMatch(/^import\b/);
});

test.describe('in a German browser', () => {
  test.use({ locale: 'de-AT' });

  test("a later screen's messages come with it", async ({ site, page }) => {
    const player = new Player(page, site.address);
    await player.open(GAME);
    await expect(page.locator('html')).toHaveAttribute('lang', 'de');
    expect(takeScripts(site).filter(({ name }) => /^(?:de-screens|fr|es|pl)-/.test(name))).toEqual([]);
    await player.click('menu');
    await player.sees('statistics');
    await player.click('statistics');
    await player.isAt('Soli-Tree · Statistik');
  });
});

test('a game that cannot be fetched gives a message, and the desktop', async ({ site, visit }) => {
  withdraw(site, /assets\/game-/);
  const [game] = await visit('<lowrez-game id="a" game="pyramid"></lowrez-game>');
  await game.hears(/Pyramid.* could not be loaded/);
  await game.click('ok');
  expect(await game.labelOf('variations')).toBeDefined();
});

test('a language or a solver that cannot be fetched gives a message, and play goes on', async ({ site, page }) => {
  withdraw(site, /assets\/fr\b/);
  withdraw(site, /assets\/engine-/);
  const player = new Player(page, site.address);
  await player.open(`${GAME}&language=fr`);
  await player.hears('The language could not be loaded.');
  await player.click('ok');
  await player.idle();
  await player.click('hint');
  await player.hears('The solver stopped unexpectedly.');
  await player.click('3C');
  expect(await player.moves()).toEqual(['3C']);
});

test('a desktop that cannot be fetched gives a message', async ({ site, page }) => {
  withdraw(site, /assets\/screens-/);
  const player = new Player(page, site.address);
  await player.open();
  await player.hears('could not be loaded');
});

test('a finale is fetched after the table, plays in an embed, and gives way to the name', async ({ site, visit }) => {
  const { log } = winningLine('solitree');
  const [game] = await visit('<lowrez-game id="a" game="solitree" deal="1" machine="st"></lowrez-game>');
  expect(count(takeScripts(site), /^finale-/)).toBe(0);
  await game.click(...log);
  expect(await game.labelOf('key-A')).toBeDefined();
  expect(count(takeScripts(site), /^finale-/)).toBe(1);
});
