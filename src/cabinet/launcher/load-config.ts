import { dirname, isAbsolute, join } from 'node:path';
import { readUpTo } from '../../../emu/node/files.ts';
import { loadModules, refuseFaults, type AddOptions } from '../../cli/modules.ts';
import { complain, tell } from '../../cli/streams.ts';
import { UsageError } from '../../cli/usage-error.ts';
import type { Joined } from '../../collection/adding.ts';
import { ConfigError, describeConfig, modulesNamedIn, MOST_CONFIG_BYTES, readConfig } from '../config/config-file.ts';
import { DEFAULT_CONFIG, FACTORY_PIN, type CabinetConfig } from '../config/config.ts';

const MOST_SHOWN = 20;

/** Reads the file, with its own modules and then those of `--add` in the collection. */
export async function loadConfig(
  path: string | undefined,
  { add = [] }: AddOptions,
): Promise<{ config: CabinetConfig; added: Joined }> {
  if (path === undefined) return { config: DEFAULT_CONFIG, added: await loadModules(add) };
  try {
    const bytes = readUpTo(path, MOST_CONFIG_BYTES);
    const named = modulesNamedIn(bytes).map((module) => (isAbsolute(module) ? module : join(dirname(path), module)));
    const added = await loadModules([...named, ...add]);
    return { config: readConfig(added.collection, bytes), added };
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    const { problems } = error;
    const rest = problems.length > MOST_SHOWN ? [`And ${problems.length - MOST_SHOWN} more.`] : [];
    throw new UsageError([`${path} cannot be used.`, ...problems.slice(0, MOST_SHOWN), ...rest].join('\n  '));
  }
}

export function warnOfFactoryPin({ pin }: CabinetConfig): void {
  if (pin === FACTORY_PIN)
    complain(`warning: the configured PIN is the factory's, ${FACTORY_PIN}. Set your own with a "pin:" line.`);
}

export async function checkConfig(path: string, options: AddOptions): Promise<void> {
  const { config, added } = await loadConfig(path, options);
  refuseFaults(added.faults);
  const modules = added.joined.map(({ source }) => `add: ${source}`);
  const lines = [...modules, ...describeConfig(added.collection, config)];
  tell(['The file has no mistakes. It gives these settings:', ...lines].join('\n  '));
  warnOfFactoryPin(config);
}
