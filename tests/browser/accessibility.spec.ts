// What a screen reader is given: roles, names, announcements, and nothing that axe objects to.
import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from './app.ts';
import { winningLine } from './lines.ts';
import { reachNameEntry } from './playing.ts';

test.use({ reducedMotion: 'reduce' });

const RANKS: Record<string, string> = { A: 'ace', T: '10', J: 'jack', Q: 'queen', K: 'king' };
const SUITS: Record<string, string> = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
const nameOf = ([rank, suit]: string) => `${RANKS[rank] ?? rank} of ${SUITS[suit]}`;

test('Soli-Tree is won from the desktop through roles, names and announcements alone', async ({ player, page }) => {
  const button = (name: string) => page.getByRole('button', { name: new RegExp(`^${name}`) });
  const activate = async (...names: string[]) => {
    for (const name of names) await button(name).dispatchEvent('click');
  };
  const latest = page.getByRole('log').getByRole('paragraph').last();
  await page.goto(player.address);
  await activate('Variations', 'Continue', 'Soli-Tree', 'Menu', 'Deal number');
  await expect(latest).toContainText('The same number always gives the same cards.');
  await expect(page.getByRole('textbox', { name: 'Deal number' })).toBeFocused();
  await page.keyboard.type('1\n');
  await player.reads('Deal 1');

  await expect(button('jack of diamonds')).toHaveAccessibleName(/2 of diamonds.*9 of hearts/);
  await button('jack of diamonds').press('Enter');
  await expect(latest).toContainText(/^jack of diamonds.*2 of diamonds/);
  const { log } = winningLine('solitree');
  for (const [count, move] of log.entries()) {
    await activate(move === 'stock' ? 'Stock' : `${nameOf(move)}, uncovered`);
    if (count < log.length - 1) await expect(latest).toContainText(`Play on ${move === 'stock' ? '' : nameOf(move)}`);
  }
  await player.hears('You win! · Score: 28.');
  await expect(page.getByRole('textbox')).toBeFocused();
  await page.keyboard.type('Louis\n');
  await expect(latest).toContainText('1. Louis, 28');
  await expect(button('Hide scores')).toBeFocused();
});

test("a screen reader's click counts once, though the browser plays a mouse press first", async ({ player, page }) => {
  await player.open('?game=solitree&deal=1');
  const { x, y } = await player.pointOf('stock');
  const press = { clientX: x, clientY: y, pointerId: 1, pointerType: 'mouse', isPrimary: true };
  const stock = page.getByRole('button', { name: /^Stock/ });
  await stock.dispatchEvent('pointerdown', { ...press, buttons: 1 });
  await stock.dispatchEvent('pointerup', press);
  await stock.dispatchEvent('click');
  expect(await player.moves()).toEqual(['stock']);
});

test('each button lies over its target and bears its label', async ({ player, page }) => {
  await player.open('?game=xvn&deal=6');
  await page.setViewportSize({ width: 700, height: 500 });
  const button = page.getByRole('button', { name: /column A, on/ });
  const { x, y, width, height, label } = await player.target('a');
  await expect(button).toHaveAccessibleName(label);
  await expect
    .poll(() => button.boundingBox())
    .toEqual({ x: 30 + 2 * x, y: 50 + 2 * y, width: 2 * width, height: 2 * height });
  await expect(page.getByRole('button')).toHaveCount((await player.ids()).length);
});

test('axe finds no violation on any kind of screen', async ({ player, page }) => {
  const check = async (screen: string) => {
    await player.idle();
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect
      .soft(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        screen,
      )
      .toEqual([]);
  };
  /** Each screen is reached from the one before. */
  const visit = async (screens: Record<string, string[]>) => {
    for (const [screen, clicks] of Object.entries(screens)) {
      await player.click(...clicks);
      await check(screen);
    }
  };
  await reachNameEntry(player);
  await visit({
    'name entry': [],
    'score table': ['key-A', 'ok'],
    alert: ['close'],
    table: ['close'],
    statistics: ['menu', 'statistics'],
    calendar: ['calendar'],
    replay: ['close', 'close', 'menu', 'review', 'replay'],
    rules: ['close', 'rules'],
    'menu of games': ['close', 'menu', 'quit'],
    desktop: ['quit'],
    disk: ['disk'],
    options: ['close', 'options'],
    title: ['close', 'xvn'],
  });
  await player.open('?game=xvn&deal=6&language=fr');
  await visit({ 'Quinzaine in French': [], locate: ['menu', 'locate'] });
});
