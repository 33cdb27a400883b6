/** The collection in a part of somebody else's page. */
import { flushedWithin, openBrowserDisk } from '../../../emu/web/browser-disk.ts';
import { BrowserHost, isTouchScreen } from '../../../emu/web/host.ts';
import { displayFor, SETTINGS_FILE } from '../../programs/files.ts';
import type { Bookmark, Host } from '../../programs/host.ts';
import { readAddress } from '../../programs/launch.ts';
import { Patience } from '../../programs/patience.ts';
import { DISK_NAME } from '../disk-name.ts';
import { acceptDropsAndPastes, inboxOf } from '../files.ts';
import { pageCollection } from '../games.ts';
import { pageHost } from '../page-host.ts';
import { peek, preload } from '../preload.ts';
import type { Running } from '../test-interface.ts';
import { workerSolvers } from '../worker-solvers.ts';
import { SITE, workerStarter } from './site.ts';

export type Address = Parameters<typeof readAddress>[1];

export interface Session extends Running {
  /** Takes the settings that differ between two queries, and leaves the game as it is. */
  changeSettings(before: string, after: string): void;
}

/** Stands in for the tab's memory of its game, which belongs to the page. */
interface Memory {
  readonly bookmark?: Bookmark;
  readonly remember: (bookmark: Bookmark | undefined) => void;
}

const FLUSH_MILLISECONDS = 3000;

/** The save that each running session has on its table. */
const tables = new Map<AbortSignal, string | undefined>();
/** A new session must see the last moves of one that has just stopped. */
let lastWrites: Promise<unknown> = Promise.resolve();

/** Runs until `signal` aborts. Gives nothing if it does so first. */
export async function startSession(
  container: HTMLElement,
  address: Address,
  { bookmark, remember }: Memory,
  signal: AbortSignal,
): Promise<Session | undefined> {
  const [collection] = await Promise.all([pageCollection(), lastWrites]);
  if (signal.aborted) return undefined;
  const launch = readAddress(collection, address);
  const disk = openBrowserDisk(DISK_NAME);
  const ready = preload(collection, launch, disk, bookmark).then(() => disk);
  const [browser, stored] = await Promise.all([
    BrowserHost.start(container, { disk: ready, fillsPage: false, touchScreen: isTouchScreen() }),
    peek(disk, SETTINGS_FILE),
  ]);
  const stop = (): void => {
    browser.stop();
    tables.delete(signal);
    lastWrites = Promise.all([lastWrites, flushedWithin(browser.machine.disk, FLUSH_MILLISECONDS)]).then(() => {});
  };
  if (signal.aborted) {
    stop();
    return undefined;
  }
  signal.addEventListener('abort', stop);

  const inbox = inboxOf(browser, () => app);
  const solvers = workerSolvers(undefined, undefined, { signal, startWorker: workerStarter(signal) });
  const host: Host = {
    ...pageHost(collection, browser, solvers, inbox, SITE),
    bookmark,
    setBookmark(next) {
      tables.set(signal, next?.id);
      remember(next);
    },
    isTaken: (id) => [...tables].some(([other, held]) => other !== signal && held === id),
    // The address is the page's own, and so is the right to ask for lasting storage.
    forgetLink: () => {},
    played: () => {},
  };
  // As overrides, these stay as they are when a neighbour's player changes them on the shared disk.
  const settings = { ...stored, display: displayFor(browser.machine, stored.display), ...launch.settings };
  const app: Patience = browser.machine.run((made) => new Patience(made, host, { ...launch, settings }));
  acceptDropsAndPastes(inbox, { element: container, signal, hasFocus: () => browser.surroundings.hasFocus });

  const changeSettings = (before: string, after: string): void => {
    const [old, next] = [before, after].map((search) => readAddress(collection, { search, hash: '' }));
    const changed = (['machine', 'display', 'language'] as const)
      .filter((name) => old.settings?.[name] !== next.settings?.[name])
      .map((name) => [name, next.settings?.[name] ?? stored[name]]);
    browser.act(() => app.system.override(Object.fromEntries(changed)));
    if (next.problems?.length) inbox.report(next.problems[0]);
  };
  return { browser, app, changeSettings };
}
