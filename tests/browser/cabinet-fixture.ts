// A cabinet in the browser, served as the launcher serves it.
import { test as base, expect, type Page } from '@playwright/test';
import { cabinetRoutes } from '../../src/cabinet/launcher/routes.ts';
import { serveApp } from '../../src/cli/server.ts';
import { DEFAULT_CONFIG, type CabinetConfig } from '../../src/cabinet/config/config.ts';
import { APP_FOLDER, Player } from './app.ts';

export const LAUNCHED = '?kiosk&launcher';

interface Launcher {
  /** The page reads it when it opens. */
  readonly config: CabinetConfig;
  heartbeats: number;
  playerOn(page: Page): Player;
}

/** Unlike the collection's tests, these leave uncaught errors to the cabinet's own log. */
export const test = base.extend<{ launcher: Launcher; player: Player }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  launcher: async ({}, use) => {
    const config = { ...DEFAULT_CONFIG, coinsPerCredit: 1, games: ['solitree', 'poker'] };
    const launcher = { config, heartbeats: 0, playerOn: (page: Page) => new Player(page, address) };
    const { server, address } = await serveApp(
      APP_FOLDER,
      0,
      cabinetRoutes(config, () => launcher.heartbeats++),
    );
    await use(launcher);
    server.closeAllConnections();
    server.close();
  },
  player: ({ page, launcher }, use) => use(launcher.playerOn(page)),
});

/** Two coins go in, and one move of Poker Solitaire is made. Returns the record. */
export async function beginPaidGame(player: Player) {
  await player.open(LAUNCHED);
  await player.press('Digit5', 'Digit5', 'ArrowDown', 'Digit1');
  await player.idle();
  await player.press('ControlLeft');
  await player.idle();
  expect(await player.moves()).toHaveLength(1);
  return player.record();
}

export { expect };
