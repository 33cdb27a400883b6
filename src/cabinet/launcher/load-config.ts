import { ConfigError, describeConfig, MOST_CONFIG_BYTES, readConfig } from '../config/config-file.ts';
import { DEFAULT_CONFIG, FACTORY_PIN, type CabinetConfig } from '../config/config.ts';
import { readUpTo } from '../../../emu/node/files.ts';
import { complain, tell } from '../../cli/streams.ts';
import type { Collection } from '../../collection/collection.ts';
import { UsageError } from '../../cli/usage-error.ts';

const MOST_SHOWN = 20;

export function loadConfig(collection: Collection, path: string | undefined): CabinetConfig {
  try {
    return path === undefined ? DEFAULT_CONFIG : readConfig(collection, readUpTo(path, MOST_CONFIG_BYTES));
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

export function checkConfig(collection: Collection, path: string): void {
  const config = loadConfig(collection, path);
  tell(['The file has no mistakes. It gives these settings:', ...describeConfig(collection, config)].join('\n  '));
  warnOfFactoryPin(config);
}
