import { describe, expect, it } from 'vitest';
import { Random } from '../../emu/random.ts';
import { parseCard, rankOf, suitOf } from '../../src/cards/card.ts';
import { dealCards } from '../../src/cards/deal.ts';
import { engine as pokerEngine } from '../../src/games/poker/engine.ts';
import { handOf } from '../../src/games/poker/hands.ts';
import { CELL_NAMES, LINES, poker } from '../../src/games/poker/rules.ts';
import { ExhaustiveSearch } from '../../src/games/poker/search/exhaust.ts';
import { fillCells } from '../../src/games/poker/search/fill.ts';
import { emptyCellsOf } from '../../src/games/poker/search/geometry.ts';
import { keyOf, pointsOfKey } from '../../src/games/poker/search/keys.ts';
import { Puzzle } from '../../src/games/poker/search/puzzle.ts';
import { Budget } from '../../src/search/budget.ts';
import { Refusal } from '../../src/table/rules.ts';

const PACK = Array.from({ length: 52 }, (_, card) => card);
const start = (deal) => poker.start(dealCards(deal, 1));

function replay(position, moves) {
  for (const move of moves) {
    position = poker.play(position, move);
    expect(position).not.toBeInstanceOf(Refusal);
  }
  return position;
}

function playedTo(deal, placed) {
  let position = start(deal);
  while (25 - position.stock.length < placed)
    position = poker.play(position, pokerEngine.advise(pokerEngine.see(position), false).move);
  return position;
}

function lifted(grid, cells) {
  const stock = cells.map((cell) => grid[cell]);
  return { grid: grid.map((card, cell) => (cells.includes(cell) ? null : card)), stock, unused: [] };
}

/** Tries every arrangement, with no pruning and none of the solver's code. */
function plainBest({ grid, stock }) {
  const table = [...grid];
  const cells = emptyCellsOf(grid);
  const linesEndingAt = (cell) => LINES.filter((line) => line.findLast((place) => grid[place] === null) === cell);
  const endings = cells.map(linesEndingAt);
  const pointsIn = (lines) => lines.reduce((sum, line) => sum + handOf(line.map((cell) => table[cell])).points, 0);
  const best = (cards, depth) =>
    Math.max(
      0,
      ...cards.map((card, index) => {
        table[cells[depth]] = card;
        return pointsIn(endings[depth]) + best(cards.toSpliced(index, 1), depth + 1);
      }),
    );
  return pointsIn(linesEndingAt(undefined)) + best(stock, 0);
}

/** Narrow packs are rich in hands, and holes that share lines make the hands depend on one another. */
const PACKS = [PACK, PACK.filter((card) => rankOf(card) <= 7), PACK.filter((card) => suitOf(card) < 2)];
const HOLES = [
  [...CELL_NAMES.keys()],
  [0, 1, 2, 5, 6, 7, 10, 11, 12],
  [0, 2, 4, 10, 12, 14, 20, 22, 24],
  [10, 11, 12, 13, 14, 2, 7, 17, 22],
  [0, 6, 12, 18, 24, 4, 8, 16, 20],
];
const random = new Random(7);
const SMALL = Array.from({ length: 180 }, (_, index) => {
  const grid = random.shuffle([...PACKS[index % 3]]).slice(0, 25);
  const position = lifted(grid, random.shuffle([...HOLES[index % 5]]).slice(0, 1 + (index % 7)));
  return { position, best: plainBest(position) };
});

function exhaust(position, goalOf) {
  const puzzle = new Puzzle(position);
  expect(new ExhaustiveSearch(puzzle, { goal: () => goalOf(puzzle), spend: () => true }).run(Infinity)).toBe(true);
  expect(poker.score(replay(position, puzzle.bestMoves()))).toBe(puzzle.bestPoints);
  return puzzle.bestPoints;
}

it('the fast evaluator agrees with handOf on all 2,598,960 hands', () => {
  let agreed = 0;
  const choose = (cards, from) => {
    if (cards.length === 5) agreed += Number(pointsOfKey(keyOf(cards)) === handOf(cards).points);
    else for (let card = from; card < 52; card++) choose([...cards, card], card + 1);
  };
  choose([], 0);
  expect(agreed).toBe(2_598_960);
}, 60_000);

