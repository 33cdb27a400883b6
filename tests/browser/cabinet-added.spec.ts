// Other people's modules in a cabinet, served by the real launcher.
import { expect, test } from '@playwright/test';
import { Bench } from '../commands/launching.ts';
import { storedAccounts, storedFaults } from '../soak/stored.ts';
import { Player } from './app.ts';

const DOT = `export const about = { id: 'dot', name: 'Dot' };
export default (machine, { seed, finish }) => ({
  input: (event) => event.type === 'down' && finish({ score: 7, won: true }),
  draw: (screen) => screen.text(machine.font, 'Seed ' + seed, 8, 8, 1),
});`;
const BOMB = `export const about = { id: 'bomb', name: 'Bomb' };
export default () => ({
  draw() { throw new Error('Boom'); },
});`;

test.use({ reducedMotion: 'reduce', serviceWorkers: 'allow', viewport: { width: 640, height: 400 } });

const bench = new Bench();
test.afterAll(() => bench.clear());

test('a program takes a coin and initials, beside one that throws and one that is missing', async ({ page }) => {
  bench.write('dot.js', DOT);
  bench.write('bomb.js', BOMB);
  bench.write('my.conf', 'add: dot.js\nadd: gone.js\ngames: bomb, dot, gone, poker\ncoins-per-credit: 1\nlanguage: fr');
  const launcher = bench.launch('play --kiosk --no-open --port 0 --config my.conf --add bomb.js'.split(' '));
  await expect.poll(() => launcher.output, { timeout: 40_000 }).toContain('Ctrl+C');
  expect(launcher.output).toMatch(/warning: gone\.js/);

  const player = new Player(page, launcher.address());
  await player.open();
  await player.press('Digit5');
  await player.reads('CRÉDIT 1');
  expect(await player.ids()).toEqual(['bomb', 'dot', 'poker']);
  await player.click('bomb');
  await expect.poll(player.ids, { timeout: 20_000 }).toEqual(['dot', 'poker']);
  expect(await storedFaults(page)).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^bomb \(bomb\.js\) failed: Error: Boom \(.*bomb.*:\d+:\d+/),
      expect.stringMatching(/^gone\.js/),
    ]),
  );

  await player.click('dot');
  await player.idle();
  await page.mouse.click(320, 380);
  await player.sees('key-A');
  await player.idle();
  await player.press('KeyD', 'Digit1');
  await expect
    .poll(() => storedAccounts(page))
    .toMatchObject({ coinsLeft: 0, refunds: 1, games: { dot: { wins: 1 } } });
});
