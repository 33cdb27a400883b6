/** Standard output and error, which may be slow, closed or full, and which obey escape codes. */
import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { problemOf } from '../../emu/node/files.ts';
import { masked } from '../../emu/text.ts';
import { EXIT } from './usage-error.ts';

/** Ends a command whose only work is to print, once nobody can read it. */
export class OutputEnded extends Error {}

let hasEnded = false;

/** Prints and carries on whatever happens, for a command whose status and files matter more than its words. */
export const tell = (text: string): void => console.log(masked(text));

export const complain = (text: string): void => console.error(masked(text));

/** Waits for a slow reader. Throws `OutputEnded` if there is none any more. */
export async function print(text: string): Promise<void> {
  if (process.stdout.write(`${masked(text)}\n`)) await setImmediate();
  else await once(process.stdout, 'drain').catch(() => (hasEnded = true));
  if (hasEnded) throw new OutputEnded();
}

export function watchStreams(): void {
  let isReported = false;
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    hasEnded = true;
    // A reader such as `head` may close the pipe early, which is no fault.
    if (error.code === 'EPIPE' || error.code === 'ECONNRESET' || isReported) return;
    isReported = true;
    complain(`error: standard output: ${problemOf(error)}.`);
    process.once('exit', () => (process.exitCode = EXIT.badInput));
  });
  // There is nowhere left to report this, and the exit status still tells how the command went.
  process.stderr.on('error', () => {});
}
