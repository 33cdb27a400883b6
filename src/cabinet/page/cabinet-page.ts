import { openBrowserDisk } from '../../../emu/web/browser-disk.ts';
import { BrowserHost } from '../../../emu/web/host.ts';
import { Cabinet } from '../cabinet.ts';
import { DEFAULT_CONFIG } from '../config/config.ts';
import type { CabinetHost } from '../context.ts';
import { readAddress } from '../../programs/launch.ts';
import { loadAllLanguages } from '../../text/catalogues.ts';
import { pageCollection } from '../../page/games.ts';
import { localTime, pageHost } from '../../page/page-host.ts';
import type { Running } from '../../page/test-interface.ts';
import { workerSolvers } from '../../page/worker-solvers.ts';
import { listenToCapturedTouch } from './captured-touch.ts';
import { watchLock, withDeadlines } from './deadlines.ts';
import { fetchConfig, saveByLauncher, sendHeartbeats } from './launcher.ts';
import { lockDown } from './lock-down.ts';
import { recoverFromExceptions } from './recovery.ts';
import { keepAwake, shiftAgainstBurnIn } from './screen-care.ts';
import { listenToTrackball } from './trackball.ts';

/** A module that takes longer than this to load joins the menu when it comes. */
const LOADING_MILLISECONDS = 20_000;

/** Starts the cabinet. Under the launcher it takes its configuration from there; otherwise it uses the defaults. */
export async function startCabinet(container: HTMLElement): Promise<Running> {
  const hasLauncher = new URLSearchParams(location.search).has('launcher');
  lockDown();
  const collection = await pageCollection();
  const { settings, problems = [] } = readAddress(collection, location);
  const earlyFaults = problems.map(({ en }) => en);
  let log = (cause: string): void => void earlyFaults.push(cause);
  const [config, browser] = await Promise.all([
    hasLauncher ? fetchConfig() : DEFAULT_CONFIG,
    BrowserHost.start(container, {
      disk: openBrowserDisk('lowrez-cabinet'),
      takesEveryKey: true,
      onFault: (cause) => log(cause),
    }),
  ]);

  const solvers = withDeadlines(
    workerSolvers((cause) => log(cause), watchLock),
    (cause) => log(cause),
  );
  const host: CabinetHost = {
    // A cabinet opens no files.
    ...pageHost(collection, browser, solvers, { open: () => {}, report: () => {} }),
    now: localTime,
    mountScreen: (mounting) => browser.setDisplay(mounting),
    forgetAnnouncements: () => container.querySelector('[role=log]')?.replaceChildren(),
    ...(hasLauncher && { saveFile: (name, text) => void saveByLauncher(name, text) }),
  };
  const app = browser.machine.run((machine) => new Cabinet(machine, host, config, settings));
  log = (cause) => app.faults.add(cause);
  earlyFaults.forEach(log);
  // English is shown if the translations cannot be fetched.
  const loading = Promise.all([app.offer.load(), loadAllLanguages().catch(() => {})]);
  await Promise.race([loading, new Promise((resolve) => setTimeout(resolve, LOADING_MILLISECONDS))]);

  recoverFromExceptions(browser.machine, app);
  listenToTrackball(container, browser, { hasLauncher, isTurned: () => app.config.rotation !== 0 });
  listenToCapturedTouch(browser);
  keepAwake();
  shiftAgainstBurnIn(container);
  if (hasLauncher) sendHeartbeats(browser.machine);
  // Outside this promise, so that a fault at the very start is recovered from like any other.
  await new Promise<void>((started) =>
    queueMicrotask(() => {
      started();
      app.start();
      browser.allowSound();
    }),
  );
  return { browser, app };
}
