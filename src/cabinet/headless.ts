/** The cabinet with no browser. */
import { Machine } from '../../emu/machine.ts';
import type { Collection } from '../collection/collection.ts';
import { headlessHost, type HeadlessOptions } from '../programs/headless.ts';
import type { Host } from '../programs/host.ts';
import { Cabinet, type AddressSettings } from './cabinet.ts';
import { DEFAULT_CONFIG, type CabinetConfig } from './config/config.ts';
import type { CabinetHost } from './context.ts';

/** A cabinet's host whose calendar starts on a day and follows the machine's time. */
export function onMachineTime(host: Host, machine: Machine, firstDay: string): CabinetHost {
  const time = (): string => new Date(Date.parse(firstDay) + machine.seconds * 1000).toISOString();
  const now = (): string => time().slice(0, 16).replace('T', ' ');
  return { ...host, now, today: () => time().slice(0, 10), mountScreen: () => {} };
}

export interface HeadlessCabinetOptions extends HeadlessOptions {
  readonly host?: Partial<CabinetHost>;
  readonly address?: AddressSettings;
}

export function startHeadlessCabinet(
  collection: Collection,
  config: Partial<CabinetConfig> = {},
  { host: changes, address, ...options }: HeadlessCabinetOptions = {},
): { machine: Machine; app: Cabinet } {
  const machine = new Machine(options);
  const plain = headlessHost(collection);
  const host = { ...onMachineTime(plain, machine, plain.today()), ...changes };
  const app = machine.run(() => new Cabinet(machine, host, { ...DEFAULT_CONFIG, ...config }, address));
  app.start();
  return { machine, app };
}
