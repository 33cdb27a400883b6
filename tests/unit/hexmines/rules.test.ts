import { expect, test } from 'vitest';
import { Random } from '../../../emu/random.ts';
import { CLOSED, MINE, minesLeft, rules } from '../../../src/games/hexmines/rules.ts';
import { minesOf, SMALL, tableOf } from './fields.ts';

test('deal 1 is the worked example', () => {
  const table = tableOf(1);
  expect(rules.diagram!(table.position)).toEqual([
    '# # * # # # # # # # #',
    ' # # # # # # * # # # #',
    '# * # # # # # # # # #',
    ' # # # * * # # # * # #',
    '# # # # # # # # # * #',
    ' 1 * # # # # # # # # *',
    '0 1 1 # # # # # # # #',
    ' 0 0 1 * # # # # # # #',
  ]);
  expect([table.score, table.status, table.legalMoves().length]).toEqual([7, 'playing', 2 * 81]);
});

test.for([
  ['b2', 'b1 c1 a2 c2 b3 c3'],
  ['b3', 'a2 b2 a3 c3 a4 b4'],
  ['a1', 'b1 a2'],
  ['a3', 'a2 b3 a4'],
  ['k2', 'k1 j2 k3'],
  ['k8', 'k7 j8'],
])('%s touches %s', ([name, around]) => {
  const { names, neighbours } = tableOf(1).position.grid;
  expect(neighbours[names.indexOf(name)].map((cell) => names[cell]).join(' ')).toBe(around);
});

test.for([
  ['small', 'k8', [10, 14, 17]],
  ['medium', 'p11', [21, 28, 35]],
  ['large', 'u13', [32, 43, 54]],
] as const)('a %s field ends at %s, and its mines are the first cells dealt', ([size, end, counts]) => {
  ['low', 'medium', 'high'].forEach((density, index) => {
    const { position, options } = tableOf(5, `size=${size} density=${density}`);
    expect(position.grid.names.at(-1)).toBe(end);
    expect(minesOf(position).sort()).toEqual(rules.dealt!(5, options).slice(0, counts[index]).sort());
  });
});

test('each zone opens the first zero, in dealing order, that is still closed', () => {
  for (let deal = 1; deal <= 20; deal++) {
    const byHand = tableOf(deal, 'zones=0');
    expect(byHand.score).toBe(0);
    for (const zones of [1, 2]) {
      const { grid, hidden, shown } = byHand.position;
      const order = rules.dealt!(deal, byHand.options).map((name) => grid.names.indexOf(name));
      byHand.play(grid.names[order.find((cell) => hidden[cell] === 0 && shown[cell] === CLOSED)!]);
      expect(tableOf(deal, `zones=${zones}`).position.shown).toEqual(byHand.position.shown);
    }
  }
});

test('a flag stops a hand, but not a zero', () => {
  const table = tableOf(1, SMALL, 'flag-k1');
  expect(table.play('k1')?.reason.en).toBe('k1 has a flag. Lift the flag to open it.');
  expect(table.legalMoves().filter((move) => move.endsWith('k1'))).toEqual(['flag-k1']);
  expect(minesLeft(table.position)).toBe(9);
  table.play('j1');
  expect([table.position.shown[10], minesLeft(table.position)]).toEqual([0, 10]);
});

test.for([1, 2, 3])('with %i lives, that many mines lose', (lives) => {
  const table = tableOf(1, `${SMALL} lives=${lives}`);
  for (const mine of ['c1', 'g2', 'b3'].slice(0, lives)) {
    expect(table.status).toBe('playing');
    table.play(mine);
  }
  expect([table.status, table.score, table.legalMoves()]).toEqual(['lost', 7, []]);
  expect(['a1', 'flag-a1'].map((move) => table.play(move)?.reason.en)).toEqual(Array(2).fill('The game is over.'));
});

test.for([
  ['a7', 'a7 is already open.'],
  ['flag-a7', 'a7 is already open.'],
  ['flag-c1', 'c1 is already open.'],
  ['l1', 'There is no cell l1: the field ends at k8.'],
  ['a9', 'There is no cell a9: the field ends at k8.'],
  ['a0', 'This game has no such move.'],
  ['flag', 'This game has no such move.'],
  ['undo', 'This game has no undo.'],
])('%s is refused', ([move, reason]) => {
  expect(tableOf(1, SMALL, 'C1 FLAG-A1').play(move)?.reason.en).toBe(reason);
});

test('in random games exactly the legal moves are accepted, and no position is changed', () => {
  const random = new Random(11);
  for (let deal = 1; deal <= 8; deal++) {
    const table = tableOf(deal, `${SMALL} lives=3`);
    while (table.status === 'playing') {
      const { position } = table;
      const before = rules.diagram!(position).join();
      const move = random.pick(['', 'flag-']) + random.pick(position.grid.names);
      const isLegal = table.legalMoves().includes(move);
      expect(table.play(move) === undefined).toBe(isLegal);
      expect(rules.diagram!(position).join()).toBe(before);
    }
    expect(table.position.lives).toBe(3 - table.position.shown.filter((value) => value === MINE).length);
    expect(table.status).toBe(table.score === 78 ? 'won' : 'lost');
  }
});
