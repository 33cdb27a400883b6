import { openBrowserDisk } from '../../emu/web/browser-disk.ts';
import { BrowserHost, isTouchScreen } from '../../emu/web/host.ts';
import { readAddress } from '../programs/launch.ts';
import { Patience } from '../programs/patience.ts';
import { readBookmark } from './address.ts';
import { DISK_NAME } from './disk-name.ts';
import { acceptDropsAndPastes, inboxOf } from './files.ts';
import { pageHost } from './page-host.ts';
import type { Running } from './test-interface.ts';
import { workerSolvers } from './worker-solvers.ts';
import { pageCollection } from './games.ts';
import { preload } from './preload.ts';

/** Starts the collection where the address leads. */
export async function startCollection(container: HTMLElement): Promise<Running> {
  if (new URLSearchParams(location.search).has('recorder'))
    return (await import('./recorder/recorder.ts')).startRecorder(container, DISK_NAME);
  const collection = await pageCollection();
  const launch = readAddress(collection, location);
  const disk = openBrowserDisk(DISK_NAME);
  // The machine waits for its disk, and so shows no empty screen while the game is on its way.
  const ready = preload(collection, launch, disk, readBookmark()).then(() => disk);
  const browser = await BrowserHost.start(container, { disk: ready, fillsPage: true, touchScreen: isTouchScreen() });
  const inbox = inboxOf(browser, () => app);
  const host = pageHost(collection, browser, workerSolvers(), inbox);
  const app: Patience = browser.machine.run((machine) => new Patience(machine, host, launch));
  acceptDropsAndPastes(inbox);
  // Following a link to a game from this same page does not load it again.
  window.addEventListener('hashchange', () => {
    const link = readAddress(collection, location);
    if (link.record !== undefined) browser.act(() => app.follow(link));
  });
  return { browser, app };
}
