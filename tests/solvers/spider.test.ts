import { describe, expect, it } from 'vitest';
import { Random } from '../../emu/random.ts';
import { autoplay, hint, solve } from '../../src/engine/analysis.ts';
import { isOffered } from '../../src/engine/find.ts';
import { engine as mariant } from '../../src/games/mariant/engine.ts';
import { engine as spider1 } from '../../src/games/spider-1/engine.ts';
import { engine as spider2 } from '../../src/games/spider-2/engine.ts';
import { WEIGHTS } from '../../src/games/spider-2/weights.ts';
import { engine as spider } from '../../src/games/spider/engine.ts';
import { makeShift, parseShift } from '../../src/games/spider/moves.ts';
import { engineOf } from '../../src/games/spider/search/engine-of.ts';
import { LINEAR_UNITS, UNITS } from '../../src/games/spider/search/network.ts';
import { packWeights, unpackWeights } from '../../src/games/spider/search/packing.ts';
import { unseenCards } from '../../src/games/spider/search/planner.ts';
import { explain } from '../../src/games/spider/search/reasons.ts';
import { shorten } from '../../src/games/spider/search/shorten.ts';
import { Budget } from '../../src/search/budget.ts';
import { GameTable } from '../../src/table/table.ts';
import { shippedFairDeals } from '../built-in.ts';
import { laidOut, run } from '../unit/spider/layout.ts';

const ENGINES = [spider, spider2, spider1, mariant].map((engine) => [engine.rules.id, engine]);
const played = (rules, position, moves) => moves.reduce((before, move) => rules.play(before, move), position);
const keyOf = ({ columns, faceDown, stock }) => JSON.stringify([columns, faceDown, stock.length]);

/** A plain search of everything, by the rules alone. Undefined if there is too much. */
function canWin(rules, start) {
  const seen = new Set([keyOf(start)]);
  const waiting = [start];
  for (const position of waiting) {
    if (rules.isWon(position)) return true;
    if (waiting.length > 1500) return undefined;
    for (const move of rules.legalMoves(position)) {
      const next = rules.play(position, move);
      if (!seen.has(keyOf(next))) waiting.push(next);
      seen.add(keyOf(next));
    }
  }
  return false;
}

/** A game played at random until at most one deal is left. */
function randomEnding(rules, random) {
  let position = rules.setUp(1 + random.below(1000), {});
  for (const left = random.pick([0, 0, 10]); position.stock.length > left;) {
    position = rules.play(position, random.pick(rules.legalMoves(position)));
  }
  return position;
}

describe('the solver', () => {
  it.each(ENGINES)('wins %s with lines short enough to watch', (_id, engine) => {
    for (const deal of shippedFairDeals(engine.rules).slice(1, 3)) {
      const { verdict, moves } = solve(engine, new GameTable(engine.rules, deal), { work: 2_000_000 });
      expect([verdict, new GameTable(engine.rules, deal, moves).status]).toEqual(['winnable', 'won']);
      expect(moves.length).toBeLessThan(280);
    }
  });

  it.each([ENGINES[0], ENGINES[3]])('says unwinnable in %s only where a plain search agrees', (_id, engine) => {
    const { rules } = engine;
    const random = new Random(12);
    const endings = Array.from({ length: 24 }, () => randomEnding(rules, random));
    const proved = endings.filter(
      (ending) => engine.solve(ending, new Budget({ work: 2000 })).verdict === 'unwinnable',
    );
    const findings = proved.map((ending) => canWin(rules, ending));
    expect(findings).not.toContain(true);
    expect(findings.filter((finding) => finding === false).length).toBeGreaterThan(4);
  });

  it.each([ENGINES[0], ENGINES[3]])('never says unwinnable along a winning line of %s', (_id, engine) => {
    const table = new GameTable(engine.rules, shippedFairDeals(engine.rules)[1]);
    const { moves } = solve(engine, table, { work: 2_000_000 });
    const verdicts = moves.map((move) => (table.play(move), solve(engine, table, { work: 1000 }).verdict));
    expect(new Set(verdicts)).toEqual(new Set(['unknown', 'winnable']));
  });

  it('proves nothing when its work or its memory runs out', () => {
    const table = new GameTable(spider.rules, 1);
    for (const limits of [{ work: 1000 }, { memoryBytes: 1000 }, { memoryBytes: 420_000 }, { timeIsUp: () => true }]) {
      expect(solve(spider, table, limits)).toMatchObject({ verdict: 'unknown', moves: [] });
    }
  });

  it('deals over empty columns when fewer than ten cards are on the table', () => {
    const position = { ...laidOut(spider.rules, ['KS QS JS'], run('T98765432A', 'S')), series: [0, 0, 1, 1, 2, 2, 3] };
    const { moves } = spider.solve(position, new Budget({ work: 1_000_000 }));
    expect(spider.rules.isWon(played(spider.rules, position, moves))).toBe(true);
  });

  it.each(ENGINES)('sees at once that a sample of the daily deals of %s can be won', (_id, engine) => {
    const sample = shippedFairDeals(engine.rules).filter((_, day) => day % 500 === 0);
    expect(sample.filter((deal) => isOffered(engine, new GameTable(engine.rules, deal), 'winnable'))).toHaveLength(3);
  });

  it('drops detours from a line', () => {
    const position = laidOut(spider.rules, ['2c 7S', '8H', '8S', '9D 4C', '5C']);
    const line = ['a-b', 'd-e', 'e-f', 'b-c', 'f-e'].map(parseShift);
    expect(new Set(shorten(position, line).map(makeShift))).toEqual(new Set(['a-c', 'd-e']));
  });
});

