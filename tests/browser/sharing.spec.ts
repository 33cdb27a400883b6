// Links, records and screenshots, going out and coming in.
import { writeFileSync } from 'node:fs';
import { encodePicture } from '../../emu/pictures/formats.ts';
import { readRecord } from '../../src/games/rulebook.ts';
import { expect, sampleRecord, test, type Player } from './app.ts';
import { twinAt } from './lines.ts';
import { downloadOf, giveFile } from './playing.ts';

const GAME = '?game=solitree&deal=1';

test.use({ reducedMotion: 'reduce', permissions: ['clipboard-read', 'clipboard-write'] });

async function copiedLink(player: Player, id: string) {
  await player.page.evaluate(() => navigator.clipboard.writeText(''));
  await player.click('menu', 'share', id);
  const read = () => player.page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).toContain(player.address);
  return (await read()).slice(player.address.length);
}

test('a link carries a deal, or a game to step through and take over', async ({ player, playerOn, browser }) => {
  await player.open(GAME);
  await player.click('3C', '4C', '5C');
  expect(await copiedLink(player, 'link-deal')).toBe(GAME);
  const link = await copiedLink(player, 'link-game');

  const friend = playerOn(await browser.newPage());
  await friend.open(link);
  await friend.isAt('Replay');
  expect(await friend.moves()).toEqual(['3C', '4C', '5C']);
  await friend.click('first', 'next', 'next', 'previous', 'take-over', 'stock');
  await friend.reads('Practice');
  await friend.idle();
  await friend.page.reload();
  await friend.idle();
  expect(await friend.moves()).toEqual(['3C', '4C', '5C', 'undo', 'undo', 'stock']);
  await friend.open('#record=game%3A+solitree%0Adeal%3A+1%0Amoves%3A+KS');
  await friend.hears(/Sorry.*move 1/is);
  await friend.page.close();
});

test('a link that cannot be copied stays in the address bar until the next move', async ({ player, page }) => {
  await page.addInitScript('delete Navigator.prototype.clipboard');
  await player.open(GAME);
  await player.click('3C', 'menu', 'share', 'link-game');
  await player.hears('The link is in the address bar.');
  expect(page.url()).toMatch(/#record=.*3C$/);
  await player.click('4C');
  await expect.poll(() => page.url()).toContain(GAME);

  await player.click('menu', 'share', 'link-game');
  await expect.poll(() => page.url()).toMatch(/#record=.*4C$/);
  await page.reload();
  await player.idle();
  expect(await player.moves()).toEqual(['3C', '4C']);
  await player.click('5C');
  await expect(page.locator('h1 + div')).not.toContainText('Practice');
});

const WAYS_IN: Record<string, (player: Player, content: Buffer) => Promise<void>> = {
  async opened(player, content) {
    await player.click('menu', 'share');
    await giveFile(player, 'open-record', content);
  },
  async dropped({ page }, content) {
    const path = test.info().outputPath(`${content.length}.txt`);
    writeFileSync(path, content);
    const session = await page.context().newCDPSession(page);
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  },
  async pasted({ page }, content) {
    const text = content.toString(content[0] === 0xff ? 'utf16le' : 'utf8');
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.keyboard.press('ControlOrMeta+v');
  },
};

for (const [way, bring] of Object.entries(WAYS_IN)) {
  test(`a record is ${way}: as saved, from Notepad, faulty and oversized`, async ({ player, page }) => {
    await player.open(GAME);
    await player.click('3C', '4C', 'menu', 'share');
    const saved = await downloadOf(page, () => player.click('save-record'));
    expect([saved.name, String(saved.buffer)]).toEqual(['solitree-1.txt', await player.record()]);

    const fromNotepad = '\ufeffGAME: MonteCarlo\r\ndeal: 1\r\nmoves: 7♥-7♣, 5h-5s\r\n';
    await bring(player, Buffer.from(fromNotepad, 'utf16le'));
    await expect.poll(() => player.moves()).toEqual(['7C-7H', '5H-5S']);
    const faults = [
      [`${sampleRecord('pyramid-won').replace('3C-TS', '3C-9S')}`, /move 2/i],
      [`${String(saved.buffer)}#${'.'.repeat(1_100_000)}`, /1 MB/],
    ] as const;
    for (const [record, message] of faults) {
      await bring(player, Buffer.from(record));
      await player.reads(message);
      await player.click('ok');
      expect(await player.moves()).toEqual(['7C-7H', '5H-5S']);
    }
    await bring(player, saved.buffer);
    await expect.poll(() => player.moves()).toEqual(readRecord(saved.buffer).log);
  });
}

test("the screenshot command saves the headless machine's picture, in the machine's formats", async ({ player }) => {
  const search = '?game=xvn&deal=6';
  const { machine } = twinAt(search);
  await player.open(search);
  const png = await downloadOf(player.page, () => player.press('F9'));
  expect(png.name).toBe('lowrez-st.png');
  expect(png.buffer.equals(encodePicture(machine.frame(), 'png'))).toBe(true);

  await player.press('m');
  const choose = (id: string) => player.page.locator(`[data-target=${id}]`).dispatchEvent('click');
  await choose('share');
  await choose('screenshot');
  const degas = await downloadOf(player.page, () => choose('pi1'));
  expect(degas.buffer.equals(encodePicture(machine.frame(), 'pi1'))).toBe(true);
});
