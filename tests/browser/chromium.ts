import { ensureChromium } from '../../src/tools/chromium.mjs';

const FLAGS = [
  // The same pixels on every computer: no GPU, WebGL in software, and no colour management.
  '--disable-gpu',
  '--enable-unsafe-swiftshader',
  '--force-color-profile=srgb',
  // No calls home.
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** Playwright's options for launching Chromium, with any further flags. */
export const launchOptions = (...flags: string[]) => ({ executablePath: ensureChromium(), args: [...FLAGS, ...flags] });
