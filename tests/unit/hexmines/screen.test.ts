import { describe, expect, test } from 'vitest';
import { click, moveTo, press, tap, targetNamed } from '../../../emu/input/gestures.ts';
import { centreOf, contains, rect, type Point } from '../../../emu/video/geometry.ts';
import { solve } from '../../../src/engine/analysis.ts';
import { engine } from '../../../src/games/hexmines/engine.ts';
import type { Field } from '../../../src/games/hexmines/rules.ts';
import { layOut } from '../../../src/games/hexmines/screen/layout.ts';
import { fieldArea } from '../../../src/games/hexmines/screen/panel.ts';
import { covers } from '../../../src/ui/shape.ts';
import { BUTTON_1, BUTTON_2, Rig } from '../cabinet/rig.ts';
import { sit } from '../programs/seat.ts';
import { SMALL, tableOf } from './fields.ts';

function start(options = SMALL, deal = 1, more = {}) {
  const player = sit({ game: 'hexmines', deal, options }, more);
  const { machine } = player;
  return Object.assign(player, {
    log: () => player.game.table.log.join(' '),
    wait: (seconds: number) => machine.advance(Math.round(seconds * machine.model.ticksPerSecond)),
    centre: (id: string) => centreOf(targetNamed(machine, id)),
    flag(id: string) {
      click(machine, id, 'right');
      machine.settle();
    },
    fingerDown(place: string | Point) {
      moveTo(machine, place, true);
      machine.input({ type: 'down', button: 'left' });
    },
    fingerUp: () => machine.input({ type: 'up', button: 'left' }),
    win: () => player.play(...solve(engine, player.game.table).moves),
  });
}

describe('the mouse', () => {
  test('opens with the left button and flags with the right, and an id is the move that a click makes', () => {
    const player = start();
    player.click('a1');
    player.flag('c1');
    expect(player.ids().filter((id) => /\b[ac]1$/.test(id))).toEqual(['around-a1', 'flagged-c1']);
    player.click('flagged-c1');
    expect(player.message).toBe('c1 has a flag. Lift the flag to open it.');
    player.flag('flagged-c1');
    expect(player.log()).toBe('a1 flag-c1 flag-c1');
  });

  test('a number opens its other neighbours only when it has all its flags', () => {
    const player = start();
    player.click('around-c7');
    expect([player.log(), player.message]).toEqual(['', 'Flags around this 1: 0. They must match.']);
    player.flag('b6');
    player.click('around-c7');
    expect(player.log()).toBe('flag-b6 c6 d7');
  });

  test('an exploded mine counts as a flag', () => {
    const player = start();
    player.click('b6');
    expect(player.message).toBe('A mine! It costs a life.');
    player.click('around-c7');
    expect(player.log()).toBe('b6 c6 d7');
  });

  test.for([
    ['left', 'c6'],
    ['right', 'flag-c6'],
  ] as const)('a double click of the %s button acts once', ([button, move]) => {
    const player = start();
    player.flag('b6');
    click(player.machine, 'c6', button);
    player.wait(0.15);
    click(player.machine, undefined, button);
    expect(player.log()).toBe(`flag-b6 ${move}`);
  });

  test("a click in the corner of a cell's box goes to the hexagon that is drawn there", () => {
    const player = start();
    const { x, y } = targetNamed(player.machine, 'e5');
    click(player.machine, { x: x + 1, y: y + 1 }, 'right');
    expect(player.log()).toBe('flag-d4');
  });

  test('a press that is dragged to another cell opens neither', () => {
    const player = start();
    player.drag('b1', 'c1');
    expect(player.log()).toBe('');
  });
});

