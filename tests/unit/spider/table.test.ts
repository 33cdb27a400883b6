import { describe, expect, test } from 'vitest';
import { Disk } from '../../../emu/disk/disk.ts';
import { moveTo } from '../../../emu/input/gestures.ts';
import { cardLabel } from '../../../src/cards/card.ts';
import { groupSize } from '../../../src/games/spider/position.ts';
import { sit } from '../programs/seat.ts';
import { run } from './layout.ts';
import { FORTY, LONGEST, sitAt } from './positions.ts';

const logOf = (player) => player.game.table.log;
const targetOf = (player, id) => player.machine.targets().find((target) => target.id === id);
const pixelOf = (player, id, across, down) => {
  const { x, y } = targetOf(player, id);
  return player.machine.frame().pixels[(y + down) * player.stage.bounds.width + x + across];
};
const full = (...columns) => [...columns, ...Array(10 - columns.length).fill('KC')];

/** The five of hearts fits on another suit, on its own, and in the empty column. */
const CHOICE = full('2c 5H 4H', '6S', '7H 6H', '');

describe('moving', () => {
  test.each(['click', 'tap'])('one %s makes the best move for a group', (gesture) => {
    const player = sitAt('spider', CHOICE);
    player[gesture]('a*2');
    expect(logOf(player)).toEqual(['a-c*2']);
  });

  test.each(['b', 'd'])('a drag makes any, such as to %s', (to) => {
    const player = sitAt('spider', CHOICE);
    player.drag('a*2', to);
    expect(logOf(player)).toEqual([`a-${to}*2`]);
  });

  test('a drag ends anywhere in the lane, and one that is refused leaves the cards where they were', () => {
    const player = sitAt('spider', CHOICE);
    const before = pixelOf(player, 'a', 20, 30);
    player.drag('a*2', 'e');
    expect([logOf(player), player.message]).toEqual([[], 'K♣ is not one rank higher than 5♥.']);
    expect(pixelOf(player, 'a', 20, 30)).toBe(before);
    player.drag('a*2', { x: 48, y: 150 });
    expect(logOf(player)).toEqual(['a-b*2']);
  });

  test.each([
    ['Enter', 'ArrowUp', 'ArrowLeft', 'Escape'],
    ['PadA', 'PadUp', 'PadLeft', 'PadB'],
  ])('%s asks where to, offers the best, and can put the cards back', (choose, up, left, back) => {
    const playing = (...keys) => {
      const player = sitAt('spider', CHOICE);
      player.press(left);
      expect(player.machine.describe()!.focus).toBe('a*2');
      player.press(choose, ...keys);
      return player;
    };
    expect(logOf(playing(choose))).toEqual(['a-c*2']);
    expect(logOf(playing(left, choose))).toEqual(['a-b*2']);
    for (const player of [playing(back), playing(left, left, choose)]) {
      expect([logOf(player), player.scene, player.ids().includes('stock')]).toEqual([[], 'game', true]);
      player.press(up);
    }
  });

  test.each(['st', 'pc'])('on the %s, down from any column is the stock, and the row wraps', (machine) => {
    const player = sit({ game: 'spider', deal: 1, settings: { machine } as never });
    const focusAfter = (from, key) => {
      player.machine.input({ type: 'focus', id: from });
      player.press(key);
      return player.machine.describe()!.focus;
    };
    expect([...'abcdefghij'].map((column) => focusAfter(column, 'PadDown'))).toEqual(Array(10).fill('stock'));
    expect([focusAfter('a', 'PadLeft'), focusAfter('j', 'PadRight')]).toEqual(['j', 'a']);
  });

  test('a click on a hinted card plays the hint, and not the best move of that card', () => {
    const player = sitAt('spider', CHOICE);
    player.game.showHint('a-d*2');
    player.click('a*2');
    expect(logOf(player)).toEqual(['a-d*2']);
  });

  test.each([
    ['a*4', 'A face-down card cannot move.'],
    ['a*3', 'A group is of one suit, falling by one.'],
    ['b', 'K♣ would only change columns. Drag it if you wish.'],
    ['c', 'Column c is empty.'],
    ['stock', 'Fill every empty column before dealing.'],
  ])('a click on %s says: %s', (id, reason) => {
    const player = sitAt('spider', full('2c 6S 5H 4H', 'KC', ''), { stock: '2C '.repeat(10) });
    player.click(id);
    expect([logOf(player), player.message]).toEqual([[], reason]);
  });

  test('a card that fits nowhere says so', () => {
    const player = sitAt('spider', full('2c 5H', '6S'));
    player.click('b');
    expect([logOf(player), player.message]).toEqual([[], '6♠ has nowhere to go.']);
  });

  test('turning the screen keeps the cards that the keys hold', () => {
    const player = sitAt('spider', CHOICE);
    player.press('ArrowLeft', 'Enter');
    player.turn(true);
    expect(targetOf(player, 'c').width).toBe(20);
    player.press('Enter');
    expect(logOf(player)).toEqual(['a-c*2']);
  });
});

describe.each(['st', 'pc', 'cga'])('on the %s', (machine) => {
  test.each([
    ['spider', [false, true, true]],
    ['mariant', [true, true, true]],
  ])('%s lights just the cards that can move', (id, lit) => {
    const player = sitAt(id, full('9D 6S 5H 4H'), { settings: { machine } });
    const paperOf = (card) => pixelOf(player, card, 4, 1);
    expect(['a*4', 'a*3', 'a*2', 'a'].map((card) => paperOf(card) === paperOf('b'))).toEqual([false, ...lit]);
  });
});