describe('the exhaustive search, unaided by annealing, against trying every arrangement', () => {
  it('climbs to the best score', () => {
    for (const { position, best } of SMALL) expect(exhaust(position, (puzzle) => puzzle.bestPoints + 1)).toBe(best);
  });

  it('keeps the best arrangement when the bound leaves no slack', () => {
    for (const { position, best } of SMALL) expect(exhaust(position, () => best)).toBe(best);
  });

  it('finds the same score cell by cell, with no hands chosen or struck out', () => {
    for (const { position, best } of SMALL) {
      const puzzle = new Puzzle(position);
      const anyCard = new Int32Array(25).fill((1 << position.stock.length) - 1);
      const ceilings = Int32Array.from(LINES, (line, index) =>
        line.some((cell) => position.grid[cell] === null) ? 30 : pointsOfKey(puzzle.keys[index]),
      );
      fillCells(puzzle, { goal: () => best, spend: () => true }, anyCard, ceilings);
      expect(puzzle.bestPoints).toBe(best);
    }
  });

  it('never prunes a known arrangement of a position too big to try in full', () => {
    for (let deal = 2001; deal <= 2010; deal++) {
      const end = replay(start(deal), pokerEngine.solveBest(start(deal), new Budget({ work: 5000 })).moves);
      const position = lifted(end.grid, random.shuffle([...CELL_NAMES.keys()]).slice(0, 16));
      random.shuffle(position.stock);
      expect(exhaust(position, () => poker.score(end))).toBeGreaterThanOrEqual(poker.score(end));
    }
  });
});

describe('the Poker solver', () => {
  it('gives the true verdict on small positions, and solveBest the true best', () => {
    const verdicts = new Set();
    for (let deal = 2001; deal <= 2040; deal++) {
      const line = pokerEngine.solve(start(deal), new Budget({ work: 20_000 })).moves;
      const position = replay(start(deal), [...line.slice(0, 18), line[18 + (deal % 2)]]);
      const best = plainBest(position);
      const { verdict } = pokerEngine.solve(position, new Budget());
      verdicts.add(verdict);
      expect(verdict).toBe(best >= 80 ? 'winnable' : 'unwinnable');
      expect(poker.score(replay(position, pokerEngine.solveBest(position, new Budget()).moves))).toBe(best);
    }
    expect(verdicts.size).toBe(2);
  });

  it('decides the middle of a game, with a whole line that bears out the verdict', () => {
    for (let deal = 2001; deal <= 2010; deal++)
      for (const placed of [0, 8, 12, 24, 25]) {
        const position = playedTo(deal, placed);
        const { verdict, moves } = pokerEngine.solve(position, new Budget({ work: 500_000 }));
        const end = replay(position, moves);
        expect(end.stock).toEqual([]);
        expect(verdict).toBe(poker.isWon(end) ? 'winnable' : 'unwinnable');
      }
  });

  it('finds five straight flushes crossed by five fours of a kind', () => {
    const grid = 'AC 2C 3C 4C 5C AD 2D 3D 4D 5D AH 2H 3H 4H 5H AS 2S 3S 4S 5S 9C TC JC QC KC'.split(' ').map(parseCard);
    const position = { grid: Array(25).fill(null), stock: random.shuffle(grid), unused: [] };
    const { moves } = pokerEngine.solveBest(position, new Budget({ work: 100_000 }));
    expect(poker.score(replay(position, moves))).toBeGreaterThanOrEqual(5 * 30 + 5 * 16);
  });

  it('repeats itself for the same work', () => {
    const par = () => pokerEngine.solveBest(start(2001), new Budget({ work: 20_000 }));
    expect(par()).toEqual(par());
  });

  it.each([{ work: 1 }, { timeIsUp: () => true }, { memoryBytes: 100 }])('says unknown past the cap %o', (limits) => {
    const position = playedTo(2002, 12);
    expect(pokerEngine.solve(position, new Budget()).verdict).toBe('unwinnable');
    const { verdict, moves } = pokerEngine.solve(position, new Budget(limits));
    expect(verdict).toBe('unknown');
    expect(replay(position, moves).stock).toEqual([]);
  });
});
