import { openBrowserDisk } from '../../emu/web/browser-disk.ts';
import { BrowserHost } from '../../emu/web/host.ts';
import { readAddress } from '../programs/launch.ts';
import { Patience } from '../programs/patience.ts';
import { acceptDropsAndPastes, type Inbox } from './files.ts';
import { pageHost } from './page-host.ts';
import type { Running } from './test-interface.ts';
import { workerSolvers } from './worker-solvers.ts';

const DISK_NAME = 'lowrez-patience';

/** Starts the collection where the address leads. */
export async function startCollection(container: HTMLElement): Promise<Running> {
  if (new URLSearchParams(location.search).has('recorder'))
    return (await import('./recorder/recorder.ts')).startRecorder(container, DISK_NAME);
  const browser = await BrowserHost.start(container, { disk: openBrowserDisk(DISK_NAME) });
  const inbox: Inbox = {
    open: (bytes, expected) => browser.act(() => app.open(bytes, expected)),
    report: (trouble) => browser.act(() => app.report(trouble)),
  };
  const host = pageHost(browser, workerSolvers(), inbox);
  const app: Patience = browser.machine.run((machine) => new Patience(machine, host, readAddress(location)));
  acceptDropsAndPastes(inbox);
  // Following a link to a game from this same page does not load it again.
  window.addEventListener('hashchange', () => {
    const launch = readAddress(location);
    if (launch.record !== undefined) browser.act(() => app.follow(launch));
  });
  return { browser, app };
}
