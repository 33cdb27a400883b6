import { ConfigError, describeConfig, MOST_CONFIG_BYTES, readConfig } from '../config/config-file.ts';
import { DEFAULT_CONFIG, FACTORY_PIN, type CabinetConfig } from '../config/config.ts';
import { readUpTo } from '../../../emu/node/files.ts';
import { UsageError } from '../../cli/usage-error.ts';

const MOST_SHOWN = 20;

export function loadConfig(path: string | undefined): CabinetConfig {
  try {
    return path === undefined ? DEFAULT_CONFIG : readConfig(readUpTo(path, MOST_CONFIG_BYTES));
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    const { problems } = error;
    const rest = problems.length > MOST_SHOWN ? [`And ${problems.length - MOST_SHOWN} more.`] : [];
    throw new UsageError([`${path} cannot be used.`, ...problems.slice(0, MOST_SHOWN), ...rest].join('\n  '));
  }
}

export function warnOfFactoryPin({ pin }: CabinetConfig): void {
  if (pin === FACTORY_PIN)
    console.error(`warning: the configured PIN is the factory's, ${FACTORY_PIN}. Set your own with a "pin:" line.`);
}

export function checkConfig(path: string): void {
  const config = loadConfig(path);
  console.log(['The file has no mistakes. It gives these settings:', ...describeConfig(config)].join('\n  '));
  warnOfFactoryPin(config);
}
