import { ensureChromium } from '../../src/tools/chromium.mjs';

const FEATURES_OFF = [
  // Every new context would load two pages for an address bar that nobody sees.
  'WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup InitialWebUI WebUIReloadButton PreloadTopChromeWebUI',
  // Only the last list counts, so this repeats Playwright's: what calls home, and what upsets its control of a page.
  'AimEnabled LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints PreconnectToSearch',
  'HttpsFirstBalancedModeAutoEnable HttpsUpgrades AvoidCorsURLLoaderRestartOnRedirect PaintHolding',
  'AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
].flatMap((names) => names.split(' '));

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
  `--disable-features=${FEATURES_OFF.join(',')}`,
];

/** Playwright's options for launching Chromium, with any further flags. */
export const launchOptions = (...flags: string[]) => ({ executablePath: ensureChromium(), args: [...FLAGS, ...flags] });
