/** The service menu's exports, which the launcher saves so that the browser shows no banner. */
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

export const EXPORT_NAME = /^lowrez-[a-z]+-\d{4}-\d\d-\d\d\.csv$/;

/** The folder that the browser would use. On Linux its name depends on the user's language. */
export function downloadFolder(): string {
  const { status, stdout } = spawnSync('xdg-user-dir', ['DOWNLOAD'], { encoding: 'utf8' });
  const named = status === 0 ? stdout.trim() : '';
  return named === '' || resolve(named) === homedir() ? join(homedir(), 'Downloads') : named;
}

/** An earlier export of the same day stays, since the counters may have been reset since. Returns the path. */
export function saveExport(folder: string, name: string, content: Buffer): string {
  mkdirSync(folder, { recursive: true });
  let path = join(folder, name);
  for (let copy = 1; existsSync(path); copy++) path = join(folder, `${basename(name, '.csv')} (${copy}).csv`);
  writeFileAtomic.sync(path, content);
  return path;
}
