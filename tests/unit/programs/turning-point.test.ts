import { expect, test } from 'vitest';
import { turningPoint } from '../../../src/engine/analysis.ts';
import { GameTable } from '../../../src/table/table.ts';
import { sit } from './seat.ts';

const VERDICTS = { w: 'winnable', u: 'unwinnable', '?': 'unknown' };
const LINE = ['stock', 'stock', 'stock', 'stock', 'stock'];

/** A position is the number of moves made. */
const rules = {
  id: 'count',
  setUp: () => 0,
  legalMoves: () => ['stock'],
  play: (made) => made + 1,
  isWon: () => false,
  score: () => 0,
};

/** `verdicts` has a letter for the deal and one for each move of the line. */
const pointOf = (verdicts: string) =>
  turningPoint(
    { rules, solve: (made) => ({ verdict: VERDICTS[verdicts[made as number]], moves: [] }) },
    new GameTable(rules, 1, LINE),
    {},
  );

test('whatever the solver fails to decide, a move is blamed only with proof, and no win is made up', () => {
  const findings = new Set();
  for (let wins = 0; wins <= 6; wins++) {
    for (let undecided = 0; undecided < 64; undecided++) {
      const verdicts = Array.from({ length: 6 }, (_, at) => ((undecided >> at) & 1 ? '?' : at < wins ? 'w' : 'u'));
      const point = pointOf(verdicts.join(''));
      findings.add(point.finding);
      if (point.finding === 'found') {
        expect(verdicts[point.goodMoves]).toBe('w');
        expect(verdicts[point.goodMoves + 1]).toBe(point.proved ? 'u' : '?');
      } else {
        const [at, known] = { 'never winnable': [0, 'u'], 'still winnable': [5, 'w'], unknown: [0, '?'] }[
          point.finding
        ];
        expect(verdicts[at]).toBe(known);
      }
    }
  }
  expect(findings.size).toBe(4);
});

test('a deal too hard to solve does not hide a later proof', () => {
  expect(pointOf('?wwwuu')).toEqual({ finding: 'found', goodMoves: 3, proved: true });
});

const answering = (answer: () => unknown) => ({
  host: { solvers: { ask: (_task, _request, done) => (done(answer()), () => {}) } },
});

test('without proof it says so, and takes no move back until asked', () => {
  const player = sit(
    { game: 'pyramid', deal: 1 },
    answering(() => pointOf('www?uu')),
  );
  player.play(...LINE);
  player.click('menu', 'review', 'turning-point');
  expect(player.text).toContain('It could still be won before move 3. The solver could not tell after that move.');
  expect(player.table.line).toEqual(LINE);
  player.click('go-back');
  expect(player.table.line).toEqual(LINE.slice(0, 2));
  expect(player.message).toBe('Move 3 is in doubt · Stock · Try another');
});

test('the lamp says when it does not know, and speaks up for a loss that it learns of late', () => {
  const verdicts = ['winnable', 'unknown', 'unwinnable'];
  const player = sit(
    { game: 'pyramid', deal: 1, settings: { lamp: true } },
    answering(() => verdicts.shift()),
  );
  player.play('stock');
  expect([player.text.includes('Unknown'), player.message]).toEqual([true, undefined]);
  player.play('stock');
  expect(player.message).toBe('The game can no longer be won.');
});
