// What holds on every desktop.
import { describe, expect, test } from 'vitest';
import * as gestures from '../../../emu/input/gestures.ts';
import { MODEL_IDS } from '../../../emu/machines/model.ts';
import { Disk } from '../../../emu/disk/disk.ts';
import { withModules } from '../../../src/collection/adding.ts';
import { BUILT_IN } from '../../../src/games/built-in.ts';
import { programsOf } from '../../../src/programs/desktop/programs.ts';
import { LANGUAGES } from '../../../src/text/languages.ts';
import { onDesktop } from '../layout/made-up.ts';
import { atDesktop, command, steerTo, type Player } from './helpers.ts';

const DEVICES = {
  mouse: ({ machine }: Player, id: string) => gestures.click(machine, id),
  finger: ({ machine }: Player, id: string) => gestures.tap(machine, id),
  keys: (player: Player, id: string) => steerTo(player, id, 'Arrow'),
  gamepad: (player: Player, id: string) => steerTo(player, id, 'Pad'),
};

const SCREENS = MODEL_IDS.flatMap((machine) => [false, true].map((turned) => ({ machine, turned })));

describe.each(SCREENS.map((screen, order) => ({ ...screen, order })))('on $machine (upright: $turned)', (screen) => {
  const { machine, turned, order } = screen;
  const devices = Object.entries(DEVICES).map(([name, choose], index) => ({ name, choose, index }));

  test.each(devices)('every game is two choices away, and every title one, by $name', ({ name, choose, index }) => {
    const player = atDesktop(machine, { turned, touchScreen: name === 'finger' });
    const reach = (...ids: string[]) => {
      player.app.desktop();
      for (const id of ids) {
        player.machine.settle();
        choose(player, id);
      }
      return player.scene;
    };
    // The devices share the games, differently on each screen.
    for (const { id } of BUILT_IN.gameListings.filter((_, game) => (game + order) % devices.length === index))
      expect([reach('today', `daily-${id}`), player.game.game.about.id]).toEqual(['game', id]);
    // Only the way there is tested, since painting a title is slow.
    const launched: string[] = [];
    player.app.launch = ({ id }) => void launched.push(id);
    const ids = programsOf(BUILT_IN).map(({ id }) => id);
    for (const id of ids) reach(id);
    expect(launched).toEqual(ids);
  });
});

describe.each(MODEL_IDS)('on %s', (machine) => {
  test("release 1's targets are there, and its 18 files to a page", () => {
    const files = Array.from({ length: 18 }, (_, index): [string, string] => [`FILE${index}.DAT`, '']);
    const player = atDesktop(machine, { disk: new Disk(new Map(files)) });
    const own = ['variations', 'xvn', 'disk', 'options', 'trash', 'desk-menu', 'file-menu', 'options-menu'];
    expect(player.ids()).toEqual(expect.arrayContaining(own));
    player.click('disk');
    expect(player.ids()).toEqual(
      expect.arrayContaining([...player.disk.names(), 'export-disk', 'import-disk', 'more']),
    );
    player.drag('FILE9.DAT', { x: 30, y: 172 });
    player.click('delete', 'close', 'desk-menu', 'close', 'options-menu');
    expect([player.scene, player.disk.names().length]).toEqual(['options', 17]);
  });

  test("release 1's keys work", () => {
    const sceneAfter = (key: string) => {
      const player = atDesktop(machine);
      player.press(key);
      return player.scene;
    };
    const scenes = ['variations-title', 'xvn-title', 'options', 'keys', 'keys', 'variations-title'];
    expect(['v', 'x', 'o', 'k', '?', 'Enter'].map(sceneAfter)).toEqual(scenes);
    const player = atDesktop(machine);
    player.press('d');
    player.click('XVN.SCR', 'cancel', 'close');
    expect(player.ids()).toContain('xvn');
  });

  test('the last of thirty programs is reached by paging', () => {
    const player = atDesktop(machine, { turned: true, touchScreen: true, host: { collection: onDesktop(30) } });
    for (let page = 0; page < 20 && !player.ids().includes('made-29'); page++) player.tap('scroll-down');
    player.tap('made-29');
    expect(player.game.game.about.id).toBe('made-29');
  });
});

const read = (player: Player, folder: string) => {
  if (player.machine.model.system === 'dos') return command(player, `type ${folder}\\read.me`);
  for (const id of ['disk', `${folder}/`]) gestures.click(player.machine, id);
  player.click(`${folder}/READ.ME`);
  const { text } = player;
  gestures.press(player.machine, 'Escape', 'Escape');
  return text;
};

test.each(LANGUAGES.flatMap((language) => (['st', 'pc'] as const).map((machine) => [language, machine] as const)))(
  'each program has a READ.ME in %s on %s, with its author',
  (language, machine) => {
    const player = atDesktop(machine, {}, language);
    for (const { id, fileStem } of programsOf(BUILT_IN)) {
      const text = read(player, fileStem);
      expect(text).toContain(id === 'variations' ? 'Michael D. Smith' : 'Jean-Etienne Doucet');
      expect(text.includes('independent re-creation')).toBe(language === 'en');
    }
  },
);

test.each(['st', 'cga'] as const)('on %s an added module shows its own READ.ME, or a plain one', (machine) => {
  const start = () => ({ draw() {} });
  const collection = withModules(
    BUILT_IN,
    [
      { about: { id: 'dot', name: 'Dot', summary: 'One dot', machine: 'pc' }, default: start },
      { about: { id: 'dash', name: 'Dash', suite: 'variations' }, default: start, readme: ['Made on a train.'] },
    ].map((exported) => ({ source: 'added.js', exported })),
  );
  const player = atDesktop(machine, { host: { collection } });
  expect(read(player, 'DOT')).toMatch(/Dot\nOne dot\nHome machine: PC/);
  expect(read(player, 'DASH')).toContain('Dash\nMade on a train.');
});

test('the desktop changes with the machine, under an open box', () => {
  const player = atDesktop('st');
  player.click('options', 'machine', 'close');
  expect([player.machine.model.id, player.ids()]).toEqual(['pc', expect.arrayContaining(['prompt', 'xvn'])]);
});
