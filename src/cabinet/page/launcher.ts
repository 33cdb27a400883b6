/** The page's side of `lowrez play --kiosk`. */
import * as v from 'valibot';
import type { Machine } from '../../../emu/machine.ts';
import { CONFIG_SCHEMA, type CabinetConfig } from '../config/config.ts';
import { download } from '../../page/files.ts';

const HEARTBEAT_MILLISECONDS = 2000;

/** It never falls back on the defaults, which would mean free play behind a PIN that everybody knows. */
export async function fetchConfig(): Promise<CabinetConfig> {
  const response = await fetch('cabinet.json', { cache: 'no-store' });
  if (!response.ok) throw new Error(`cabinet.json could not be fetched (status ${response.status}).`);
  return v.parse(CONFIG_SCHEMA, await response.json());
}

/** The launcher saves the file, because a download brings a banner. One that shows no browser of its own declines. */
export async function saveByLauncher(name: string, content: string): Promise<void> {
  const address = `export?name=${encodeURIComponent(name)}`;
  const response = await fetch(address, { method: 'POST', body: content }).catch(() => undefined);
  if (!response?.ok) download(name, content);
}

/** They stop if the page or the browser hangs, or if the machine's time stands still in a page that is not hidden. */
export function sendHeartbeats(machine: Machine): void {
  let ticks: number | undefined;
  const beat = (): void => {
    if (machine.ticks === ticks && !document.hidden) return;
    ticks = machine.ticks;
    // A fetch does not pass through the main process, which gives the page its input. A question about locks does.
    Promise.resolve(navigator.locks?.query())
      .then(() => fetch('heartbeat', { method: 'POST' }))
      // Without its launcher the cabinet plays on.
      .catch(() => {});
  };
  beat();
  setInterval(beat, HEARTBEAT_MILLISECONDS);
}
