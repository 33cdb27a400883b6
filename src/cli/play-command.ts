import { InvalidArgumentError, type Command } from 'commander';
import { parseWholeNumber } from '../../emu/numbers.ts';
import { runKiosk } from '../cabinet/launcher/kiosk.ts';
import { checkConfig } from '../cabinet/launcher/load-config.ts';

import { addOption, loadModules, type AddOptions } from './modules.ts';
import { APP_FOLDER, filesToServe, PortTakenError, serveApp, type Serving } from './server.ts';
import { UsageError } from './usage-error.ts';

/** A browser keeps its saves by address, so the port should be the same every time. */
const USUAL_PORT = 8320;

interface PlayOptions extends AddOptions {
  readonly port?: number;
  readonly open: boolean;
  readonly kiosk?: boolean;
  readonly config?: string;
  readonly profile?: string;
  readonly check?: string | true;
}

function readPort(text: string): number {
  const port = parseWholeNumber(text, 0, 65535);
  if (port === undefined) throw new InvalidArgumentError('A port is a number from 0 to 65535.');
  return port;
}

function readPath(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('The path is empty.');
  return text;
}

async function serveOnUsualPort(serve: (port: number) => Promise<Serving>): Promise<Serving> {
  try {
    return await serve(USUAL_PORT);
  } catch (error) {
    if (!(error instanceof PortTakenError)) throw error;
    console.error(
      `Port ${USUAL_PORT} is in use, so another is taken. Games and scores saved at the usual address will not show.`,
    );
    return serve(0);
  }
}

async function openInBrowser(address: string): Promise<void> {
  const complain = (): void => console.log('No browser could be opened. Open that address in one.');
  const { default: open } = await import('open');
  const opener = await open(address).catch(complain);
  opener?.on('error', complain).on('exit', (status) => status && complain());
}

async function serveCollection(options: PlayOptions): Promise<void> {
  const site = await filesToServe(APP_FOLDER, await loadModules(options.add));
  const serve = (port: number): Promise<Serving> => serveApp(APP_FOLDER, port, undefined, site);
  const { address } = await (options.port === undefined ? serveOnUsualPort(serve) : serve(options.port));
  console.log(`Low Rez Patience is at ${address}`);
  console.log('Press Ctrl+C to stop.');
  if (options.open) await openInBrowser(address);
}

async function play(options: PlayOptions): Promise<void> {
  if (options.check !== undefined) {
    const file = options.check === true ? options.config : options.check;
    if (file === undefined) throw new UsageError('--check needs a file, as in "lowrez play --check cabinet.conf".');
    return checkConfig(file, options);
  }
  if (options.kiosk) return runKiosk(APP_FOLDER, { ...options, port: options.port ?? USUAL_PORT });
  const misplaced = (['config', 'profile'] as const).find((name) => options[name] !== undefined);
  if (misplaced) throw new UsageError(`--${misplaced} is for a cabinet. Add --kiosk.`);
  return serveCollection(options);
}

export function addPlayCommand(program: Command): void {
  program
    .command('play')
    .description('serve the games on this computer, and open them (the default command)')
    .option('--port <n>', `the port; 0 takes any free one (default: ${USUAL_PORT})`, readPort)
    .option('--no-open', 'do not open a browser')
    .addOption(addOption())
    .option('--kiosk', 'run a cabinet: keep Chromium full screen, and restart it if it dies or hangs')
    .option('--config <file>', "the cabinet's configuration (see docs/cabinet/cabinet.conf)", readPath)
    .option('--profile <folder>', "where the cabinet's browser keeps credits, counters and scores", readPath)
    .option('--check [file]', "test a cabinet's configuration and print its settings, without starting", readPath)
    .action(play);
}
