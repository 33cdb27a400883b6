import { describe, expect, test } from 'vitest';
import { cardCode } from '../../../src/cards/card.ts';
import { auldLangSyne } from '../../../src/games/auldlangsyne/rules.ts';
import { monteCarlo } from '../../../src/games/montecarlo/rules.ts';
import { poker } from '../../../src/games/poker/rules.ts';
import { pyramid, pyramidBeginner } from '../../../src/games/pyramid/rules.ts';
import { soliTree } from '../../../src/games/solitree/rules.ts';
import { choicesFor, shownMoves } from '../../../src/games/xvn/screen/choices.ts';
import { xvn } from '../../../src/games/xvn/rules.ts';
import { Refusal, statusOf } from '../../../src/table/rules.ts';
import { type Rules } from '../../../src/cards/rules.ts';
import { Table } from '../../../src/cards/table.ts';
import { cards } from '../samples.ts';

function after<Position>(rules: Rules<Position>, position: Position, move: string) {
  const next = rules.play(position, move);
  if (next instanceof Refusal) throw new Error(next.reason.en);
  return next;
}
const refusal = <Position>(rules: Rules<Position>, position: Position, move: string) =>
  (rules.play(position, move) as Refusal).reason?.en;
const codes = (list: readonly (number | null)[]) =>
  list.map((card) => (card === null ? '..' : cardCode(card))).join(' ');
const stocks = (count: number) => Array<string>(count).fill('stock');

describe('Quinzaine', () => {
  /** Unnamed columns hold a card that goes nowhere. */
  const layout = (...columns: string[]) => ({
    columns: Array.from({ length: 15 }, (_, index) => cards(columns[index] ?? '9C')),
    up: [0, 0, 0, 0],
    down: [0, 0, 0, 0],
    cardsMoved: 0,
  });

  test('the deal goes row by row, so the last column has six cards', () => {
    const table = new Table(xvn, 1);
    expect(table.position.columns.map(({ length }) => length)).toEqual([...Array(14).fill(7), 6]);
    expect(codes(table.position.columns[0].slice(0, 2))).toBe('3D 8D');
  });

  test.each([
    ['a rising run takes the next card', '6H 7H', '8H', true],
    ['a rising run refuses the other neighbour', '6H 7H', '6H', false],
    ['a falling run refuses the other neighbour', '8H 7H', '8H', false],
    ['a run on another card is not an ordered column', '2C 6H 7H', '6H', true],
    ['a zigzag is not an ordered column', '7H 6H 7H', '6H', true],
    ['a lone card takes the one above', '7H', '8H', true],
    ['a lone card takes the one below', '7H', '6H', true],
    ['suits must match', '7H', '8D', false],
    ['king and ace are not neighbours', 'KH', 'AH', false],
  ])('%s', (_, column, card, legal) => {
    expect(xvn.legalMoves(layout(column, `2S ${card}`)).includes('b-a')).toBe(legal);
  });

  test('a group arrives reversed, and counts a move for each card', () => {
    const next = after(xvn, layout('2S 5H 6H 7H', '2C 8H'), 'a-b*3');
    expect([codes(next.columns[0]), codes(next.columns[1]), xvn.score(next)]).toEqual(['2S', '2C 8H 7H 6H 5H', 3]);
  });

  test('a group may go to a series, at no cost', () => {
    const next = after(xvn, layout('3H 2H AH'), 'a-up*3');
    expect([next.up, xvn.score(next)]).toEqual([[0, 0, 3, 0], 0]);
  });

  test.each([
    ['one step makes an ordered column refuse the next', ['6H 7H 6H', ''], 'a-b*3', 'ordered column'],
    ['its cards are of two suits, though each could go', ['AS AH'], 'a-up*2', 'one suit'],
    ['the column is too short', ['2H AH'], 'a-up*3', 'fewer than 3'],
  ])('a group is refused when %s', (_, columns, move, reason) => {
    expect(refusal(xvn, layout(...columns), move)).toContain(reason);
  });

  test('a move to an empty column keeps the game from being blocked', () => {
    expect(statusOf(xvn, layout('2S 5H', '4D 7D'))).toBe('lost');
    expect(statusOf(xvn, layout('2S 5H', ''))).toBe('playing');
  });

  test('a click counts the empty columns as one, the leftmost, and not for a lone card', () => {
    const position = layout('2S 5H', '', '', '7D');
    expect(choicesFor(position, { from: 0, count: 1 })).toEqual([1]);
    expect(choicesFor(position, { from: 3, count: 1 })).toEqual([]);
    expect(shownMoves(position, 0)).toEqual([]);
    expect(xvn.legalMoves(position)).toEqual(expect.arrayContaining(['a-b', 'a-c', 'd-b']));
  });

  test('an undone card counts twice, and a move to a series can be undone', () => {
    const table = new Table(xvn, 1, ['b-down']);
    expect(table.score).toBe(0);
    table.play('undo');
    expect(table.score).toBe(2);
  });
});

