import { defineConfig } from '@playwright/test';
import { launchOptions } from './chromium.ts';

// There is no shared web server: each spec starts its own on a free loopback port.
export default defineConfig({
  testDir: '.',
  testMatch: '*.spec.ts',
  // A run empties its folder first, so runs at the same time each need their own.
  outputDir: `../../.cache/browser-tests/${(process.env.LOWREZ_TEST_RUN ??= String(process.pid))}`,
  globalSetup: '../build.ts',
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  // A service worker would store the whole app again in every test. The specs that are about it allow it.
  use: { launchOptions: launchOptions(), serviceWorkers: 'block' },
});
