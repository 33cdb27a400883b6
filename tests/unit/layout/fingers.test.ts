import { describe, expect, test } from 'vitest';
import * as gestures from '../../../emu/input/gestures.ts';
import { Machine } from '../../../emu/machine.ts';
import { centreOf } from '../../../emu/video/geometry.ts';
import { DISMISS, alert } from '../../../src/ui/alert.ts';
import { menu } from '../../../src/ui/menu.ts';
import { Stage } from '../../../src/ui/stage.ts';
import { NAME_LETTERS, TextEntry } from '../../../src/ui/text-entry.ts';
import { Rig } from '../cabinet/rig.ts';
import { sit } from '../programs/seat.ts';

const GAMES = ['poker', 'montecarlo', 'pyramid', 'solitree', 'auldlangsyne', 'hexmines', 'molecule'];

const rows = (count: number, chosen: number[] = []) =>
  Array.from({ length: count }, (_, row) => ({ id: `row-${row}`, label: `Row ${row}`, run: () => chosen.push(row) }));

const BOXES: Record<string, (stage: Stage) => void> = {
  alert: (stage) => alert(stage, { id: 'box', icon: 'note', title: 'Note', choices: [DISMISS, ...rows(3)] }),
  'short menu': (stage) => menu(stage, { id: 'box', title: 'Menu', commands: () => rows(4) }),
  'long menu': (stage) => menu(stage, { id: 'box', title: 'Menu', commands: () => rows(21) }),
  'text entry': (stage) => {
    const entry = { prompt: () => 'Name?', promptLines: 2, alphabet: NAME_LETTERS, longest: 12, done: () => {} };
    stage.open(new TextEntry(stage, { id: 'box', title: 'Name', ...entry }));
  },
};

describe.each([
  { held: 'upright', turned: true },
  { held: 'sideways', turned: false },
])('on a phone held $held', ({ turned }) => {
  test.each(Object.keys(BOXES))('the whole of a %s is in view and tall enough for a finger', (name) => {
    const { stage, machine } = sit({}, { turned, touchScreen: true });
    BOXES[name](stage);
    machine.frame();
    for (const { id, y, width, height } of machine.targets()) {
      expect(Math.min(width + 1, height), id).toBeGreaterThanOrEqual(20);
      expect(y >= 0 && y + height <= stage.bounds.height, id).toBe(true);
    }
  });

  test('a menu that is too long for columns scrolls by dragging, which chooses nothing', () => {
    const player = sit({}, { turned, touchScreen: true });
    const chosen: number[] = [];
    menu(player.stage, { id: 'box', title: 'Menu', commands: () => rows(40, chosen) });
    for (let swipe = 0; swipe < 9; swipe++) swipeUp(player.machine, 'row-');
    player.tap('row-39');
    expect(chosen).toEqual([39]);
  });

  test.each(['stick', 'trackball', 'finger'])("the last game of a cabinet's menu is reached by %s", (device) => {
    const rig = new Rig({ coinsPerCredit: 0 }, { turned });
    const last = rig.app.offer.listings.at(-1)!.id;
    const isInView = () => rig.machine.targets().some(({ id }) => id === last);
    rig.press('Enter');
    expect([rig.scene, isInView()]).toEqual(['cabinet-menu', false]);
    for (let step = 0; step < 20 && !isInView(); step++) {
      if (device === 'stick') rig.press('ArrowDown');
      else if (device === 'trackball') gestures.click(rig.machine, 'scroll-down');
      else swipeUp(rig.machine, '');
      rig.wait(0.5);
    }
    expect([rig.scene, isInView()]).toEqual(['cabinet-menu', true]);
  });
});

/** From the last row in view to the first. */
function swipeUp(machine: Machine, prefix: string) {
  const inView = machine.targets().filter(({ id }) => id.startsWith(prefix) && !id.startsWith('scroll'));
  const [from, to] = [centreOf(inView.at(-1)!), centreOf(inView[0])];
  machine.input({ type: 'move', ...from, touch: true });
  machine.input({ type: 'down', button: 'left' });
  for (let y = from.y; y >= to.y; y -= 4) machine.input({ type: 'move', x: from.x, y, touch: true });
  machine.input({ type: 'up', button: 'left' });
  machine.advance(30);
}

test.each(Object.keys(BOXES))("a %s on a program's own stage is the same on a touch screen", (name) => {
  const [plain, touched] = [false, true].map((touchScreen) => {
    const machine = new Machine({ touchScreen, turned: touchScreen });
    BOXES[name](machine.run(() => new Stage(machine)));
    return machine.targets();
  });
  expect(touched).toEqual(plain);
});

test.each(GAMES)('%s, turned under its menu, looks as if it had always been upright', (game) => {
  const [turnedLate, upright] = [false, true].map((turned) => {
    const player = sit({ game, deal: 1 }, { turned, touchScreen: true });
    player.tap('menu');
    player.turn(true);
    return Buffer.from(player.machine.frame().pixels);
  });
  expect(turnedLate.equals(upright)).toBe(true);
});