describe('a finger', () => {
  test('flags by resting, though it rolls, and opens nothing when it lifts', () => {
    const player = start();
    const { x, y } = player.centre('c1');
    player.fingerDown({ x: x + 9, y });
    moveTo(player.machine, { x: x + 14, y }, true);
    player.wait(2);
    player.fingerUp();
    expect(player.log()).toBe('flag-c1');
  });

  test('opens the cell that it slides to, however long it takes, and nothing if it leaves the field', () => {
    const player = start();
    for (const end of [{ x: 1, y: 40 }, player.centre('b1')]) {
      player.fingerDown('c1');
      moveTo(player.machine, end, true);
      player.wait(2);
      player.fingerUp();
    }
    expect(player.log()).toBe('b1');
  });

  test('flags nothing after a tap, or after the browser has taken the touch', () => {
    const player = start();
    player.tap('a1');
    player.fingerDown('c1');
    player.machine.input({ type: 'leave' });
    player.wait(2);
    expect(player.log()).toBe('a1');
  });

  test('opens nothing between two cells, beside the field, or just above the switch', () => {
    const player = start('size=large zones=0');
    const [edge, last, button] = ['a5', 'r13', 'mode-flag'].map((id) => targetNamed(player.machine, id));
    const { x, y } = centreOf(edge);
    for (const place of [
      { x: edge.x + edge.width, y },
      { x: x - 10, y },
      { x: centreOf(last).x, y: button.y - 3 },
    ]) {
      tap(player.machine, place);
      player.wait(1);
    }
    expect(player.log()).toBe('');
    player.tap('r13');
    expect(player.log()).toBe('r13');
  });

  test('the second half of a double tap does not open the next cell', () => {
    const player = start('size=large zones=0 lives=3');
    const { x, y } = player.centre('e5');
    tap(player.machine, { x: x + 3, y });
    player.wait(0.15);
    tap(player.machine, { x: x + 10, y });
    expect(player.log()).toBe('e5');
  });

  test('flag mode lasts through a double tap and a hint, and numbers still open their neighbours', () => {
    const player = start();
    player.tap('mode-flag', 'mode-flag', 'hint', 'flag-b6', 'around-c7', 'flag-a1', 'flag-a1', 'mode-open', 'a1');
    expect(player.log()).toBe('flag-b6 c6 d7 flag-a1 flag-a1 a1');
  });
});

describe('keys and sticks', () => {
  test('start at a number, and keep to a column', () => {
    const player = start();
    player.press('ArrowUp', 'ArrowRight', 'f', 'ArrowUp', 'ArrowUp', 'Enter');
    expect(player.log()).toBe('flag-b6 b4');
  });

  test.for(['PadB', 'PadX', 'F'])('%s flags the cell that has the focus', (key) => {
    const player = start();
    player.press('PadUp', 'PadRight', key);
    expect([player.log(), player.scene]).toEqual(['flag-b6', 'game']);
  });

  test('B on an open cell, and Escape on any, still open the menu', () => {
    const player = start();
    player.press('PadUp', 'PadB');
    expect(player.scene).toBe('game-menu');
    player.press('PadB', 'PadRight', 'Escape');
    expect([player.scene, player.log()]).toEqual(['game-menu', '']);
  });

  test('F flags under the pointer of someone who uses the mouse', () => {
    const player = start();
    moveTo(player.machine, 'g2');
    press(player.machine, 'f');
    expect(player.log()).toBe('flag-g2');
  });

  test('Enter plays a hint', () => {
    const player = start();
    player.press('h');
    expect(player.message).toMatch(/^A5 is safe, by the numbers at A6, B7\.$/);
    player.press('Enter');
    expect(player.log()).toBe('a5');
  });

  test("a cabinet's second button flags, and its first then cannot open the cell", () => {
    const rig = new Rig();
    rig.startGame('hexmines');
    const cell = rig.game.table.legalMoves()[0];
    rig.app.stage.focus.moveTo(cell);
    rig.press(BUTTON_2);
    rig.press(BUTTON_1);
    expect([rig.scene, rig.game.table.log]).toEqual(['game', [`flag-${cell}`]]);
  });
});

test('a screen reader hears what a move showed, and can read each cell', () => {
  const player = start();
  player.flag('b6');
  player.tap('a5');
  expect(player.heard.at(-1)).toBe('Open A5. a5: no mine around. 2 lives, 9 mines left, 10 of 78 safe cells open');
  expect(targetNamed(player.machine, 'around-c7').label).toBe('c7: 1 mine around, 1 marked, closed: c6 d7');
});

