/** The page's side of `lowrez play --kiosk`. */
import * as v from 'valibot';
import type { Machine } from '../../../emu/machine.ts';
import { CONFIG_SCHEMA, type CabinetConfig } from '../../programs/cabinet/config/config.ts';

const HEARTBEAT_MILLISECONDS = 2000;

/** It never falls back on the defaults, which would mean free play behind a PIN that everybody knows. */
export async function fetchConfig(): Promise<CabinetConfig> {
  const response = await fetch('cabinet.json', { cache: 'no-store' });
  if (!response.ok) throw new Error(`cabinet.json could not be fetched (status ${response.status}).`);
  return v.parse(CONFIG_SCHEMA, await response.json());
}

/** They stop if the page hangs or the machine's time stands still, as it rightly does only in a hidden page. */
export function sendHeartbeats(machine: Machine): void {
  let ticks: number | undefined;
  const beat = (): void => {
    if (machine.ticks === ticks && !document.hidden) return;
    ticks = machine.ticks;
    // Without its launcher the cabinet plays on.
    fetch('heartbeat', { method: 'POST' }).catch(() => {});
  };
  beat();
  setInterval(beat, HEARTBEAT_MILLISECONDS);
}
