import { describe, expect, test } from 'vitest';
import { centreOf } from '../../../emu/video/geometry.ts';
import { sampleRecord } from '../samples.ts';
import { Hands } from './hands.ts';

const COLUMNS = [...'abcdefghijklmno'];

/** Notes the moves that the view asks for and plays none, so that one table serves for every drag. */
function askedFor(hands: Hands) {
  const moves: string[] = [];
  hands.game.play = (move) => moves.push(move) < 0;
  return moves;
}

describe.each(['mouse', 'finger'] as const)('by %s', (device) => {
  test("in small steps, each of Quinzaine's columns reaches every place", () => {
    const hands = new Hands(device, { game: 'xvn', deal: 10 }, { reduced: true });
    const moves = askedFor(hands);
    const { columns } = hands.game.table.position as { columns: number[][] };
    COLUMNS.forEach((from, index) => {
      const suit = 'CDHS'[columns[index].at(-1)! % 4];
      for (const to of [...COLUMNS.filter((name) => name !== from), `up-${suit}`, `down-${suit}`]) {
        // A column is dropped on anywhere in its lane, so its deepest card makes the steepest path.
        const end = hands.somewhereOn(to.length === 1 && hands.random.below(2) ? `${to}*6` : to);
        hands.drag([hands.somewhereOn(from), end], 4);
        expect(moves.splice(0), `${from} to ${to}`).toEqual([`${from}-${to.split('-')[0]}`]);
      }
    });
  });

  test('a card dragged straight up goes to its series', () => {
    const hands = new Hands(device, { game: 'xvn', deal: 10 });
    hands.drag([centreOf(hands.target('b')), centreOf(hands.target('up-C'))], 1);
    expect(hands.log).toEqual(['b-up']);
  });

  test('a group is dragged from the card that was pressed, and a narrow crossing counts', () => {
    const hands = new Hands(device, { record: sampleRecord('xvn-tall-column') });
    const moves = askedFor(hands);
    const group = centreOf(hands.target('c*3'));
    hands.drag([group, { x: group.x, y: group.y + 25 }, centreOf(hands.target('f'))], 2);
    hands.drag([group, { x: hands.target('d').x + 1, y: group.y + 20 }], 2);
    expect(moves).toEqual(['c-f*3', 'c-d*3']);
  });

  test('a drag from a buried card moves none of those that it crosses', () => {
    const hands = new Hands(device, { game: 'xvn', deal: 10 });
    const moves = askedFor(hands);
    hands.drag(
      ['b*4', 'b', 'up-C'].map((id) => centreOf(hands.target(id))),
      2,
    );
    hands.drag(
      ['a*4', 'b'].map((id) => centreOf(hands.target(id))),
      2,
    );
    expect(moves).toEqual([]);
  });

  test.each([
    ['solitree', '3C'],
    ['auldlangsyne', '2D'],
    ['xvn', 'g'],
  ])('in %s a card that is carried off and put back stays', (game, id) => {
    const hands = new Hands(device, { game, deal: 1 });
    const home = centreOf(hands.target(id));
    hands.drag([home, { x: home.x + 30, y: home.y }, home], 3);
    expect(hands.log).toEqual([]);
    hands.drag([home, { x: home.x + 6, y: home.y + 3 }], 1);
    expect(hands.log).toHaveLength(1);
  });

  test("a press that slides on to Poker's next cell fills neither", () => {
    const hands = new Hands(device, { game: 'poker', deal: 1 });
    hands.drag([centreOf(hands.target('a1')), centreOf(hands.target('b1'))], 3);
    expect(hands.log).toEqual([]);
  });
});

test('a finger still slides along a column to choose', () => {
  const hands = new Hands('finger', { record: sampleRecord('xvn-tall-column') });
  hands.drag([centreOf(hands.target('c')), centreOf(hands.target('c*3'))], 1);
  expect(hands.log.at(-1)).toBe('c-f*3');
});
