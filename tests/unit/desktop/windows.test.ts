// GEM's windows and menus.
import { expect, test } from 'vitest';
import * as gestures from '../../../emu/input/gestures.ts';
import { Random } from '../../../emu/random.ts';
import { centreOf, contains, intersection, rect } from '../../../emu/video/geometry.ts';
import { atDesktop, steerTo, type Player } from './helpers.ts';

const target = ({ machine }: Player, id: string) => machine.listTargets().find((each) => each.id === id)!;
const topTitle = ({ machine }: Player) => machine.describe()!.lines[1];

/** From the close box to the size box. */
function topBox(player: Player) {
  const [{ x, y }, size] = [target(player, 'close'), target(player, 'size')];
  return rect(x, y, size.x + size.width - x, size.y + size.height - y);
}

function pull(player: Player, id: string, x: number, y: number, touch = false) {
  const { machine } = player;
  const from = centreOf(target(player, id));
  gestures.moveTo(machine, from, touch);
  machine.input({ type: 'down', button: 'left' });
  gestures.moveTo(machine, { x: from.x + x, y: from.y + y }, touch);
  machine.input({ type: 'up', button: 'left' });
  machine.settle();
}

test.each([false, true])('a window is resized, moved, made full and closed (by finger: %s)', (touch) => {
  const player = atDesktop('st', { touchScreen: touch });
  const choose = touch ? player.tap : player.click;
  choose('disk');
  const first = topBox(player);
  pull(player, 'size', -60, -40, touch);
  pull(player, 'move', -30, 0, touch);
  pull(player, 'move', 0, 25, touch);
  const changed = rect(first.x - 30, first.y + 25, first.width - 60, first.height - 40);
  expect(topBox(player)).toEqual(changed);
  choose('full');
  expect(topBox(player)).toEqual(rect(0, 11, 318, 187));
  choose('full');
  expect(topBox(player)).toEqual(changed);
  choose('close');
  expect(topTitle(player)).toBe('A:\\GAMES\\*.*');
});

test.each(['Arrow', 'Pad'] as const)('all of that is done by %s keys too', (device) => {
  const player = atDesktop('st');
  const [choose, next] = device === 'Pad' ? ['PadA', 'PadY'] : ['Enter', 'w'];
  steerTo(player, 'disk', device);
  const first = topBox(player);
  steerTo(player, 'size', device);
  player.press(`${device}Left`, `${device}Up`, `${device}Up`, choose);
  steerTo(player, 'move', device);
  player.press(`${device}Down`, choose);
  expect(topBox(player)).toEqual(rect(first.x, first.y + 8, first.width - 8, first.height - 16));
  steerTo(player, 'full', device);
  expect(topBox(player).width).toBe(318);
  player.press(next);
  expect(topTitle(player)).toBe('A:\\GAMES\\*.*');
  steerTo(player, 'close', device);
  expect(topTitle(player)).toBe('A:\\*.*');
});

test('a covered icon is no target, and a click on its window brings that to the top', () => {
  const player = atDesktop('st');
  player.click('disk');
  expect(player.ids()).not.toContain('xvn');
  player.click('window-1');
  expect([topTitle(player), player.ids()]).toEqual(['A:\\GAMES\\*.*', expect.arrayContaining(['xvn', 'XVN/'])]);
});

test('a folder opens in its window, and the close box goes back', () => {
  const player = atDesktop('st');
  player.click('disk', 'XVN/');
  expect(topTitle(player)).toBe('A:\\XVN\\*.*');
  player.click('close');
  expect(topTitle(player)).toBe('A:\\*.*');
});

test('a small window scrolls both ways, by its arrows, its track and its slider', () => {
  const player = atDesktop('st');
  player.click('disk');
  pull(player, 'size', -300, -300);
  const has = (id: string) => player.ids().includes(id);
  expect([has('GAMES/'), has('XVN/')]).toEqual([true, false]);
  player.click('scroll-down');
  expect([has('GAMES/'), has('XVN/')]).toEqual([false, true]);
  pull(player, 'slider', 0, 90);
  pull(player, 'slider-across', 90, 0);
  expect([has('POKER.SCR'), has('XVN.SCR')]).toEqual([false, true]);
  player.click('less', 'page-left');
  expect([has('XVN.SCR'), has('export-disk')]).toEqual([false, true]);
});

test('a closed window of programs comes back from the disk, and after a game', () => {
  const player = atDesktop('st');
  player.click('close', 'disk', 'GAMES/');
  expect(player.ids()).toContain('xvn');
  player.click('close', 'close');
  player.press('x', 'Space', 'q');
  player.click('yes');
  expect(player.ids()).toContain('xvn');
});

test.each([false, true])('no drag or turn takes a window off the screen (touch: %s)', (touchScreen) => {
  const player = atDesktop('st', { touchScreen });
  const random = new Random(7);
  player.click('disk', 'READ.ME');
  for (let step = 0; step < 80; step++) {
    const roll = random.below(5);
    if (roll === 0) player.machine.turn(!player.machine.isTurned);
    else if (roll === 1) gestures.press(player.machine, 'w');
    else pull(player, random.pick(['move', 'size']), random.below(500) - 250, random.below(500) - 250, touchScreen);
    const targets = player.machine.listTargets();
    expect(intersection(topBox(player), player.stage.tableBounds)).toEqual(topBox(player));
    expect(targets.filter((each) => targets.findLast((other) => contains(other, centreOf(each))) !== each)).toEqual([]);
  }
});

test('a menu drops under the pointer, follows it along the bar, and stays once it is clicked', () => {
  const player = atDesktop('st');
  const hover = (place: Parameters<typeof gestures.moveTo>[1]) => (
    gestures.moveTo(player.machine, place),
    player.scene
  );
  const away = { x: 310, y: 190 };
  expect(['desk-menu', 'file-menu', away].map(hover)).toEqual(['desk-menu', 'file-menu', 'desktop']);
  player.click('file-menu');
  expect(hover(away)).toBe('file-menu');
  player.press('ArrowRight');
  expect(player.scene).toBe('view-menu');
  const icon = () => target(player, 'xvn').height;
  player.click('as-text');
  expect([player.scene, icon()]).toEqual(['desktop', 9]);
});

test('the trash takes a stored file after asking, and never a program', () => {
  const player = atDesktop('st');
  player.drag('xvn', 'trash');
  expect([player.scene, player.message]).toEqual(['desktop', 'XVN.PRG cannot be deleted.']);
  player.click('disk');
  player.drag('XVN.SCR', 'trash');
  expect(player.disk.names()).toContain('XVN.SCR');
  player.click('delete');
  expect(player.disk.names()).toEqual(['POKER.SCR']);
});
