/** The cabinet with no browser. Its calendar starts with 2026 and follows the machine's time. */
import { Machine } from '../../../emu/machine.ts';
import { headlessHost, type HeadlessOptions } from '../headless.ts';
import { Cabinet, type AddressSettings } from './cabinet.ts';
import { DEFAULT_CONFIG, type CabinetConfig } from './config/config.ts';
import type { CabinetHost } from './venue.ts';

const POWER_ON = Date.UTC(2026, 0, 1);

export interface HeadlessCabinetOptions extends HeadlessOptions {
  readonly host?: Partial<CabinetHost>;
  readonly address?: AddressSettings;
}

export function startHeadlessCabinet(
  config: Partial<CabinetConfig> = {},
  { host: changes, address, ...options }: HeadlessCabinetOptions = {},
): { machine: Machine; app: Cabinet } {
  const machine = new Machine(options);
  const now = (): string => new Date(POWER_ON + machine.seconds * 1000).toISOString().slice(0, 16).replace('T', ' ');
  const host = { ...headlessHost(), now, today: () => now().slice(0, 10), mountScreen: () => {}, ...changes };
  const app = machine.run(() => new Cabinet(machine, host, { ...DEFAULT_CONFIG, ...config }, address));
  app.start();
  return { machine, app };
}
