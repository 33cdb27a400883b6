/** `lowrez play --kiosk`: serves a cabinet and keeps a browser on it until it is told to stop. */
import { once } from 'node:events';
import { resolve } from 'node:path';
import { findChromium } from '../../cli/find-chromium.mjs';
import { filesToServe, PortTakenError, serveApp, type Serving } from '../../cli/server.ts';
import { complain, tell } from '../../cli/streams.ts';
import type { AddOptions } from '../../cli/modules.ts';
import { UsageError } from '../../cli/usage-error.ts';
import { Browser } from './browser.ts';
import { downloadFolder, saveExport } from './exports.ts';
import { kioskFlags } from './flags.ts';
import { loadConfig, warnOfFactoryPin } from './load-config.ts';
import { noteOwner } from './orphan.ts';
import { prepareProfile, usualProfile } from './profile.ts';
import { cabinetRoutes } from './routes.ts';
import { Watchdog } from './watchdog.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export interface KioskOptions extends AddOptions {
  readonly port: number;
  readonly open: boolean;
  readonly config?: string;
  readonly profile?: string;
}

function requireChromium(): string {
  let program: string | undefined;
  try {
    program = findChromium();
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
  if (program) return program;
  throw new UsageError(
    'No Chromium, Chrome or Edge was found. Install one (on Debian: sudo apt install chromium), ' +
      'set LOWREZ_CHROMIUM to its path, or add --no-open and use a browser of your own.',
  );
}

async function serveCabinet(...args: Parameters<typeof serveApp>): Promise<Serving> {
  try {
    return await serveApp(...args);
  } catch (error) {
    if (!(error instanceof PortTakenError)) throw error;
    throw new UsageError(
      `${error.message} A cabinet's credits and scores belong to its port, so it never moves by itself.`,
    );
  }
}

function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const signal of STOP_SIGNALS) process.on(signal, () => controller.abort());
  return controller.signal;
}

const log = (message: string): void => tell(`${new Date().toISOString()} ${message}`);

const keepExport = (name: string, content: Buffer): void => log(`Saved ${saveExport(downloadFolder(), name, content)}`);

function watchdogFor(program: string, page: string, profile: string): Watchdog {
  const startBrowser = async (): Promise<Browser> => {
    await prepareProfile(profile);
    const browser = new Browser(program, kioskFlags(page, profile, process.getuid?.() === 0));
    noteOwner(profile, browser.pid);
    return browser;
  };
  return new Watchdog(startBrowser, log);
}

export async function runKiosk(folder: string, options: KioskOptions): Promise<void> {
  const { config, added } = await loadConfig(options.config, options);
  const program = options.open ? requireChromium() : undefined;
  const profile = resolve(options.profile ?? usualProfile());
  const routes = cabinetRoutes(config, (): void => watchdog?.heartbeat(), program ? keepExport : undefined);
  const { server, address } = await serveCabinet(folder, options.port, routes, await filesToServe(folder, added));
  const page = `${address}?kiosk&launcher`;
  const watchdog = program === undefined ? undefined : watchdogFor(program, page, profile);
  try {
    // A profile that is unusable from the start is reported at once, not retried.
    if (program) await prepareProfile(profile);
    const stop = stopSignal();
    tell(`Low Rez Patience is at ${page}`);
    if (program) tell(`Credits, counters and scores are kept in ${profile}`);
    tell('Press Ctrl+C to stop.');
    warnOfFactoryPin(config);
    if (options.port === 0) complain('warning: with --port 0, credits and scores will not be found next time.');
    await (watchdog ? watchdog.run(stop) : once(stop, 'abort'));
  } finally {
    server.close();
    server.closeAllConnections();
  }
}
