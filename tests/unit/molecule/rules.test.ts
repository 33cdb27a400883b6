import { describe, expect, test } from 'vitest';
import { Random } from '../../../emu/random.ts';
import { ABSORBED, cellName, CELLS, gridOf, PORTS, trace } from '../../../src/games/molecule/box.ts';
import { cellOfMove, molecule, rayMove, witnessOf } from '../../../src/games/molecule/rules.ts';
import { GameTable } from '../../../src/table/table.ts';
import { answer, exitByTheBook, wrongAnswer } from './helpers.ts';

const deal = (number = 1, options = {}) => new GameTable(molecule, number, [], options);
const cells = (names: string) => names.split(' ').map(cellOfMove);
const exit = (names: string, port: number) => trace(gridOf(cells(names)), port);
const play = (table: ReturnType<typeof deal>, ...moves: string[]) =>
  moves.forEach((move) => expect(table.play(move), move).toBeUndefined());
const refusal = (table: ReturnType<typeof deal>, move: string) => table.play(move)?.reason.en;

describe('deal 1', () => {
  test('has the molecules of the worked example, whatever ends the first', () => {
    expect(deal().position.atoms).toEqual(cells('b6 a2 c2 c4'));
    for (const moves of [answer(deal().position), wrongAnswer(deal().position), ['timeout']]) {
      expect(deal().after(moves).position.atoms).toEqual(cells('b5 f5 a2 b3'));
    }
    expect(molecule.dealt!(1, deal().options).slice(0, 8).join(' ')).toBe('b6 a2 c2 c4 b5 f5 a2 b3');
  });

  test('has its rays', () => {
    const rays = PORTS.map((port) => deal().after([rayMove(port)]).position.rays[0]);
    const joined = rays.filter((ray) => ray.exit > ray.port).map((ray) => `${ray.port}-${ray.exit}`);
    expect(rays.filter((ray) => ray.exit === ABSORBED).map(({ port }) => port)).toEqual([
      2, 4, 5, 6, 10, 19, 21, 23, 30, 32,
    ]);
    expect(rays.filter((ray) => ray.exit === ray.port).map(({ port }) => port)).toEqual([1, 3, 22, 31]);
    expect(joined.join(' ')).toBe('7-9 8-17 11-18 12-20 13-28 14-27 15-26 16-25 24-29');
  });
});

describe('a ray', () => {
  test.each([
    ['goes straight past', 'h8', 1, 24],
    ['is absorbed by an atom ahead', 'e4', 4, ABSORBED],
    ['is absorbed before it can be turned', 'e4 e5', 4, ABSORBED],
    ['is absorbed at the edge before it can be reflected', 'a4 a5', 4, ABSORBED],
    ['is turned away', 'e5', 4, 29],
    ['is turned back by two', 'e3 e5', 4, 4],
    ['is reflected before it enters', 'a5', 4, 4],
  ])('%s', (_name, atoms, port, expected) => expect(exit(atoms, port)).toBe(expected));

  test('does what a plain reading of the rules does, and can be run backwards', () => {
    const random = new Random(1);
    for (let trial = 0; trial < 240; trial++) {
      const atoms = random.shuffle([...CELLS]).slice(0, 4 + (trial % 3));
      const exits = PORTS.map((port) => trace(gridOf(atoms), port));
      expect(exits).toEqual(PORTS.map((port) => exitByTheBook(atoms, port)));
      expect(exits.every((other, index) => other === ABSORBED || exits[other - 1] === index + 1)).toBe(true);
    }
  });

  test('uses up both of its ports', () => {
    const table = deal().after(['ray-7']);
    expect(refusal(table, 'ray-7')).toMatch(/twice/);
    expect(refusal(table, 'ray-9')).toMatch(/already left/);
    expect(table.legalMoves()).toHaveLength(30 + 64);
  });
});

