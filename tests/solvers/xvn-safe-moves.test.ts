import { expect, test } from 'vitest';
import { Random } from '../../emu/random.ts';
import { engine } from '../../src/games/xvn/engine.ts';
import { COLUMN_NAMES } from '../../src/games/xvn/moves.ts';
import { xvn } from '../../src/games/xvn/rules.ts';
import { safeMoves } from '../../src/games/xvn/safe-moves.ts';
import { Budget } from '../../src/search/budget.ts';
import { deal, isToSeries, keyOf, picture, play, randomPosition, replay, table } from './xvn-helpers.ts';

const hearts = (text, up, down) => table(text, [13, 13, up, 13], [13, 13, down, 13]);

/** The solver's best score from here, or Infinity if there is no win. */
function bestScore(position) {
  const { verdict, moves } = engine.solveBest(position, new Budget());
  return verdict === 'winnable' ? xvn.score(replay(position, moves)) : Infinity;
}

/** The legal moves of a table that has fewer than 15 columns. */
function narrowMoves(position) {
  const { columns } = position;
  const padded = { ...position, columns: Array.from({ length: 15 }, (_, index) => columns[index] ?? []) };
  return xvn.legalMoves(padded).filter((move) => isToSeries(move) || COLUMN_NAMES.indexOf(move[2]) < columns.length);
}

/** The same by trying every legal move, since the solver itself takes some of these moves for granted. */
function plainBestScore(start) {
  const seen = new Set();
  for (let score = 0, layer = [start]; layer.length > 0; score++) {
    const dearer = [];
    for (const position of layer) {
      if (xvn.isWon(position)) return score;
      if (seen.size === seen.add(keyOf(position)).size) continue;
      for (const move of narrowMoves(position)) (isToSeries(move) ? layer : dearer).push(play(position, move));
    }
    layer = dearer;
  }
  return Infinity;
}

/** One suit near where its series meet, on a table of so few columns that the game may be lost. */
function cramped(random) {
  const columnCount = 3 + random.below(2);
  const position = randomPosition(random, 13 + random.below(4), columnCount, [2]);
  return { ...position, columns: position.columns.slice(0, columnCount) };
}

test('safe moves never cost a point, by the solver', () => {
  const random = new Random(1);
  let [tried, beforeMeeting] = [0, 0];
  while (beforeMeeting < 20) {
    const start = randomPosition(random, 13 + random.below(4), 4 + random.below(6), [2]);
    const moves = safeMoves(start);
    const hasMet = start.up[2] + start.down[2] >= 13;
    if (moves.length === 0 || (hasMet && tried > 20)) continue;
    tried++;
    if (!hasMet) beforeMeeting++;
    expect(bestScore(replay(start, moves)), picture(start)).toBe(bestScore(start));
  }
});

test('nor the win, on a cramped table where other moves to a series do', () => {
  const random = new Random(2);
  const counts = { safeWins: 0, harmful: 0 };
  for (let round = 0; round < 250; round++) {
    const start = cramped(random);
    const safe = safeMoves(start);
    const other = narrowMoves(start).find(isToSeries);
    if (!other) continue;
    const best = plainBestScore(start);
    const after = plainBestScore(replay(start, safe.length > 0 ? safe : [other]));
    if (safe.length > 0) expect(after, picture(start)).toBe(best);
    if (safe.length > 0 && best < Infinity) counts.safeWins++;
    if (safe.length === 0 && after > best) counts.harmful++;
  }
  expect(counts.safeWins).toBeGreaterThan(10);
  expect(counts.harmful).toBeGreaterThan(0);
});

test.each([
  ['an ace of a fresh deal', deal(1), []],
  ['a card whose twin is buried', hearts('AH 2H 3H 4H 5H 7H 6H KH QH JH TH 9H 8H / 7H', 6, 6), []],
  [
    'both copies of the card that both series need',
    hearts('AH 2H 3H 4H 6H 5H KH QH JH TH 8H 9H / 7H / 7H', 6, 6),
    ['b-up', 'c-down'],
  ],
  [
    'a king, when its twin is all that the rising series lacks',
    hearts('KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH / KH', 12, 0),
    ['b-down'],
  ],
  ['any card once the series have met', hearts('KH JH QH / TH', 9, 13), ['b-up']],
])('%s', (_, position, moves) => expect(safeMoves(position)).toEqual(moves));
