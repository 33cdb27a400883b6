// The keyboard and the gamepad, beyond the arrows and Enter that win the games.
import { gameLink } from '../../src/table/link.ts';
import { expect, test } from './app.ts';
import { plugInGamepad } from './devices.ts';
import { reachNameEntry } from './playing.ts';
import { partOf, winningLine } from './lines.ts';

test.use({ reducedMotion: 'reduce' });

test('Tab visits what can be played, in order, and then leaves the page', async ({ player }) => {
  await player.open('?game=pyramid&deal=1');
  const playable = (await player.targets()).filter(({ label }) => !/covered by|is under/.test(label));
  const visited = [];
  for (let id = await player.focus(); id && visited.length < 50; id = await player.focus()) {
    visited.push(id);
    await player.press('Tab');
  }
  expect(visited).toEqual(playable.map(({ id }) => id));
  expect(visited.length).toBeLessThan(16);

  await player.press('Shift+Tab');
  while ((await player.focus()) !== 'stock') await player.press('Shift+Tab');
  await player.press('Space', 'Enter');
  expect(await player.moves()).toEqual(['stock', 'stock']);
});

test('the usual keys undo and redo, and one key shows the keys', async ({ player }) => {
  await player.open('?game=solitree&deal=1');
  await player.press('s');
  const pairs = [
    ['Control+z', 'Control+y'],
    ['Meta+z', 'Meta+Shift+Z'],
    ['Backspace', 'Control+Shift+Z'],
    ['u', 'y'],
  ];
  await player.press(...pairs.flat());
  expect(await player.moves()).toEqual(['stock', ...pairs.flatMap(() => ['undo', 'stock'])]);
  await player.press('?');
  await player.isAt('Keys');
});

test('Enter pressed as fast as the page takes it counts each time, however slow the page', async ({ player, page }) => {
  await player.open('?game=montecarlo&deal=1');
  await page.evaluate(() => {
    const dawdle = () => {
      for (const end = performance.now() + 80; performance.now() < end;);
    };
    addEventListener('keydown', dawdle);
    // In one task, so that no other work can come between a release and the next press.
    for (const type of ['keydown', 'keyup', 'keydown', 'keyup']) {
      dispatchEvent(new KeyboardEvent(type, { key: 'Enter', code: 'Enter' }));
    }
  });
  await player.hears('chosen');
  expect((await player.targets()).filter(({ label }) => label.includes('chosen'))).toEqual([]);
});

test('the browser keeps its own keys', async ({ player, page }) => {
  await player.open('?game=solitree&deal=1');
  const taken = await page.evaluateHandle(() => {
    const keys: string[] = [];
    addEventListener('keydown', (event) => event.defaultPrevented && keys.push(event.key));
    return keys;
  });
  await player.press('F12', 'Control+s', 'Control+=', 'Alt+n', 'AudioVolumeUp', 'Insert', 'ArrowDown');
  expect(await taken.jsonValue()).toEqual(['ArrowDown']);
  expect(await player.moves()).toEqual([]);
});

test('a name takes accents from a key, a dead key and inserted text', async ({ player, page }) => {
  await reachNameEntry(player);
  const session = await page.context().newCDPSession(page);
  await player.press('R');
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'é', code: 'Digit2', text: 'é' });
  await session.send('Input.dispatchKeyEvent', { type: 'keyUp', key: 'é', code: 'Digit2' });
  await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Dead', code: 'BracketLeft' });
  await session.send('Input.imeSetComposition', { text: '^', selectionStart: 1, selectionEnd: 1 });
  await session.send('Input.insertText', { text: 'ô' });
  await player.press('Space', 'x', 'Backspace');
  await page.keyboard.insertText('Noe\u0308l');
  await expect(page.getByRole('textbox')).toHaveValue('Réô Noël');
  await player.press('Tab', 'Shift+Tab', 'Enter');
  await player.reads('1. Réô Noël,');
});

test("a gamepad's stick, buttons and shoulders work, and a held direction repeats", async ({ player, page }) => {
  await player.open(gameLink(partOf(winningLine('montecarlo'), 0)));
  const pad = await plugInGamepad(page);
  const ids = await player.ids();
  await pad.press('PadB', 'PadB');
  await pad.hold({ axes: [0.3, 0] }, {}, { axes: [1, 0] }, { axes: [0.5, 0] }, { axes: [0.7, 0] }, {});
  expect(await player.focus()).toBe(ids[1]);
  await pad.hold({ axes: [0, 1] });
  await expect.poll(() => player.focus()).not.toMatch(new RegExp(`^(${ids[1]}|${ids[6]})$`));
  await pad.hold({});

  await player.click('7C', '7H');
  await pad.press('PadX', 'PadL', 'PadR', 'PadStart');
  expect(await player.moves()).toEqual(['7C-7H', 'stock', 'undo', 'stock']);
  await player.sees('give-up');
});
