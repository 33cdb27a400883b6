/** The page's side of `lowrez play --kiosk`. */
import * as v from 'valibot';
import { CONFIG_SCHEMA, type CabinetConfig } from '../../programs/cabinet/config/config.ts';

const HEARTBEAT_MILLISECONDS = 2000;

/** It never falls back on the defaults, which would mean free play behind a PIN that everybody knows. */
export async function fetchConfig(): Promise<CabinetConfig> {
  const response = await fetch('cabinet.json', { cache: 'no-store' });
  if (!response.ok) throw new Error(`cabinet.json could not be fetched (status ${response.status}).`);
  return v.parse(CONFIG_SCHEMA, await response.json());
}

/** From the main thread, so that they stop if the page hangs. */
export function sendHeartbeats(): void {
  // Without its launcher the cabinet plays on. An answer that is left unread would be kept in memory.
  const beat = (): void =>
    void fetch('heartbeat', { method: 'POST' })
      .then((response) => response.text())
      .catch(() => {});
  beat();
  setInterval(beat, HEARTBEAT_MILLISECONDS);
}
