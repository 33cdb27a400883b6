import { openBrowserDisk } from '../../../emu/web/browser-disk.ts';
import { BrowserHost } from '../../../emu/web/host.ts';
import { Cabinet } from '../cabinet.ts';
import { DEFAULT_CONFIG } from '../config/config.ts';
import type { CabinetHost } from '../venue.ts';
import { readAddress } from '../../programs/launch.ts';
import { localTime, pageHost } from '../../page/page-host.ts';
import type { Running } from '../../page/test-interface.ts';
import { workerSolvers } from '../../page/worker-solvers.ts';
import { listenToCapturedTouch } from './captured-touch.ts';
import { watchLock, withDeadlines } from './deadlines.ts';
import { fetchConfig, saveByLauncher, sendHeartbeats } from './launcher.ts';
import { lockDown } from './lock-down.ts';
import { recoverFromExceptions } from './recovery.ts';
import { keepAwake, orbit } from './screen-care.ts';
import { listenToTrackball } from './trackball.ts';
import { BUILT_IN } from '../../games/built-in.ts';

/** Starts the cabinet. Under the launcher it takes its configuration from there; otherwise it asks for nothing. */
export async function startCabinet(container: HTMLElement): Promise<Running> {
  const hasLauncher = new URLSearchParams(location.search).has('launcher');
  const { settings, problems = [] } = readAddress(BUILT_IN, location);
  const earlyFaults = problems.map(({ en }) => en);
  let log = (cause: string): void => void earlyFaults.push(cause);
  lockDown();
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
    ...pageHost(BUILT_IN, browser, solvers, { open: () => {}, report: () => {} }),
    now: localTime,
    mountScreen: (mounting) => browser.setDisplay(mounting),
    forgetAnnouncements: () => container.querySelector('[role=log]')?.replaceChildren(),
    ...(hasLauncher && { saveFile: (name, text) => void saveByLauncher(name, text) }),
  };
  const app = browser.machine.run((machine) => new Cabinet(machine, host, config, settings));
  log = (cause) => app.faults.add(cause);
  earlyFaults.forEach(log);

  recoverFromExceptions(browser.machine, app, log);
  listenToTrackball(container, browser, { hasLauncher, isTurned: () => app.config.rotation !== 0 });
  listenToCapturedTouch(browser);
  keepAwake();
  orbit(container);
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
