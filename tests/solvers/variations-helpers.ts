import { expect } from 'vitest';
import { Random } from '../../emu/random.ts';
import { makeCard, parseCard } from '../../src/cards/card.ts';
import { playLegal } from '../../src/games/shared/search/play-legal.ts';
import { FILLED } from '../../src/games/shared/search/shapes.ts';
import { bitCount } from '../../src/search/bits.ts';
import { Budget } from '../../src/search/budget.ts';

export const PACK = Array.from({ length: 52 }, (_, card) => card);

export const cards = (text) => text.split(' ').flatMap((code) => parseCard(code) ?? []);

/** `count` places in reading order. `..` is an empty one, and so are those not named. */
export function places(text, count) {
  const codes = text.split(/[ /]+/);
  return Array.from({ length: count }, (_, place) => parseCard(codes[place] ?? '') ?? null);
}

export const restOfPack = (...used) => PACK.filter((card) => !used.flat().includes(card));

export const shuffledRank = (random, rank) => random.shuffle([0, 1, 2, 3].map((suit) => makeCard(rank, suit)));

/** A triangle of some shape that can arise, holding all of the cards. */
export function randomTriangle(random, held) {
  const shapes = [...FILLED].filter((filled) => bitCount(filled) === held.length);
  const filled = random.pick(shapes);
  const left = [...held];
  return Array.from({ length: 28 }, (_, place) => (filled & (1 << place) ? left.pop() : null));
}

export const replay = (rules, start, moves) =>
  moves.reduce((position, move) => playLegal(rules, position, move), start);

/** Tries every legal move, with no pruning but for positions already met. */
export function plainVerdict(rules, start) {
  const seen = new Set();
  const wins = (position) => {
    if (rules.isWon(position)) return true;
    const passes = `${position.beginner || position.redeals} ${position.matchedThisPass}`;
    const key = rules.diagram(position).join() + passes;
    if (seen.has(key)) return false;
    seen.add(key);
    return rules.legalMoves(position).some((move) => wins(playLegal(rules, position, move)));
  };
  return wins(start) ? 'winnable' : 'unwinnable';
}

/** The solver agrees with the plain search, and its line wins. */
export function checkSolver(engine, position) {
  const budget = new Budget();
  const { verdict, moves } = engine.solve(position, budget);
  const picture = engine.rules.diagram(position).join('\n');
  expect(verdict, picture).toBe(plainVerdict(engine.rules, position));
  if (verdict === 'winnable') expect(engine.rules.isWon(replay(engine.rules, position, moves)), picture).toBe(true);
  else expect(moves).toEqual([]);
  return { verdict, moves, work: budget.spent };
}

/** Checks seeded positions, of which a fair share must go each way. */
export function checkRandomPositions(engine, count, makePosition) {
  const random = new Random(1991);
  const verdicts = Array.from({ length: count }, () => checkSolver(engine, makePosition(random)).verdict);
  const wins = verdicts.filter((verdict) => verdict === 'winnable').length;
  expect(Math.min(wins, count - wins)).toBeGreaterThan(count / 10);
}

/** Follows the advice to its end, and returns every position on the way with the advice given there. */
export function followAdvice(engine, start, strong = false) {
  const steps = [];
  for (let position = start; steps.length < 1000;) {
    const advice = engine.advise(engine.see(position), strong);
    steps.push({ position, advice });
    if (!advice) return steps;
    position = playLegal(engine.rules, position, advice.move);
  }
  throw new Error('The player does not stop.');
}

export const playerWins = (engine, start, strong = false) =>
  engine.rules.isWon(followAdvice(engine, start, strong).at(-1).position);
