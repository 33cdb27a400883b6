/**
 * write-file-atomic listens for signals only while it writes. Node delivers a signal on a later turn of its loop,
 * when that listener has gone, so a Ctrl+C during a write would be lost.
 */
import { setImmediate } from 'node:timers/promises';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

let holding: Promise<void> | undefined;

function release(): void {
  for (const signal of SIGNALS) process.off(signal, passOn);
  holding = undefined;
}

function passOn(signal: NodeJS.Signals): void {
  release();
  if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
}

/** Keeps a signal that comes during the work in hand, and lets it act when that is done. */
export function holdSignals(): void {
  if (holding) return;
  for (const signal of SIGNALS) process.prependListener(signal, passOn);
  // The first turn may be the current one, which has already looked for signals.
  holding = setImmediate()
    .then(() => setImmediate())
    .then(release);
}

/** Await this between a write and long work, so that the work can be interrupted. */
export const signalsReleased = (): Promise<void> => holding ?? Promise.resolve();
