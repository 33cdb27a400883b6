import { describe, expect, it } from 'vitest';
import { cardCode, parseCard } from '../../../src/cards/card.ts';
import { bestMove } from '../../../src/games/spider/best-move.ts';
import { checkFutility } from '../../../src/games/spider/futility.ts';
import { mariant, spider, spider1, spider2 } from '../../../src/games/spider/rules.ts';
import { GameTable } from '../../../src/table/table.ts';
import { laidOut, run } from './layout.ts';

const exposed = ({ columns }) => columns.map((column) => cardCode(column.at(-1))).join(' ');
const reason = (rules, position, move) => rules.play(position, move).reason?.en;

describe('deal 1', () => {
  it('is laid out and dealt as in the worked example', () => {
    const table = new GameTable(spider, 1);
    expect(exposed(table.position)).toBe('8H TH AH JC 4H 7H QS QC 7C 3S');
    expect(table.position.faceDown).toEqual([5, 4, 4, 5, 4, 4, 5, 4, 4, 5]);
    expect(table.legalMoves()).toEqual(['b-d', 'd-g', 'd-h', 'f-a', 'i-a', 'j-e', 'stock']);
    table.play('stock');
    expect(exposed(table.position)).toBe('QH 9S 2S QH 3C AS 4S KS 6D TD');
    expect(new GameTable(mariant, 1).legalMoves()).toEqual(['b-d', 'd-h', 'f-a', 'i-a', 'j-e', 'stock']);
  });

  it('has fewer suits in the easier games', () => {
    expect(exposed(new GameTable(spider2, 1).position)).toBe('8H TH AH JS 4H 7H QS QS 7S 3S');
    expect(exposed(new GameTable(spider1, 1).position)).toBe('8S TS AS JS 4S 7S QS QS 7S 3S');
  });

  it('can be typed with the suits of the packs, or with those that are played', () => {
    for (const names of [spider.dealt(1, {}), spider2.dealt(1, {})]) {
      expect(new GameTable(spider2, spider2.readDealt(names)).position).toEqual(new GameTable(spider2, 1).position);
    }
    expect(spider2.readDealt(Array(5).fill('AS')).problem.en).toBe('there is one AS too many.');
  });

  it('costs a point for each move, deal and undo', () => {
    expect(new GameTable(spider, 1, ['b-d', 'stock']).score).toBe(498);
    expect(new GameTable(spider, 1, ['b-d', 'stock', 'undo']).score).toBe(497);
  });
});

describe('moves', () => {
  it('names the rule that a move breaks', () => {
    const position = laidOut(spider, ['2c 9H 8S 7S', 'AH', '9C', 'TS', '']);
    expect(reason(spider, position, 'a-c*2')).toBeUndefined();
    expect(reason(spider, position, 'a-d*3')).toBe('A group is of one suit, falling by one.');
    expect(reason(spider, position, 'a-e*4')).toBe('A face-down card cannot move.');
    expect(reason(spider, position, 'a-b')).toBe('Nothing goes on an ace.');
    expect(reason(spider, position, 'a-c')).toBe('9♣ is not one rank higher than 7♠.');
    expect(reason(spider, position, 'e-a')).toBe('Column e is empty.');
  });

  it('moves mixed groups in Mariant, but not onto the other suit of a colour', () => {
    const position = laidOut(mariant, ['2c 9H 8S 7S', 'AH', '9C', 'TS']);
    expect(reason(mariant, position, 'a-d*3')).toBeUndefined();
    expect(reason(mariant, position, 'a-c*2')).toBe('8♠ cannot go on the other suit of its colour.');
  });

  it('removes a series and turns the card under it, as part of a move or a deal', () => {
    const moved = spider.play(laidOut(spider, [`5d ${run('KQJT98765432', 'S')}`, 'AS']), 'b-a');
    expect([moved.columns[0], moved.faceDown[0], spider.score(moved)]).toEqual([[parseCard('5D')], 0, 599]);
    const dealt = spider.play(
      laidOut(spider, [run('KQJT98765432', 'S'), ...Array(9).fill('KH')], run('A23456789T', 'S')),
      'stock',
    );
    expect([dealt.columns[0], dealt.series]).toEqual([[], [3]]);
  });

  it('keeps a series whose king is face down, or whose suits are mixed', () => {
    expect(spider.play(laidOut(spider, [`ks ${run('QJT98765432', 'S')}`, 'AS']), 'b-a').series).toEqual([]);
    expect(mariant.play(laidOut(mariant, [run('KQJT98765432', 'S'), 'AH']), 'b-a').series).toEqual([]);
  });

  it('deals over an empty column only with fewer than ten cards on the table', () => {
    const stock = run('A23456789T', 'S');
    expect(reason(spider, laidOut(spider, [run('T98765432A', 'H')], stock), 'stock')).toMatch(/^Fill every/);
    expect(reason(spider, laidOut(spider, [run('98765432A', 'H')], stock), 'stock')).toBeUndefined();
  });
});

describe('one click', () => {
  const clicked = (columns) => bestMove(laidOut(spider, columns), 0, 1)?.to;

  it('prefers the longest run of the suit, then another suit, then an empty column', () => {
    expect(clicked(['2c 7S', '', '8H', '8S', '9S 8S'])).toBe(4);
    expect(clicked(['2c 7S', '', '8H'])).toBe(2);
    expect(clicked(['2c 7S', 'KH', ''])).toBe(2);
  });

  it('does not move a whole column to an empty one', () => {
    expect(clicked(['7S', ''])).toBeUndefined();
  });
});

describe('pointless shuffling', () => {
  const isFutile = (columns, stock) => {
    const check = checkFutility(laidOut(spider, [...columns, ...Array(10 - columns.length).fill('3c KH')], stock));
    for (;;) {
      const { done, value } = check.next();
      if (done) return value;
    }
  };

  it('is told from play that leads somewhere', () => {
    expect(isFutile(['2c 8H 7S', '2c 8D'])).toBe(true);
    expect(isFutile(['2c 8H 7S', '2c 8D', '2c 9D'])).toBe(false);
    expect(isFutile(['2c 8H 7S', '2c 8D'], run('A23456789T', 'S'))).toBe(false);
  });
});
