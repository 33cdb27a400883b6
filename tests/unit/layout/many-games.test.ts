import { describe, expect, test } from 'vitest';
import { MODEL_IDS } from '../../../emu/machines/model.ts';
import { centreOf, contains, intersection, SCREEN } from '../../../emu/video/geometry.ts';
import { Collection } from '../../../src/collection/collection.ts';
import { menu } from '../../../src/ui/menu.ts';
import { sit } from '../programs/seat.ts';
import { inSuite, madeUp, onDesktop } from './made-up.ts';

type Player = ReturnType<typeof sit>;
const IDS = madeUp(30).map(({ about }) => about.id);
const FRENCH = { language: 'fr', motion: 'reduced' } as const;
const inView = (player: Player) => player.ids().filter((id) => IDS.includes(id));
const focused = (player: Player) => player.machine.describe()!.focus!;

const PLACES = {
  desktop: () => sit({ settings: FRENCH }, { host: { collection: onDesktop(30) } }),
  suite() {
    const player = sit({ settings: FRENCH }, { host: { collection: inSuite(30) } });
    player.click('suite');
    return player;
  },
  menu() {
    const player = sit({ settings: FRENCH });
    player.stage.onShortened = undefined;
    const commands = () =>
      madeUp(30).map(({ about: { id, name } }) => ({
        id,
        label: name,
        keys: id === 'made-30' ? ['z'] : [],
        run: () => player.stage.tell(id),
      }));
    menu(player.stage, { id: 'long', title: 'Long', commands });
    return player;
  },
};

/** Walks along each row and then down, noting where the focus has been. */
const steer = (prefix: string) => (player: Player, place: string) => {
  const seen = new Set<string>();
  const keys = place === 'desktop' ? ['Right', 'Right', 'Left', 'Left', 'Down'] : ['Down'];
  player.press(`${prefix}Down`);
  for (let row = 0; row < (place === 'desktop' ? 10 : 30); row++) {
    for (const key of keys) {
      seen.add(focused(player));
      player.press(prefix + key);
    }
  }
  return seen;
};

const scrolling = (scroll: (player: Player) => void) => (player: Player) => {
  const seen = new Set(inView(player));
  for (let turn = 0; turn < 10; turn++) {
    scroll(player);
    for (const id of inView(player)) seen.add(id);
  }
  return seen;
};

function swipe({ machine }: Player, from: string, to: string) {
  const [start, end] = [from, to].map((id) => centreOf(machine.targets().find((target) => target.id === id)!));
  machine.input({ type: 'move', ...start, touch: true });
  machine.input({ type: 'down', button: 'left' });
  machine.input({ type: 'move', x: start.x, y: end.y, touch: true });
  machine.input({ type: 'up', button: 'left' });
  machine.settle();
  machine.frame();
}

const DEVICES = {
  mouse: scrolling((player) => player.click('scroll-down')),
  'a tapping finger': scrolling((player) => player.tap('scroll-down')),
  'a dragging finger': scrolling((player) => swipe(player, inView(player).at(-1)!, inView(player)[0])),
  'Page Down': scrolling((player) => player.press('PageDown')),
  'arrow keys': steer('Arrow'),
  stick: steer('Pad'),
  'a screen reader'(player: Player) {
    const seen = new Set<string>();
    for (const id of IDS) {
      if (!player.ids().includes(id)) break;
      player.machine.input({ type: 'focus', id });
      seen.add(focused(player));
    }
    return seen;
  },
};

describe.each(Object.entries(PLACES))('thirty games in the %s', (place, open) => {
  test.each(Object.entries(DEVICES))('are all reached by %s, and none is opened on the way', (_, explore) => {
    const player = open();
    const { scene } = player;
    const seen = explore(player, place);
    expect(IDS.filter((id) => !seen.has(id))).toEqual([]);
    expect(player.scene).toBe(scene);
    for (const target of player.machine.targets()) expect(target).toMatchObject(intersection(target, SCREEN));
  });

  test('the scroll bar drags to the end, where the last can be chosen', () => {
    const player = open();
    player.drag(place === 'desktop' ? 'slider' : 'scroll-up', { x: 300, y: 199 });
    expect(player.ids()).not.toContain('made-1');
    player.click('made-29');
    expect(place === 'menu' ? player.message : player.game.game.about.id).toBe('made-29');
  });
});

test('the key of a row that is out of view still works', () => {
  const [long, suite] = [PLACES.menu(), PLACES.suite()];
  long.press('z');
  suite.press('9');
  expect([long.scene, long.message, suite.game.game.about.id]).toEqual(['desktop', 'made-30', 'made-9']);
});

test("a suite's menu comes back with the last game in view, and says where paging has led", () => {
  const player = PLACES.suite();
  player.press('9', 'q');
  expect(inView(player).at(-1)).toBe('made-9');
  player.press('PageDown');
  expect(player.heard.at(-1)).toBe('Éléments 9 à 13 sur 30.');
});

test.each(MODEL_IDS)('on %s, up to eight programs are all in view and none covers another', (machine) => {
  for (const count of [1, 2, 3, 4, 5, 7, 8]) {
    const player = sit({ settings: { ...FRENCH, machine } }, { host: { collection: onDesktop(count) } });
    const targets = player.machine.targets();
    expect(inView(player)).toHaveLength(count);
    for (const target of targets) expect(targets.filter((other) => contains(other, centreOf(target)))).toHaveLength(1);
  }
});

test("a program's high scores are in the Desk menu", () => {
  const player = PLACES.desktop();
  player.click('desk-menu', 'scores', 'scores-made-15');
  expect([player.scene, player.text]).toEqual(['scores', expect.stringContaining('épisode 15')]);
});

test('a game with no suite to hold it, or with the id of the disk, has an icon of its own', () => {
  const collection = new Collection([...madeUp(1, { suite: 'absent' }), ...madeUp(1, { id: 'disk' })]);
  expect(sit({}, { host: { collection } }).ids().slice(0, 2)).toEqual(['made-1', 'disk-program']);
});

test('Saved games and the disk page through the files of all the games', () => {
  const player = PLACES.desktop();
  const games = player.app.system.collection.gameListings;
  for (const { id } of games) {
    player.app.follow({ game: id, deal: 1 });
    player.game.play('stock');
  }
  player.app.desktop();
  const paged = (pages: number) => {
    const seen = new Set<string>();
    for (let page = 0; page < pages; page++) {
      for (const id of player.ids()) seen.add(id);
      if (player.ids().includes('more')) player.click('more');
    }
    player.click('close');
    return [...seen];
  };
  player.click('file-menu', 'saved-games');
  expect(paged(3).filter((id) => id.startsWith('saved-'))).toHaveLength(games.length);
  player.click('disk');
  expect(paged(6)).toEqual(expect.arrayContaining(player.disk.names()));
});

test('the Keys page has the keys of the game that is being played, and no other', () => {
  const keysIn = (game?: string) => {
    const player = sit({ game, deal: game ? 1 : undefined });
    player.press('?');
    return [/locate/.test(player.text), /stock/.test(player.text), /\bcard/.test(player.text)];
  };
  expect(keysIn('xvn')).toEqual([true, false, true]);
  expect(keysIn('pyramid')).toEqual([false, true, true]);
  expect(keysIn()).toEqual([false, false, false]);
});
