// The desktops in a real page: what each fetches, a dragged window, and typing at the prompt.
import { expect, test } from './app.ts';
import { byTouch, PORTRAIT } from './devices.ts';
import { storedFiles } from './playing.ts';

test.use({ reducedMotion: 'reduce' });

test('each desktop and READ.ME is fetched when it is shown, and a window is dragged', async ({ player, page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(...(request.url().match(/\w+-desktop|readme/) ?? [])));
  await player.open();
  expect(fetched).toEqual(['gem-desktop']);
  await player.click('disk', 'XVN/', 'XVN/READ.ME');
  await player.reads('postcard');
  const [before, from] = [await player.target('move'), await player.pointOf('move')];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(0, from.y, { steps: 3 });
  await page.mouse.up();
  expect(await player.target('move')).toMatchObject({ x: 11, y: before.y });
  await player.press('F4');
  await player.sees('prompt');
  expect(fetched).toEqual(['gem-desktop', 'readme', 'dos-desktop']);
});

test('a keyboard deletes a file at the prompt, and starts a program', async ({ player, page }) => {
  await player.open('?machine=pc');
  await storedFiles(page, { 'XVN.SCR': JSON.stringify({ version: 1, entries: [] }) });
  await player.open('?machine=pc');
  await page.keyboard.type('del xvn.scr\ny\n');
  await player.hears('1 file deleted.');
  await expect.poll(() => storedFiles(page)).not.toHaveProperty(['XVN.SCR']);
  await page.keyboard.type('xvn\n');
  await player.isAt('Quinzaine');
});

test.describe('on a phone', () => {
  test.use(PORTRAIT);

  test("the prompt takes the words that the phone's keyboard composes and corrects", async ({ player, page }) => {
    const finger = await byTouch(player, '?machine=cga&language=de');
    const field = page.getByRole('textbox');
    await expect(field).toBeHidden();
    await finger.choose('prompt');
    await expect(field).toBeFocused();
    await expect(field).toHaveAttribute('inputmode', 'text');
    const keyboard = await page.context().newCDPSession(page);
    for (const text of ['t', 'ti', 'tipe'])
      await keyboard.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
    for (const text of ['type', ' ', 'xvn']) await keyboard.send('Input.insertText', { text });
    await player.press('Enter');
    await player.reads('Postkarte');
    await finger.choose('close', 'today', 'daily-poker');
    await player.sees('a1');
  });
});