describe('Pyramid', () => {
  const withWaste = (waste: string) => ({ ...new Table(pyramid, 1).position, waste: cards(waste), stock: [] });

  test('the top of the waste pairs with the card under it, which pairs with nothing else', () => {
    expect(pyramid.legalMoves(withWaste('6D 7D'))).toContain('6D-7D');
    expect(refusal(pyramid, withWaste('TD 7D'), '3C-TD')).toContain('not in the pyramid or on top of the waste');
  });

  test('a card cannot pair with the one that alone covers it', () => {
    const triangle = [...cards('6D 7D'), ...Array(26).fill(null)];
    expect(refusal(pyramid, { ...withWaste(''), triangle }, '6D-7D')).toBe('6♦ is covered by 7♦.');
  });

  test('a matchless pass earns no redeal in Standard Play, but does in Beginner Play', () => {
    expect(new Table(pyramid, 1, stocks(24)).legalMoves()).not.toContain('stock');
    expect(new Table(pyramidBeginner, 1, stocks(250)).legalMoves()).toContain('stock');
  });

  test('there are two redeals, in the same order', () => {
    const first = new Table(pyramid, 1).position.stock;
    const table = new Table(pyramid, 1, ['AS-QH', ...stocks(25)]);
    expect(table.position.stock).toEqual(first);
    for (const move of ['3C-TS', ...stocks(25), 'stock']) expect(table.play(move)).toBeUndefined();
    const spent = { ...table.position, stock: [], matchedThisPass: true };
    expect(refusal(pyramid, spent, 'stock')).toBe('Both redeals have been used.');
  });

  test('a king counts as a match', () => {
    expect(after(pyramid, { ...withWaste('2D KD'), triangle: [] }, 'KD').matchedThisPass).toBe(true);
  });

  test('clearing the pyramid alone does not win', () => {
    expect(pyramid.isWon({ ...withWaste('6D 7D'), triangle: Array(28).fill(null) })).toBe(false);
  });
});

describe('Monte Carlo', () => {
  const layout = (placed: Record<number, string>, stock = '') => ({
    grid: Array.from({ length: 25 }, (_, cell) => cards(placed[cell] ?? '')[0] ?? null),
    stock: cards(stock),
    removed: [],
  });

  test.each([
    ['a row', 0, 1, true],
    ['a column', 0, 5, true],
    ['either diagonal', 1, 5, true],
    ['the edge', 4, 5, false],
    ['a gap', 0, 2, false],
  ])('a pair across %s', (_, first, second, legal) => {
    expect(monteCarlo.legalMoves(layout({ [first]: '7C', [second]: '7H' })).includes('7C-7H')).toBe(legal);
  });

  test('consolidating keeps reading order and then deals', () => {
    const next = after(monteCarlo, layout({ 3: '2C', 5: '3C', 24: '4C' }, '5C 6C'), 'stock');
    expect(codes(next.grid.slice(0, 6))).toBe('2C 3C 4C 5C 6C ..');
  });

  test('consolidating is legal only if it changes the table', () => {
    expect(new Table(monteCarlo, 1).legalMoves()).not.toContain('stock');
    expect(monteCarlo.legalMoves(layout({ 0: '2C', 1: '3C' }))).toEqual([]);
    expect(monteCarlo.legalMoves(layout({ 0: '2C', 1: '3C' }, '4C'))).toEqual(['stock']);
  });
});

test.each([
  ['AD', 'KD'],
  ['KD', 'AD'],
  ['AD', '2D'],
])('in Soli-Tree %s goes on %s', (card, top) => {
  const position = { triangle: [...cards(card), ...Array(27).fill(null)], stock: [], played: cards(top) };
  expect(soliTree.isWon(after(soliTree, position, card))).toBe(true);
});

test('in Auld Lang Syne the first four are dealt at the start, and a card takes the leftmost foundation', () => {
  const table = new Table(auldLangSyne, 1);
  expect(table.position.reserves.map(codes)).toEqual(['JD', '2D', '9H', 'JC']);
  table.play('2D');
  expect(table.position.foundations.map(({ length }) => length)).toEqual([2, 1, 1, 1]);
});

test('Poker places cards 28 to 52, and the letter is the column', () => {
  const table = new Table(poker, 1, ['b1', 'a2']);
  expect([table.position.grid[1], table.position.grid[5]]).toEqual(table.cards.slice(27, 29));
  expect(table.play('b1')?.reason.en).toContain('a placed card stays');
});
