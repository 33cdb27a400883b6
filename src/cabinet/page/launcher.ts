/** The page's side of `lowrez play --kiosk`. */
import * as v from 'valibot';
import type { Machine } from '../../../emu/machine.ts';
import { CONFIG_SCHEMA, type CabinetConfig } from '../config/config.ts';
import { download } from '../../../emu/web/download.ts';

const HEARTBEAT_MILLISECONDS = 2000;

/** It never falls back on the defaults, which would mean free play behind a PIN that everybody knows. */
export async function fetchConfig(): Promise<CabinetConfig> {
  const response = await fetch('cabinet.json', { cache: 'no-store' });
  if (!response.ok) throw new Error(`cabinet.json could not be fetched (status ${response.status}).`);
  return v.parse(CONFIG_SCHEMA, await response.json());
}

/** The launcher saves the file, because a download shows a banner. With `--no-open` it declines. */
export async function saveByLauncher(name: string, content: string): Promise<void> {
  const address = `export?name=${encodeURIComponent(name)}`;
  const response = await fetch(address, { method: 'POST', body: content }).catch(() => undefined);
  if (!response?.ok) download(name, content);
}

/** Heartbeats stop if the page or the browser hangs, or if the machine stops ticking in a visible page. */
export function sendHeartbeats(machine: Machine): void {
  let ticks: number | undefined;
  const beat = (): void => {
    if (machine.ticks === ticks && !document.hidden) return;
    ticks = machine.ticks;
    // The lock query goes through the browser's main process and a fetch does not, so this also detects a hang there.
    Promise.resolve(navigator.locks?.query())
      .then(() => fetch('heartbeat', { method: 'POST' }))
      // Without its launcher the cabinet plays on.
      .catch(() => {});
  };
  beat();
  setInterval(beat, HEARTBEAT_MILLISECONDS);
}
