import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { findChromium } from '../cli/find-chromium.mjs';
import { canInstallPackages, installPackages, succeeds } from './programs.mjs';

// Playwright is loaded late, as this file may be imported before the packages are installed.
const require = createRequire(import.meta.url);

/** @type {() => string | undefined} */
function installedChromium() {
  const found = findChromium();
  if (found) return found;
  const playwrightsOwn = require('@playwright/test').chromium.executablePath();
  return existsSync(playwrightsOwn) ? playwrightsOwn : undefined;
}

/**
 * The path of a Chromium for the browser tests. It installs one if there is none.
 * @returns {string}
 */
export function ensureChromium() {
  const present = installedChromium();
  if (present) return present;

  if (canInstallPackages()) installPackages(['chromium']);
  else {
    console.log("Chromium is missing. Installing Playwright's build.");
    succeeds(process.execPath, require.resolve('@playwright/test/cli'), 'install', '--no-shell', 'chromium');
  }
  const installed = installedChromium();
  if (installed) return installed;
  throw new Error('Chromium could not be installed. Install it yourself, and put it on PATH or in LOWREZ_CHROMIUM.');
}
