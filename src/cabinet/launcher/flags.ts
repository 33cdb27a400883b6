const NO_PROMPTS = [
  '--no-first-run',
  '--no-default-browser-check',
  '--disable-search-engine-choice-screen',
  '--hide-crash-restore-bubble',
  '--noerrdialogs',
  '--disable-hang-monitor',
  '--check-for-update-interval=31536000',
  // The system's key ring would ask for a password.
  '--password-store=basic',
  '--use-mock-keychain',
];

const NO_NETWORK = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--disable-breakpad',
  '--disable-extensions',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/** A covered or blanked window would have its timers slowed, and its missing heartbeat would look like a hang. */
const NO_SLOWING = [
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
];

const FEATURES_OFF = ['Translate', 'MediaRouter', 'OverscrollHistoryNavigation', 'TouchpadOverscrollHistoryNavigation'];

/** Chromium's command line for a cabinet. It refuses to run its sandbox as root. */
export const kioskFlags = (address: string, profile: string, asRoot: boolean): string[] => [
  '--kiosk',
  // --kiosk alone still obeys Ctrl+N, Ctrl+T, Ctrl+O and Ctrl+S, which lead to other windows and to the disk.
  '--force-app-mode',
  `--user-data-dir=${profile}`,
  '--autoplay-policy=no-user-gesture-required',
  '--disable-pinch',
  `--disable-features=${FEATURES_OFF.join(',')}`,
  ...NO_PROMPTS,
  ...NO_NETWORK,
  ...NO_SLOWING,
  ...(asRoot ? ['--no-sandbox'] : []),
  address,
];