describe('the player', () => {
  it.each([
    [spider1, 8],
    [spider2, 5],
  ])('wins most of its games at the quick setting', (engine, least) => {
    const games = Array.from({ length: 10 }, (_, index) => autoplay(engine, new GameTable(engine.rules, index + 1)));
    expect(games.filter(({ status }) => status === 'won').length).toBeGreaterThanOrEqual(least);
  });

  it.each(ENGINES)('sees no face-down card and no card of the stock in %s', (_id, engine) => {
    const random = new Random(3);
    const { position } = new GameTable(engine.rules, 7, ['stock']);
    const others = random.shuffle(unseenCards(position));
    const columns = position.columns.map((cards, index) =>
      cards.map((card, place) => (place < position.faceDown[index] ? others.pop() : card)),
    );
    expect(columns).not.toEqual(position.columns);
    expect(engine.see({ ...position, columns, stock: others })).toEqual(engine.see(position));
  });

  it('gives hints that never come back to a table, whatever was played before, and that do not depend on earlier hints', () => {
    const random = new Random(5);
    const table = new GameTable(spider2.rules, 4);
    let seen = new Set();
    for (let move = 0; move < 120; move++) {
      if (random.below(12) === 0) {
        table.play(
          random.pick(
            table
              .legalMoves()
              .filter((legal) => legal !== 'stock')
              .concat(table.legalMoves()[0]),
          ),
        );
        seen = new Set();
      }
      const advice = hint(spider2, table);
      if (!advice) break;
      if (move % 25 === 0) expect(hint(engineOf(spider2.rules, WEIGHTS), table)).toEqual(advice);
      expect(advice.reason.en.length).toBeLessThanOrEqual(58);
      expect(seen.has(keyOf(table.position))).toBe(false);
      seen.add(keyOf(table.position));
      expect(table.play(advice.move)).toBeUndefined();
    }
    expect(table.log.length).toBeGreaterThan(60);
  });

  it('gives up when only shuffling remains', () => {
    const position = laidOut(spider.rules, ['2c 8H 7S', '2c 8D', ...Array(8).fill('3c KH')]);
    expect(spider.rules.legalMoves(position)).toEqual(['a-b']);
    expect(spider.advise(spider.see(position), true)).toBeUndefined();
  });

  it('names the first thing that a plan gains', () => {
    const position = laidOut(spider.rules, ['2c 9H 7S', '8H', 'TC', '8S', '5D', 'KD 4D']);
    const reason = (...moves) =>
      explain(
        position,
        moves.map((move) => (move === 'stock' ? undefined : parseShift(move))),
      ).en;
    expect(reason('a-b', 'a-c')).toBe('A card can be turned up in 2 moves.');
    expect(reason('a-d', 'a-c')).toBe('This joins 7♠ to its own suit.');
    expect(reason('f-g', 'stock')).toBe('An empty column must be filled before the deal.');
    expect(reason('a-b', 'stock')).toBe('This leaves a better table for the deal.');
    expect(reason('stock')).toBe('No move is worth more than a deal now.');
  });

  it('stores small weights finely, though large ones share their row', () => {
    const random = new Random(1);
    const sizeAt = (index) => (index % UNITS < LINEAR_UNITS ? 10 : 0.1);
    const weights = unpackWeights(WEIGHTS).map((_, index) => (2 * random.fraction() - 1) * sizeAt(index));
    const stored = unpackWeights(packWeights(weights));
    expect(weights.filter((weight, index) => Math.abs(weight - stored[index]) > sizeAt(index) / 100)).toHaveLength(0);
  });
});
