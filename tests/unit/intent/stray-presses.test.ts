import { describe, expect, test } from 'vitest';
import { click, press } from '../../../emu/input/gestures.ts';
import { solve } from '../../../src/games/rulebook.ts';
import { readRecord } from '../../../src/games/rulebook.ts';
import { alert, DISMISS } from '../../../src/ui/alert.ts';
import { BUTTON_1, Rig } from '../cabinet/rig.ts';
import { dataFile } from '../samples.ts';
import { DEVICES, Hands } from './hands.ts';

const XVN = { game: 'xvn', deal: 1 };
const POKER = readRecord(dataFile('lines/poker-won.txt'));
const SOLITREE = readRecord(dataFile('records/solitree-won.txt'));
/** Quinzaine deal 1, up to where column o can play two cards running. */
const OPENING = ['b-down', 'n-up', 'h-o', 'h-k', 'h-e', 'c-down'];
/** On column g's exposed card, which has one move. */
const ON_A_MOVABLE_CARD = { x: 139, y: 125 };

const textOf = ({ machine }: Hands) => machine.describe()!.lines.join('\n');

function afterOpening(hands: Hands) {
  hands.game.play(...OPENING);
  hands.wait(1);
  return hands;
}

function atPokersEnd(hands: Hands) {
  hands.game.play(...POKER.log.slice(0, -1));
  hands.wait(1);
  hands.aim(POKER.log.at(-1)!);
  return hands;
}

describe.each(DEVICES)('by %s', (device) => {
  const place = (hands: Hands, id: string) => (hands.points ? ON_A_MOVABLE_CARD : id);

  test('quick presses on the stock each count', () => {
    const hands = new Hands(device, { game: 'solitree', deal: 1 });
    hands.aim('stock');
    hands.hammer(5, 0.08);
    expect(hands.log).toHaveLength(5);
  });

  test.each([
    [3, 0.2],
    [3, 1.2],
    [1, 10],
  ])('%i beyond the end of HELP, %f s apart, play nothing', (times, seconds) => {
    const hands = new Hands(device, XVN);
    hands.key('a');
    hands.aim(place(hands, 'next-move'));
    while (textOf(hands).includes('HELP')) hands.hammer(1, seconds);
    hands.hammer(times, seconds);
    expect([hands.log, textOf(hands).includes('Where to?'), hands.scene]).toEqual([[], false, 'game']);
    hands.choose('b', 'down-D');
    expect(hands.log).toEqual(['b-down']);
  });

  test('presses beyond the end of UNDO play nothing', () => {
    const hands = afterOpening(new Hands(device, XVN));
    hands.key('z');
    hands.aim(place(hands, 'undo'));
    hands.hammer(OPENING.length + 2, 0.5);
    expect(hands.log).toEqual([...OPENING, ...OPENING.map(() => 'undo')]);
    expect(hands.stage.read(hands.stage.message!)).toBe('There is nothing more to undo.');
  });

  test('a double press does not fall through a menu, a box or a title', () => {
    const hands = afterOpening(new Hands(device, XVN));
    hands.choose('menu');
    hands.chooseTwice('undo-mode');
    hands.key('Escape');
    hands.key('q');
    hands.chooseTwice('cancel');
    expect([hands.log, hands.scene, hands.stage.message]).toEqual([OPENING, 'game', undefined]);

    const visitor = new Hands(device, {}, { reduced: true });
    visitor.choose('variations');
    visitor.aim('continue');
    visitor.hammer(4, 0.25);
    expect(visitor.scene).toBe('variations-menu');
  });

  test.each([false, true])('a double press skips no title and no finale (reduced motion: %s)', (reduced) => {
    const visitor = new Hands(device, {}, { reduced });
    visitor.chooseTwice('xvn');
    expect(visitor.scene).toBe('xvn-title');

    const hands = new Hands(device, { game: 'solitree', deal: 1 }, { reduced });
    hands.game.play(...SOLITREE.log.slice(0, -1));
    hands.wait(1);
    hands.aim(SOLITREE.log.at(-1)!);
    hands.hammer(1, hands.points ? 0.34 : 0.28);
    hands.hammer(1, 0.5);
    expect(hands.scene).toBe('celebration');
    hands.hammer(1, 0.1);
    expect(hands.scene).toBe('name-entry');
  });

  test.each([
    [false, 0.25],
    [true, 0.25],
    [false, 0.1],
    [false, 0.5],
  ])('hurrying never answers the name box (reduced motion: %s, %f s apart)', (reduced, seconds) => {
    const hands = atPokersEnd(new Hands(device, { game: 'poker', deal: POKER.deal as number }, { reduced }));
    hands.hammer(1, 0.5);
    if (hands.points) hands.moveTo({ x: 160, y: 100 });
    while (hands.scene !== 'name-entry') hands.hammer(1, seconds);
    hands.hammer(8, seconds);
    expect([hands.scene, hands.machine.describe()!.field?.text]).toEqual(['name-entry', '']);
    hands.wait(0.7);
    hands.choose('key-Z', 'ok');
    expect(textOf(hands)).toContain(`1. Z, ${POKER.score}`);
  });
});