describe('an answer', () => {
  test('needs exactly as many marks as atoms', () => {
    const table = deal().after(['a1', 'b1', 'c1']);
    expect(refusal(table, 'check')).toMatch(/1 more cell /);
    play(table, 'd1');
    expect(refusal(table, 'e1')).toMatch(/only 4 atoms/);
    play(table, 'a1', 'e1', 'check');
  });

  test('scores 40 less the rays', () => {
    const table = deal().after(['ray-1', 'ray-7', ...answer(deal().position)]);
    expect(table.position).toMatchObject({ score: 38, level: 2, lives: 3, rays: [], marks: [] });
  });

  test('is right if it differs only in an atom that no ray can reach', () => {
    const position = { ...deal().position, atoms: cells('c3 f3 c6 f6 d4'), marks: cells('c3 f3 c6 f6 e5') };
    expect(molecule.play(position, 'check')).toMatchObject({ level: 2, lives: 3 });
  });

  test('is wrong if it fits only the rays that were fired, and a fired ray is the first to be blamed', () => {
    const fits = deal().after(['ray-16', 'b6', 'a2', 'c2', 'c5', 'check']).position;
    expect(fits).toMatchObject({ level: 1, lives: 2, score: 0 });
    expect(witnessOf(deal().after(['ray-16', 'ray-21', 'b6', 'a2', 'c2', 'c5', 'check']).position.ended!)).toBe(21);
  });
});

describe('a game', () => {
  const solved = (levels: number) => {
    const table = deal();
    for (let level = 0; level < levels; level++) play(table, ...answer(table.position));
    return table;
  };

  test.each([
    [9, 'lost'],
    [10, 'won'],
  ])('with %i levels solved is %s, but only with its last life', (levels, status) => {
    const table = solved(levels);
    play(table, 'timeout', 'timeout');
    expect(table.status).toBe('playing');
    play(table, ...wrongAnswer(table.position));
    expect([table.status, table.score, table.legalMoves()]).toEqual([status, 40 * levels, []]);
    for (const move of ['ray-1', 'a1', 'timeout']) expect(refusal(table, move)).toMatch(/over/);
  });

  test('ends after level 30', () => {
    expect([solved(29).status, solved(30).status, solved(30).score]).toEqual(['playing', 'won', 1200]);
  });

  test('allows 12% less time at each level, and all of it again after a lost life', () => {
    const limits = [deal(), deal().after(['timeout']), solved(2)].map(({ position }) => molecule.timeLimit!(position)!);
    expect(limits.map(({ seconds }) => seconds.toFixed(3))).toEqual(['240.000', '240.000', '185.856']);
    expect(new Set(limits.map(({ period }) => period)).size).toBe(3);
  });

  test('without a clock is practice, and has no time-out', () => {
    const table = deal(1, { clock: 'off' });
    expect([molecule.timeLimit!(table.position), molecule.isPractice!(table.options)]).toEqual([undefined, true]);
    expect(refusal(table, 'timeout')).toMatch(/no clock/);
  });

  test('reads moves in any case, and has no undo', () => {
    const table = deal().after(['RAY-12', 'C4', 'ray-03']);
    expect(table.log).toEqual(['ray-12', 'c4', 'ray-3']);
    for (const move of ['ray-0', 'ray-33', 'ray-', 'i1', 'a9', 'a0']) expect(table.readMove(move)).toBeUndefined();
    expect(refusal(table, 'undo')).toMatch(/no undo/);
  });

  test('accepts exactly the moves that it lists, and its diagram hides the atoms until the end', () => {
    const random = new Random(2);
    const every = [...PORTS.map(rayMove), ...CELLS.map(cellName), 'check'];
    for (const atoms of ['4', '5', '6']) {
      const table = deal(random.below(1e9) + 1, { atoms });
      while (table.status === 'playing') {
        const accepted = every.filter((move) => 'atoms' in molecule.play(table.position, move));
        expect(table.legalMoves()).toEqual(accepted.map(String).sort());
        expect(molecule.diagram!(table.position).join()).not.toContain('*');
        table.play(random.pick(accepted));
      }
      expect(molecule.diagram!(table.position).join().match(/\*/g)).toHaveLength(Number(atoms));
    }
  });
});