describe.each([
  ['wide', false],
  ['upright', true],
])('tall columns, %s', (_shape, turned) => {
  test.each([
    [40, FORTY],
    [82, LONGEST],
  ])('each of %i cards has a place of its own above the tray', (length, column) => {
    const player = sitAt('spider', [column], { turned });
    const cards = player.machine.targets().filter(({ id }) => /^a(\*|$)/.test(id));
    expect(cards).toHaveLength(length);
    cards.forEach(({ y, height }, depth) => {
      expect(height).toBeGreaterThan(0);
      expect(y + height).toBeLessThanOrEqual((cards[depth + 1] ?? targetOf(player, 'stock')).y);
    });
  });

  test('of 40 cards, every one that its neighbours do not give away can be read', () => {
    const player = sitAt('spider', [FORTY], { turned });
    const ends = [35, 30, 29, 25, 24, 19, 18, 13, 12, 8, 7];
    expect(ends.filter((count) => targetOf(player, `a*${count}`).height < 8)).toEqual([]);
  });

  test.each(['click', 'tap'])('a %s picks any card of the group at the end of the longest', (gesture) => {
    const player = sitAt('spider', [LONGEST], { turned });
    const group = groupSize(player.game.table.position as never, 0);
    expect(group).toBe(12);
    for (let count = 2; count <= group; count += 5) {
      player[gesture](`a*${count}`);
      expect(logOf(player).at(-1)).toBe(`a-b*${count}`);
      player.play('undo');
    }
  });

  test('pointing at a folded card spreads it out beside its column', () => {
    const player = sitAt('spider', [LONGEST], { turned });
    const { x, y, width } = targetOf(player, 'a*30');
    const beside = () => player.machine.frame().pixels[(y - 2) * player.stage.bounds.width + x + width + 16];
    const felt = beside();
    moveTo(player.machine, 'a*30');
    expect(beside()).not.toBe(felt);
  });
});

describe('a series', () => {
  const almost = () => sitAt('spider', full(`2c 9d ${run('KQJT98765432', 'S')}`, 'QD AS'));

  test('leaves to its own tune once its ace has landed, and is told with the card that turns', () => {
    const player = almost();
    const { machine } = player;
    const sounds = new Set();
    machine.play = (sound) => void sounds.add(sound);
    const counts: number[] = [];
    const view = player.game.view;
    player.game.play('b-a');
    while (!machine.isSettled) {
      if (counts.at(-1) !== sounds.size) counts.push(sounds.size);
      machine.advance(1);
      machine.frame();
    }
    expect(counts).toEqual([1, 2]);
    expect(view.describe!().map((words) => player.stage.read(words))).toEqual([
      '1 series leaves',
      `${cardLabel(33)} turns up in column A`,
      'Score 599',
      'Series 1/8',
      'Deals left: 0',
    ]);
  });

  test('a press in the middle of that finishes it, and undo brings it all back', () => {
    const [player, untouched] = [almost(), almost()];
    player.game.play('b-a');
    player.machine.advance(14);
    player.press('x');
    player.play('undo');
    const table = ({ machine }) => machine.frame().pixels.slice(320 * 10, 320 * 185);
    expect(table(player)).toEqual(table(untouched));
  });
});

describe('when only shuffling is left', () => {
  const stuck = () => {
    const player = sitAt('spider', full('2c 9H 5H', '6S', '6D', '2d KH', '2h JC', 'kd AS', '2H'));
    player.play('f-g');
    player.machine.advance(20);
    return player;
  };

  test('it says so, and offers undo and a new deal', () => {
    const player = stuck();
    expect([player.scene, player.ids()]).toEqual(['dead-end', ['cancel', 'undo', 'new']]);
  });

  test('after Play on it only reminds', () => {
    const player = stuck();
    player.click('cancel');
    player.play('a-b');
    player.machine.advance(20);
    expect([player.scene, player.message]).toEqual(['game', 'No move can turn a card or finish a series now.']);
  });

  test('it is silent while a card can be turned', () => {
    const player = sitAt('spider', full('2c 5H', '6S', '6D'));
    player.machine.advance(20);
    expect([player.scene, player.message]).toEqual(['game', undefined]);
  });
});

test('a score below zero is shown, saved, resumed and ended', () => {
  const disk = new Disk();
  const player = sit({ game: 'spider', deal: 1 }, { disk });
  player.game.play('b-d', ...Array(300).fill(['d-g*1', 'undo']).flat());
  player.game.play('stock', ...Array(300).fill(['undo', 'stock']).flat());
  const { score } = player.game.table;
  expect(score).toBeLessThan(0);
  const again = sit({ game: 'spider' }, { disk });
  expect(again.text).toContain(`Score ${score}`);
  again.press('g');
  again.click('yes');
  expect(again.text).toContain(String(score));
  expect(sit({}, { disk }).scene).toBe('desktop');
});

test.each(['spider', 'spider-2', 'mariant'])('%s calls its deals winnable', (game) => {
  const player = sit({ game });
  expect(player.text).toMatch(/Winnable deal \d+/);
  player.press('o');
  expect(targetOf(player, 'deals').label).toMatch(/Fair.*Winnable/);
  expect(sit({ game, deal: 'daily' }).text).toContain('Winnable deal 2026-01-01');
  expect(sit({ game, deal: 7 }).text).not.toContain('Winnable');
});
