/** A browser outlives a launcher that is killed, even under systemd, because Chromium moves to a scope of its own. */
import { readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import writeFileAtomic from 'write-file-atomic';

const OWNER_FILE = 'lowrez-launcher.json';
const PROCESS = v.pipe(v.number(), v.integer(), v.minValue(2));
const OWNER = v.object({ launcher: v.number(), browser: PROCESS });

export function noteOwner(profile: string, browser: number | undefined): void {
  try {
    writeFileAtomic.sync(join(profile, OWNER_FILE), JSON.stringify({ launcher: process.pid, browser }));
  } catch {
    // On a full disk the cabinet still runs.
  }
}

function isAnotherProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Ends the browser that holds a profile, but only if a launcher started it and that launcher has gone. */
export function endOrphan(profile: string): boolean {
  try {
    const { launcher, browser } = v.parse(OWNER, JSON.parse(readFileSync(join(profile, OWNER_FILE), 'utf8')));
    const holdsProfile = readlinkSync(join(profile, 'SingletonLock')).endsWith(`-${browser}`);
    return holdsProfile && !isAnotherProcess(launcher) && process.kill(-browser, 'SIGKILL');
  } catch {
    return false;
  }
}
