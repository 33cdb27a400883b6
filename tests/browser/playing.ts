// Short ways to a state of play that several specs need.
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import type { Player } from './app.ts';

/** Makes one pair of Monte Carlo and gives up, which is enough for a place in an empty score table. */
export async function reachNameEntry(player: Player) {
  await player.open('?game=montecarlo&deal=1');
  await player.click('7C', '7H', 'menu', 'give-up', 'yes');
  await player.sees('key-A');
  await player.idle();
}

export async function enterName(player: Player, name: string) {
  await player.page.keyboard.type(`${name}\n`);
  await player.reads(`. ${name},`);
  await player.idle();
}

/** The file that an action hands to the player. */
export async function downloadOf(page: Page, action: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

/** Clicks a target that asks for a file, and gives it one. */
export async function giveFile(player: Player, id: string, content: Buffer | string) {
  const [chooser] = await Promise.all([player.page.waitForEvent('filechooser'), player.click(id)]);
  await chooser.setFiles({ name: 'file', mimeType: 'text/plain', buffer: Buffer.from(content) });
}

/** The files as the browser stores them, after adding or replacing some behind the page's back. */
export function storedFiles(page: Page, changes: Record<string, string> = {}) {
  return page.evaluate(async (written) => {
    const result = <Result>(request: IDBRequest<Result>) =>
      new Promise<Result>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('lowrez-patience'));
    const store = database.transaction('disk', 'readwrite').objectStore('disk');
    const files = new Map<string, string>([...((await result(store.get('files'))) ?? []), ...Object.entries(written)]);
    store.put(files, 'files');
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
    database.close();
    return Object.fromEntries(files);
  }, changes);
}
