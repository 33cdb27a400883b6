import { expect, test } from 'vitest';
import { Random } from '../../../emu/random.ts';
import { autoplay, hint, solve } from '../../../src/engine/analysis.ts';
import { engine } from '../../../src/games/hexmines/engine.ts';
import { FAIR_DEALS } from '../../../src/games/hexmines/fair-deals.ts';
import { makeGrid } from '../../../src/games/hexmines/grid.ts';
import { CLOSED, closedCells, layMines, MINE, opened, rules, type Field } from '../../../src/games/hexmines/rules.ts';
import { numbersInPlay } from '../../../src/games/hexmines/search/clues.ts';
import { risksOf } from '../../../src/games/hexmines/search/risks.ts';
import { unpackDeals } from '../../../src/table/daily.ts';
import { drawnField, SMALL, tableOf } from './fields.ts';

/** Tries every subset of the closed cells. */
function bruteRisks(field: Field, numbers = numbersInPlay(field), countsMines = true) {
  const { grid, shown, mineCount } = field;
  const closed = closedCells(field);
  const bitsIn = (mask: number): number => (mask ? 1 + bitsIn(mask & (mask - 1)) : 0);
  const demand = (cells: readonly number[], mines: number) => ({
    mask: cells.reduce((mask, cell) => (shown[cell] === CLOSED ? mask | (1 << closed.indexOf(cell)) : mask), 0),
    mines: mines - cells.filter((cell) => shown[cell] === MINE).length,
  });
  const demands = numbers.map((cell) => demand(grid.neighbours[cell], shown[cell]));
  if (countsMines) demands.push(demand(grid.cells, mineCount));
  const layouts: number[] = [];
  for (let layout = 0; layout < 1 << closed.length; layout++) {
    if (demands.every(({ mask, mines }) => bitsIn(layout & mask) === mines)) layouts.push(layout);
  }
  return new Map(closed.map((cell, bit) => [cell, layouts.filter((one) => (one >> bit) & 1).length / layouts.length]));
}

/** With at most 13 closed cells, and an opened mine in every third. */
function smallPositions(count: number) {
  const random = new Random(4);
  const grid = makeGrid(5, 4);
  const fields = Array.from({ length: count }, (_, index) => {
    const order = random.shuffle([...grid.cells]);
    const mines = order.splice(0, 3 + random.below(5));
    let field = opened(layMines(grid, mines, 3), index % 3 ? [] : [mines[0]]);
    while (closedCells(field).length > 13) field = opened(field, order.splice(0, 1));
    return field;
  });
  return fields.filter((field) => !rules.isWon(field));
}

const POSITIONS = smallPositions(140);

test('every risk is that of brute force', () => {
  for (const field of POSITIONS) {
    const exact = bruteRisks(field);
    const wrong = [...risksOf(field)].filter(([cell, risk]) => {
      const truth = exact.get(cell)!;
      return !(Math.abs(risk - truth) < 1e-12) || (risk === 0) !== (truth === 0);
    });
    expect(wrong).toEqual([]);
  }
});

test('a hint rings numbers that prove it and none to spare, or gives the least risk exactly', () => {
  const kinds = { numbers: 0, count: 0, odds: 0 };
  for (const field of POSITIONS) {
    const { move, reason, evidence = [] } = engine.advise(engine.see(field));
    const { names } = field.grid;
    const cell = names.indexOf(move);
    const risks = bruteRisks(field);
    expect(risks.get(cell)).toBeCloseTo(Math.min(...risks.values()), 12);
    if (risks.get(cell)! > 0) {
      const [, bad, all] = /(\d+) in (\d+)/.exec(reason.en)!;
      expect(Number(bad) / Number(all)).toBeCloseTo(risks.get(cell)!, 12);
      kinds.odds++;
      continue;
    }
    const countsMines = /mines left|every mine/.test(reason.en);
    const numbers = evidence.map((id) => names.indexOf(id.replace('around-', '')));
    const proves = (some: number[]) => bruteRisks(field, some, countsMines).get(cell) === 0;
    expect(proves(numbers)).toBe(true);
    expect(numbers.filter((_, index) => proves(numbers.toSpliced(index, 1)))).toEqual([]);
    kinds[countsMines ? 'count' : 'numbers']++;
  }
  expect(Math.min(...Object.values(kinds))).toBeGreaterThan(2);
});

test('a field is fair exactly when brute force clears it with no guess', () => {
  const verdicts = POSITIONS.map((start) => {
    let field = start;
    for (let safe = [0]; safe.length > 0; field = opened(field, safe)) {
      safe = [...bruteRisks(field)].filter(([, risk]) => risk === 0).map(([cell]) => cell);
    }
    expect(engine.isFair(start)).toBe(rules.isWon(field));
    return rules.isWon(field);
  });
  expect(new Set(verdicts).size).toBe(2);
});

test('the count of mines settles what the numbers cannot', () => {
  expect(engine.advise(drawnField('o*#')).reason.en).toBe('C1 is safe, by the ringed numbers and the mines left.');
  expect(engine.advise(drawnField('*o#')).reason.en).toBe('No cell is sure. A1 risks least: 1 in 2.');
});

test('the player cannot see a hidden mine', () => {
  expect(engine.see(drawnField('*o#'))).toEqual(engine.see(drawnField('#o*')));
});

test('with no zone, no deal is fair, and the odds are those of the whole field', () => {
  const table = tableOf(1, `${SMALL} zones=0`);
  expect(engine.isFair(table.position)).toBe(false);
  expect(hint(engine, table)!.reason.en).toBe('No cell is sure. A1 risks least: 5 in 44.');
});

test('hints clear the daily deals with no life lost, through any flags', () => {
  const deals = unpackDeals(FAIR_DEALS);
  expect([deals.length, deals[0]]).toEqual([1461, 1_000_000]);
  const random = new Random(2);
  for (const deal of [deals[0], deals[1460]]) {
    const table = tableOf(deal, 'lives=1');
    for (const move of table.legalMoves()) if (move.startsWith('flag') && random.below(3) > 0) table.play(move);
    expect(autoplay(engine, table).status).toBe('won');
    expect(solve(engine, table)).toMatchObject({ verdict: 'winnable', score: 148 });
  }
});

test('hints end an unfair game too, and each reason fits one line', () => {
  for (let deal = 1; deal <= 4; deal++) {
    const table = tableOf(deal, 'size=small density=high zones=0 lives=3');
    for (const move of table.legalMoves()) if (move.startsWith('flag') && deal % 4 === 0) table.play(move);
    for (let advice = hint(engine, table); advice; advice = hint(engine, table)) {
      expect(Math.max(advice.reason.en.length, advice.reason.fr.length)).toBeLessThanOrEqual(58);
      expect(table.play(advice.move)).toBeUndefined();
    }
    expect(table.status).not.toBe('playing');
  }
});
