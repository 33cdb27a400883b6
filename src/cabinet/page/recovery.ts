import type { Machine } from '../../../emu/machine.ts';
import type { Cabinet } from '../cabinet.ts';

const PAUSE_MILLISECONDS = 250;
const LONGEST_PAUSE_MILLISECONDS = 4000;
/** Faults that come closer together than this count as consecutive. */
const CALM_MILLISECONDS = 10_000;
const FAULTS_BEFORE_RELOAD = 8;
/** Only a page that has run this long reloads itself, so there can be no loop of reloads. */
const YOUNGEST_RELOAD_MILLISECONDS = 600_000;

/** After any uncaught exception the cabinet is built again from its disk, in the same page. */
export function recoverFromExceptions(machine: Machine, cabinet: Cabinet): void {
  let isRecovering = false;
  let run = { faults: 0, latest: -Infinity };

  const recover = (thrown: unknown): void => {
    // A broken screen throws at every redraw, and writing the log asks for one.
    if (isRecovering) return;
    isRecovering = true;
    const now = performance.now();
    run = { faults: now - run.latest < CALM_MILLISECONDS ? run.faults + 1 : 1, latest: now };
    const reloads = run.faults >= FAULTS_BEFORE_RELOAD && now > YOUNGEST_RELOAD_MILLISECONDS;
    const restart = (): void => {
      if (reloads) return location.reload();
      isRecovering = false;
      cabinet.start();
      machine.invalidate();
    };
    setTimeout(restart, Math.min(LONGEST_PAUSE_MILLISECONDS, PAUSE_MILLISECONDS * run.faults));
    cabinet.faults.add(String(thrown), thrown);
  };
  window.addEventListener('error', (event) => recover(event.error ?? event.message));
  window.addEventListener('unhandledrejection', (event) => recover(event.reason));
}