describe('a loss', () => {
  test('names the cells that were sure before it', () => {
    const player = start(`${SMALL} lives=1`);
    player.click('c1');
    expect([player.scene, player.text]).toEqual(['result', expect.stringMatching(/\d cells were sure to be safe/)]);
  });

  test('says when none was, and says the same when its record is opened', () => {
    const player = start(`${SMALL} lives=1 zones=0`);
    player.click('c1');
    expect(player.text).toContain('No cell was sure, so a guess was needed.');
    expect(sit({ record: player.app.record() }).message).toContain('No cell was sure');
  });
});

describe('the clock', () => {
  test('starts at the first move, and stops with the field hidden while a box is open', () => {
    const player = start();
    player.wait(5);
    player.click('a1');
    player.wait(3);
    const { x, y } = player.centre('around-a8');
    const corner = () => player.machine.frame().pixels[y * 320 + x];
    const open = corner();
    player.press('g');
    player.wait(30);
    expect([player.game.clock.seconds, corner() === open]).toEqual([3, false]);
  });

  test('survives a reload, with the flags and the options', () => {
    const player = start();
    player.flag('c1');
    player.wait(10);
    const later = sit({}, { disk: player.disk });
    expect([later.app.record(), later.game.clock.seconds]).toEqual([player.app.record(), 10]);
    expect(later.ids()).toContain('flagged-c1');
  });
});

test('wins rank by time, in one table for each set of options', () => {
  const { disk } = start();
  const tables = (
    [
      ['SLOW', SMALL, 20],
      ['OTHER', `${SMALL} lives=3`, 1],
      ['QUICK', SMALL, 5],
    ] as const
  ).map(([name, options, seconds], index) => {
    const player = start(options, index + 2, { disk });
    player.play(player.game.table.legalMoves().find((move) => move.startsWith('flag'))!);
    player.wait(seconds);
    player.win();
    expect(player.text).toContain(`Cleared in 0:${String(seconds).padStart(2, '0')}.`);
    player.type(name);
    player.press('Enter');
    return player.text.match(/[A-Z]{4,}, \d:\d\d/g);
  });
  expect(tables).toEqual([['SLOW, 0:20'], ['OTHER, 0:01'], ['QUICK, 0:05', 'SLOW, 0:20']]);
});

test('the options box deals a fair field, or any field when there is no zone', () => {
  const player = start();
  player.press('p');
  player.click('option-density', 'option-density', 'start');
  expect(player.game.table.options).toMatchObject({ size: 'small', density: 'high' });
  expect(engine.isFair(player.game.table.position as Field)).toBe(true);
  player.press('p');
  player.click('option-zones', 'option-zones', 'start');
  expect([player.scene, player.game.table.score]).toEqual(['game', 0]);
});

test.for([
  ['small', 320, 189, 24],
  ['medium', 320, 189, 18],
  ['large', 320, 189, 14],
  ['small', 200, 309, 22],
  ['medium', 200, 309, 16],
  ['large', 200, 309, 12],
] as const)('a %s field tiles bounds of %i×%i with cells %i across', ([size, width, height, pitch]) => {
  const { grid } = tableOf(1, `size=${size}`).position;
  const area = fieldArea(rect(0, 11, width, height));
  const layout = layOut(grid, area);
  expect(layout.pitch).toBe(pitch);
  const cells = layout.boxes.map((box) => ({ ...box, shape: layout.shape }));
  const isInside = ({ x, y, width: across, height: down }: (typeof cells)[0]) =>
    contains(area, { x, y }) && contains(area, { x: x + across - 1, y: y + down - 1 });
  expect(cells.every(isInside)).toBe(true);
  const inner = grid.columns + 2;
  const box = cells[inner];
  const owners = Array.from({ length: box.width * box.height }, (_, pixel) => {
    const at = { x: box.x + (pixel % box.width), y: box.y + Math.floor(pixel / box.width) };
    return [inner, ...grid.neighbours[inner]].filter((cell) => covers(cells[cell], at)).length;
  });
  expect(new Set(owners)).toEqual(new Set([1]));
});