test.each(['mouse', 'finger'] as const)('a double click by %s leaves the card beneath in Soli-Tree', (device) => {
  const { moves } = solve(readRecord('game: solitree\ndeal: 1002928'));
  const hands = new Hands(device, { game: 'solitree', deal: 1002928 });
  expect(moves).toContain('5D');
  moves.forEach((move, count) => {
    const { x, y } = hands.target(move);
    const isNextToTheLeft = hands.target(moves[count + 1] ?? move).x < x;
    if (move === 'stock') hands.choose(move);
    else hands.chooseTwice({ x: x + (isNextToTheLeft ? 6 : 23), y: y + 6 });
    expect(hands.log.slice(count)).toEqual([move]);
  });
});

test('after a pause, the card under a resting pointer can be played', () => {
  const hands = new Hands('mouse', XVN);
  hands.key('a');
  hands.aim(ON_A_MOVABLE_CARD);
  while (textOf(hands).includes('HELP')) hands.hammer(1, 0.5);
  hands.hammer(2, 2);
  expect(hands.log).toEqual(['g-down']);
});

test("hurrying types nothing in the cabinet's initials", () => {
  const rig = new Rig({ freePlay: true });
  rig.startGame('solitree');
  rig.play();
  for (let count = 0; count < 10; count++) {
    rig.wait(0.25);
    rig.press(BUTTON_1);
  }
  expect([rig.scene, rig.machine.describe()!.field?.text]).toEqual(['initials', '']);
});

test('a name typed straight after the hurrying is taken whole', () => {
  const hands = atPokersEnd(new Hands('keys', { game: 'poker', deal: POKER.deal as number }));
  while (hands.scene !== 'name-entry') hands.hammer(1, 0.25);
  for (const key of ['A', 'n', 'n', 'Space', 'B', 'Enter']) {
    hands.key(key);
    hands.wait(0.08);
  }
  expect(textOf(hands)).toContain('1. Ann B,');
});

test.each(['Enter', 'Space', 'Escape', 'PadA', 'PadB'])('%s does not answer a box that has just opened', (key) => {
  const hands = new Hands('keys', { game: 'solitree', deal: 1 });
  hands.key('s');
  alert(hands.stage, { id: 'news', icon: 'note', title: 'News', choices: [DISMISS] });
  const after = [0.2, 0.8].map((seconds) => {
    hands.wait(seconds);
    hands.key(key);
    return hands.scene;
  });
  expect(after).toEqual(['news', 'game']);
});

describe('a quick player', () => {
  test('loses no click on different cards', () => {
    const hands = new Hands('mouse', { game: 'solitree', deal: 1 });
    for (const id of ['3C', '4C', '5C', 'stock', 'KS', 'AH']) {
      hands.aim(id);
      hands.hammer(1, 0.04);
    }
    expect(hands.log).toHaveLength(6);
  });

  test('can drag the card beneath at once', () => {
    const hands = afterOpening(new Hands('mouse', XVN));
    const { x, y } = hands.target('o');
    const spot = { x: x + 10, y: y + 5 };
    hands.aim(spot);
    hands.hammer(1, 0.1);
    hands.drag([spot, hands.somewhereOn('e')], 5);
    expect(hands.log.slice(OPENING.length)).toEqual(['o-e', 'o-e']);
  });
});

describe.each([false, true])('a program (reduced motion: %s)', (reduced) => {
  test.each([false, true])('gets every click on one spot (settling: %s)', (settles) => {
    const hands = new Hands('mouse', { game: 'pyramid', deal: 1 }, { reduced });
    const line = readRecord(dataFile('records/pyramid-won.txt')).log;
    hands.game.play(...line.slice(0, line.indexOf('6D-7D')));
    for (const act of [() => click(hands.machine, '6D'), () => click(hands.machine)]) {
      if (settles) hands.machine.settle();
      act();
    }
    expect(hands.log.at(-1)).toBe('6D-7D');
  });

  test('gets a click on a target that it names, however soon', () => {
    const hands = new Hands('mouse', { game: 'montecarlo', deal: 1 }, { reduced });
    for (const id of ['7C', '7C', '5H', '5S']) {
      click(hands.machine, id);
      hands.machine.advance(4);
    }
    expect(hands.log).toEqual(['5H-5S']);
  });

  test.each([false, true])('gets every key, through the boxes at the end (settling: %s)', (settles) => {
    const hands = atPokersEnd(new Hands('keys', { game: 'poker', deal: POKER.deal as number }, { reduced }));
    const seen = new Set<string>();
    for (let count = 0; count < 20 && !seen.has('result'); count++) {
      press(hands.machine, 'Enter');
      if (settles) hands.machine.settle();
      seen.add(hands.scene);
    }
    expect([...seen]).toEqual(expect.arrayContaining(['name-entry', 'result']));
  });
});

describe('the control panel', () => {
  test.each(['a', 'l'])('stays shut when the pointer leaves Back in the mode of key %s', (key) => {
    const hands = new Hands('mouse', XVN);
    hands.key(key);
    hands.choose('back');
    const { x, y } = hands.machine.mouse;
    for (let down = 1; down < 30; down++) hands.moveTo({ x, y: y + down });
    expect(hands.scene).toBe('game');
    hands.moveTo({ x, y });
    expect(hands.scene).toBe('game-menu');
  });
});

test.each(['o', 'q', 'F1', 'm'])('a box opened by %s in UNDO mode has a pointer', (key) => {
  const hands = afterOpening(new Hands('mouse', XVN));
  hands.moveTo({ x: 160, y: 150 });
  const visible = ['z', key, 'Escape', 'Escape'].map((next) => {
    hands.key(next);
    return hands.machine.mouse.visible;
  });
  expect(visible).toEqual([false, true, false, true]);
});
