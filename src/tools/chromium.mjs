import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { findChromium } from '../cli/find-chromium.mjs';

// Playwright is loaded late, as this file may be imported before the packages are installed.
const require = createRequire(import.meta.url);

/** @type {() => string | undefined} */
function installedChromium() {
  const found = findChromium();
  if (found) return found;
  const playwrightsOwn = require('@playwright/test').chromium.executablePath();
  return existsSync(playwrightsOwn) ? playwrightsOwn : undefined;
}

/** @type {(command: string, ...parameters: string[]) => boolean} */
function succeeds(command, ...parameters) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, parameters, { stdio: 'inherit', env }).status === 0;
}

/**
 * The path of a Chromium for the browser tests. It installs one if there is none.
 * @returns {string}
 */
export function ensureChromium() {
  const present = installedChromium();
  if (present) return present;

  if (process.getuid?.() === 0 && !spawnSync('apt-get', ['--version']).error) {
    console.log("Chromium is missing. Installing Debian's package.");
    // One unreachable source fails the update, though the others may still have the package.
    succeeds('apt-get', 'update');
    succeeds('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium');
  } else {
    console.log("Chromium is missing. Installing Playwright's build.");
    succeeds(process.execPath, require.resolve('@playwright/test/cli'), 'install', '--no-shell', 'chromium');
  }
  const installed = installedChromium();
  if (installed) return installed;
  throw new Error('Chromium could not be installed. Install it yourself, and put it on PATH or in LOWREZ_CHROMIUM.');
}
