// Nothing is lost: reloads, crashes, two tabs, broken storage, and moving the disk to another browser.
import { expect, test } from './app.ts';
import { downloadOf, enterName, giveFile, reachNameEntry, storedFiles } from './playing.ts';

const GAME = '?game=solitree&deal=1';

test.use({ reducedMotion: 'reduce' });

test('a game resumes after a reload and a crash, with its undo history', async ({ player, playerOn, context }) => {
  await player.open(GAME);
  const dealt = await player.ids();
  await player.click('3C', '4C', 'undo');
  await player.idle();
  await player.page.reload();
  await player.idle();
  await player.click('redo', '5C');
  await player.idle();
  const session = await context.newCDPSession(player.page);
  session.send('Page.crash').catch(() => {});
  await player.page.waitForEvent('crash');

  const again = playerOn(await context.newPage());
  await again.open();
  expect(await again.moves()).toEqual(['3C', '4C', 'undo', '4C', '5C']);
  await again.click('undo', 'undo');
  expect((await again.table()).line).toEqual(['3C']);
  await again.click('menu', 'restart', 'yes');
  expect(await again.moves()).toEqual([]);
  expect(await again.ids()).toEqual(dealt);
});

test('a link to another deal sets the game in progress aside, and says so', async ({ player }) => {
  await player.open(GAME);
  await player.click('3C');
  await player.idle();
  await player.open('?game=solitree&deal=2');
  await player.hears('Your other game is kept');
  await player.click('menu', 'saved-games', 'saved-1');
  expect(await player.record()).toMatch(/deal: 1\nmoves: 3C\n/);
});

test("two tabs lose neither each other's scores nor saves", async ({ player, playerOn, context }) => {
  // With no word from the other tab, each writes from a copy of the disk that is out of date.
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  const other = playerOn(await context.newPage());
  await reachNameEntry(player);
  await player.idle();
  await other.open('?game=montecarlo&deal=2');
  const [pair] = (await other.table()).legalMoves();
  await other.click(...pair.split('-'), 'menu', 'give-up', 'yes');
  await other.sees('key-A');
  await Promise.all([enterName(player, 'Anne'), enterName(other, 'Bob')]);

  await player.open(GAME);
  await player.click('3C');
  await player.idle();
  await other.open(GAME);
  await player.click('4C');
  await player.idle();
  await other.click('stock');
  await other.hears('moved on in another tab');
  expect(await other.moves()).toEqual(['3C', '4C']);
  const files = Object.values(await storedFiles(player.page)).join();
  for (const kept of ['"Anne"', '"Bob"', 'moves: 3C 4C']) expect(files).toContain(kept);
  expect(files).not.toContain('3C stock');
});

test('a tab follows its game as another plays it, and a reload shows its own', async ({
  player,
  playerOn,
  context,
}) => {
  await player.open(GAME);
  await player.click('3C');
  await player.idle();
  const other = playerOn(await context.newPage());
  await other.open();
  await player.click('4C');
  await expect.poll(other.moves).toEqual(['3C', '4C']);

  await other.click('menu', 'daily');
  await other.idle();
  const daily = await other.record();
  await player.click('5C');
  await player.idle();
  await Promise.all([player, other].map(({ page }) => page.reload()));
  await Promise.all([player.idle(), other.idle()]);
  expect([await player.moves(), await other.record()]).toEqual([['3C', '4C', '5C'], daily]);
});

test('writes wait for the drive, and the first move asks the browser to keep them', async ({ player, page }) => {
  await page.addInitScript(`{
    window.asked = new Set();
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      asked.add(this.transaction.durability);
      return put.apply(this, given);
    };
    StorageManager.prototype.persist = async () => !asked.add('persist');
  }`);
  await player.open(GAME);
  expect(await page.evaluate('[...asked]')).toEqual(['strict']);
  await player.click('3C', 'menu', 'share', 'keep-saves');
  await player.reads('has not promised to keep them');
  expect(await page.evaluate('[...asked]')).toEqual(['strict', 'persist']);
});

test('a score from one tab shows in the other at once', async ({ player, playerOn, context }) => {
  const other = playerOn(await context.newPage());
  await other.open('?game=montecarlo&deal=2');
  await other.click('menu', 'scores');
  await reachNameEntry(player);
  await enterName(player, 'Anne');
  await other.reads('1. Anne');
});

const STORAGE_FAULTS = {
  blocked: `Object.defineProperty(window, 'indexedDB', { get() { throw new DOMException('Denied', 'SecurityError'); } });
    window.BroadcastChannel = function () { throw new DOMException('Denied', 'SecurityError'); }`,
  full: 'IDBObjectStore.prototype.put = function () { throw new DOMException("Full", "QuotaExceededError"); }',
  hanging: 'IDBFactory.prototype.open = () => ({})',
};

for (const [fault, script] of Object.entries(STORAGE_FAULTS)) {
  test(`with storage ${fault}, the player is told once and play goes on`, async ({ player, page }) => {
    await page.addInitScript(script);
    await player.open(GAME);
    await player.hears('The browser will not store anything.');
    await player.click('ok', '3C');
    await player.idle();
    await player.click('4C', 'menu', 'give-up', 'yes');
    await player.sees('key-A');
    await enterName(player, 'Anne');
  });
}

test('a damaged file is set aside, a newer one is left alone, and the others load', async ({ player, page }) => {
  await player.open(GAME);
  await player.click('3C');
  await player.idle();
  const [damaged, newer] = ['{"version":1,"entries":[{"na', '{"version":99,"future":true}'];
  const name = Object.keys(await storedFiles(page)).find((file) => file.endsWith('.STA'))!;
  await storedFiles(page, { 'SETTINGS.INF': damaged, [name]: newer });
  await player.open();
  for (const warning of [`${name} comes from a newer version.`, 'SETTINGS.INF is damaged.']) {
    await player.reads(warning);
    await player.click('ok');
  }
  await player.click('4C');
  await player.idle();
  expect(await player.moves()).toEqual(['3C', '4C']);
  expect(await storedFiles(page)).toMatchObject({ 'SETTINGS.B01': damaged, [name]: newer });
});

test('the disk moves to another browser, and a failed import changes nothing', async ({
  player,
  playerOn,
  browser,
}) => {
  await reachNameEntry(player);
  await enterName(player, 'Anne');
  await player.open(GAME);
  await player.click('3C', 'menu', 'share');
  const { buffer } = await downloadOf(player.page, () => player.click('export-disk'));

  const other = playerOn(await browser.newPage({ reducedMotion: 'reduce' }));
  await other.open('?game=poker&deal=1');
  await other.click('a1', 'menu', 'share');
  await other.idle();
  const before = await storedFiles(other.page);
  await giveFile(other, 'import-disk', buffer.subarray(0, -20));
  await other.hears('damaged or cut short');
  await other.click('ok', 'menu', 'share');
  await other.idle();
  expect(await storedFiles(other.page)).toEqual(before);

  await giveFile(other, 'import-disk', buffer);
  await other.sees('replace');
  await other.click('replace');
  await other.idle();
  expect(await storedFiles(other.page)).toEqual(await storedFiles(player.page));
  await other.open();
  expect(await other.record()).toBe(await player.record());
  await other.page.close();
});
