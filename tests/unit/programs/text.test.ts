// Every phrase has its glyphs, and every message fits its line. The monkey checks the boxes of the screens that it visits.
import { describe, expect, test } from 'vitest';
import { click, press } from '../../../emu/input/gestures.ts';
import { MODEL_IDS } from '../../../emu/machines/model.ts';
import { LAST_DEAL } from '../../../src/table/deal.ts';
import { spoken } from '../../../src/cards/spoken.ts';
import { GAME_IDS } from '../../../src/games/rulebook.ts';
import { chooseLanguage, LANGUAGES } from '../../../src/text/languages.ts';
import { sit } from './seat.ts';
import { SAVES_A_GAME, wellUsedDisk } from './well-used-disk.ts';

// The PC and the CGA lay text out alike, and most other tests are in English.
const machinesFor = (language: string) => MODEL_IDS.filter((machine) => (machine === 'cga') === (language === 'en'));

describe.each(LANGUAGES.flatMap((language) => machinesFor(language).map((machine) => ({ language, machine }))))(
  'in $language on $machine',
  (settings) => {
    /** Opens everything that can be reached from the top scene, to some depth. `sit` throws at a misfit. */
    function explore(player: ReturnType<typeof sit>, reopen: () => void, depth: number, seen: Set<string>) {
      const leaves =
        /^(?:quit|yes|close|new|daily|restart|hint|machine|language|motion|full-screen|key-.*|\d.*|variations|xvn)$/;
      const home = player.stage.scene;
      for (const id of player.ids().filter((target) => !leaves.test(target))) {
        if (!player.ids().includes(id)) continue;
        click(player.machine, id);
        player.machine.settle();
        player.machine.frame();
        const opened = player.stage.scene;
        if (opened !== home && opened.id !== 'game' && !seen.has(opened.id) && depth > 0) {
          seen.add(opened.id);
          const again = () => {
            reopen();
            if (player.ids().includes(id)) click(player.machine, id);
          };
          explore(player, again, depth - 1, seen);
        }
        if (player.stage.scene !== home) reopen();
      }
    }

    test.each(GAME_IDS)('%s and its boxes fit, with the longest deal number and every note', (game) => {
      const solvers = {
        ask: (task: string, _request: unknown, done: (answer: never) => void) => (
          done((task === 'verdict' ? 'unknown' : undefined) as never),
          () => {}
        ),
      };
      const player = sit({ game, deal: LAST_DEAL, settings: { ...settings, lamp: true } }, { host: { solvers } });
      player.play(player.table.legalMoves()[0]);
      const openMenu = () => {
        while (player.scene !== 'game') press(player.machine, 'Escape');
        player.game.view.cancel?.();
        press(player.machine, 'm');
      };
      const seen = new Set(['game-menu']);
      openMenu();
      explore(player, openMenu, game === 'xvn' ? 2 : 0, seen);
      expect(seen.size).toBeGreaterThan(game === 'xvn' ? 10 : 0);
    });

    test('the lists and figures of a well-used disk fit, and every saved game can be reached', () => {
      const player = sit({ game: 'xvn', deal: LAST_DEAL, settings }, { disk: wellUsedDisk() });
      const [move] = player.table.legalMoves();
      player.game.play(...Array.from({ length: 600 }, () => [move, 'undo']).flat());
      player.click('menu', 'scores', 'close', 'menu', 'statistics', 'calendar', 'close', 'close');
      player.click('menu', 'saved-games');
      const listed = new Set<string>();
      for (let page = 0; page < 20; page++) {
        for (const id of player.ids()) if (id.startsWith('saved-')) listed.add(id);
        player.click('more');
      }
      expect(listed.size).toBe(SAVES_A_GAME * GAME_IDS.length + 1);
      player.click('close', 'menu', 'quit', 'yes', 'disk', 'more');
      expect(player.ids()).toContain('XVN.STA');
    });
  },
);

test.each([
  [['fr-CA', 'en'], 'fr'],
  [['it', 'FR', 'en'], 'fr'],
  [['de-AT', 'fr'], 'de'],
  [['ca', 'es-419'], 'es'],
  [['pl-PL', 'en'], 'pl'],
  [['en-GB', 'fr'], 'en'],
  [['frr', 'ja'], 'en'],
])('a browser that prefers %j gets %s', (preferred, language) => {
  expect(chooseLanguage(preferred)).toBe(language);
});

test('cards are spelt out for a screen reader', () => {
  expect([spoken('10♥ on Q♠, series of ♦', 'en'), spoken('J♣', 'fr')]).toEqual([
    '10 of hearts on queen of spades, series of diamonds',
    'valet de trèfle',
  ]);
});
