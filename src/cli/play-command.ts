import { fileURLToPath } from 'node:url';
import { InvalidArgumentError, type Command } from 'commander';
import open from 'open';
import { PortTakenError, serveApp, type Serving } from './server.ts';

/** A browser keeps its saves by address, so the port should be the same every time. */
const USUAL_PORT = 8320;
/** Beside dist/lib, where this code runs from. */
const APP_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '../app', import.meta.url));

interface PlayOptions {
  readonly port?: number;
  readonly open: boolean;
}

function readPort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError('A port is a number from 0 to 65535.');
  return Number(text);
}

async function serveOnUsualPort(): Promise<Serving> {
  try {
    return await serveApp(APP_FOLDER, USUAL_PORT);
  } catch (error) {
    if (!(error instanceof PortTakenError)) throw error;
    console.error(
      `Port ${USUAL_PORT} is in use, so another is taken. Games and scores saved at the usual address will not show.`,
    );
    return serveApp(APP_FOLDER, 0);
  }
}

async function play(options: PlayOptions): Promise<void> {
  const { address } = await (options.port === undefined ? serveOnUsualPort() : serveApp(APP_FOLDER, options.port));
  console.log(`Low Rez Patience is at ${address}`);
  console.log('Press Ctrl+C to stop.');
  if (options.open)
    await open(address).catch(() => console.log('No browser could be opened. Open that address in one.'));
}

export function addPlayCommand(program: Command): void {
  program
    .command('play')
    .description('serve the games on this computer, and open them (the default command)')
    .option('--port <n>', `the port; 0 takes any free one (default: ${USUAL_PORT})`, readPort)
    .option('--no-open', 'do not open a browser')
    .action(play);
}
