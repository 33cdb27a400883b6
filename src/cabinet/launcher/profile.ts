/** The browser profile in which a cabinet keeps its credits, counters and scores. */
import { once } from 'node:events';
import { accessSync, constants, existsSync, mkdirSync, realpathSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import envPaths from 'env-paths';
import writeFileAtomic from 'write-file-atomic';
import { withFile } from '../../../emu/node/files.ts';
import { UsageError } from '../../cli/usage-error.ts';
import { endOrphan } from './orphan.ts';

const LOCK_FILES = ['SingletonLock', 'SingletonSocket', 'SingletonCookie'];
const ORPHAN_WAIT = { tries: 50, milliseconds: 100 };

/** What no flag can set: no offer to translate, and an export that is saved without a question or a bubble. */
const FIRST_PREFERENCES = {
  translate: { enabled: false },
  download: { prompt_for_download: false },
  download_bubble: { partial_view_enabled: false },
  profile: { default_content_setting_values: { automatic_downloads: 1 } },
};

export const usualProfile = (): string => join(envPaths('lowrez-patience', { suffix: '' }).data, 'cabinet');

/** A running Chromium listens on a socket that its profile links to. A process number would mislead after a reboot. */
async function isInUse(profile: string): Promise<boolean> {
  try {
    const socket = connect(realpathSync(join(profile, 'SingletonSocket')));
    await once(socket, 'connect');
    socket.destroy();
    return true;
  } catch {
    return false;
  }
}

/** Makes the profile if need be, and clears the lock of a dead browser, which can stop Chromium with a question. */
export async function prepareProfile(profile: string): Promise<void> {
  if ((await isInUse(profile)) && endOrphan(profile)) {
    for (let tries = 0; tries < ORPHAN_WAIT.tries && (await isInUse(profile)); tries++)
      await sleep(ORPHAN_WAIT.milliseconds);
  }
  if (await isInUse(profile))
    throw new UsageError(`Another browser is using the profile ${profile}. Close it, or name another with --profile.`);
  withFile(profile, () => {
    mkdirSync(profile, { recursive: true, mode: 0o700 });
    accessSync(profile, constants.W_OK);
    for (const name of LOCK_FILES) rmSync(join(profile, name), { force: true });
    mkdirSync(join(profile, 'Default'), { recursive: true });
    const preferences = join(profile, 'Default', 'Preferences');
    if (!existsSync(preferences)) writeFileAtomic.sync(preferences, JSON.stringify(FIRST_PREFERENCES));
  });
}
