import { describe, expect, test } from 'vitest';
import { Random } from '../../emu/random.ts';
import { autoplay, hint, solve } from '../../src/engine/analysis.ts';
import { CELLS, gridOf, PORTS, rayAt, squareOfCell, trace, type Ray } from '../../src/games/molecule/box.ts';
import { engine } from '../../src/games/molecule/engine.ts';
import { cellOfMove, molecule, portOfMove } from '../../src/games/molecule/rules.ts';
import { survey } from '../../src/games/molecule/search/survey.ts';
import { GameTable } from '../../src/table/table.ts';

const deal = (number: number, atoms = 4) => new GameTable(molecule, number, [], { atoms: String(atoms) });
const behaviour = (atoms: readonly number[]) => PORTS.map((port) => trace(gridOf(atoms), port)).join();
const raysAt = (atoms: readonly number[], ports: number[]) =>
  ports.map((port) => ({ port, exit: trace(gridOf(atoms), port) }));
const fits = (grid: Uint8Array, rays: readonly Ray[]) => rays.every(({ port, exit }) => trace(grid, port) === exit);
const sorted = (molecules: readonly number[][]) => molecules.map(String).sort();

/** Tries every molecule. */
function bruteForce(size: number, rays: readonly Ray[]) {
  const [found, atoms, grid] = [[] as number[][], [] as number[], gridOf([])];
  const place = (from: number) => {
    if (atoms.length === size) {
      if (fits(grid, rays)) found.push([...atoms]);
      return;
    }
    for (let cell = from; cell < 64; cell++) {
      grid[squareOfCell(cell)] = 1;
      atoms.push(cell);
      place(cell + 1);
      atoms.pop();
      grid[squareOfCell(cell)] = 0;
    }
  };
  place(0);
  return found;
}

/** The rays after which the player first calls a deal's first molecule settled. */
function settle(table: ReturnType<typeof deal>, strong: boolean) {
  for (;;) {
    const { move } = engine.advise(engine.see(table.position), strong)!;
    if (!portOfMove(move)) return table.position.rays;
    table.play(move);
  }
}

describe('the survey', () => {
  test('lists what brute force lists, for rays fired at random', () => {
    const random = new Random(1);
    for (const [size, count] of [...[3, 4, 5, 6, 8, 10, 14, 32].map((rays) => [4, rays]), [5, 9]]) {
      const rays = raysAt(random.shuffle([...CELLS]).slice(0, size), random.shuffle([...PORTS]).slice(0, count));
      const { molecules, stride } = survey(size, rays, Infinity);
      expect([stride, sorted(molecules)]).toEqual([1, sorted(bruteForce(size, rays))]);
    }
  });

  test('samples molecules that fit, in proportion to their number', () => {
    const rays = raysAt(deal(1).position.atoms, [2, 12]);
    const { molecules, stride } = survey(4, rays, 2048);
    expect(molecules.every((atoms) => atoms.length === 4 && fits(gridOf(atoms), rays))).toBe(true);
    expect(molecules.length).toBeLessThanOrEqual(2048);
    expect((molecules.length * stride) / bruteForce(4, rays).length).toBeCloseTo(1, 1);
  });

  test('never loses the true molecule of six atoms', () => {
    const random = new Random(2);
    for (let trial = 0; trial < 100; trial++) {
      const atoms = random.shuffle([...CELLS]).slice(0, 6);
      const { molecules } = survey(6, raysAt(atoms, random.shuffle([...PORTS]).slice(0, 16)), Infinity);
      expect(molecules).toContainEqual(atoms.toSorted((a, b) => a - b));
    }
  });
});

describe('the player', () => {
  test.each([
    [4, 6],
    [5, 1],
  ])('with %i atoms stops firing exactly when brute force finds the answer settled', (size, deals) => {
    for (let number = 1; number <= deals; number++) {
      const rays = settle(deal(number, size), number % 2 === 0);
      const before = bruteForce(size, rays.slice(0, -1));
      expect(new Set(before.map(behaviour)).size).toBeGreaterThan(1);
      expect(new Set(before.filter((atoms) => fits(gridOf(atoms), rays)).map(behaviour)).size).toBe(1);
    }
  });

  test('names the ray of greatest entropy, and counts the molecules that fit', () => {
    const table = deal(1).after(['ray-12', 'ray-7', 'ray-30', 'ray-22']);
    const { rays } = table.position;
    const molecules = bruteForce(4, rays);
    const entropy = (port: number) => {
      const counts = Array<number>(33).fill(0);
      for (const atoms of molecules) counts[trace(gridOf(atoms), port)] += 1 / molecules.length;
      return counts.reduce((sum, share) => sum - (share && share * Math.log(share)), 0);
    };
    const { move, reason } = hint(engine, table)!;
    expect(entropy(portOfMove(move))).toBeCloseTo(Math.max(...PORTS.filter((port) => !rayAt(rays, port)).map(entropy)));
    expect(reason.en).toContain(`${molecules.length} molecules`);
  });

  test('sees the same, and advises the same, for two molecules that the rays do not tell apart', () => {
    const { position } = deal(1).after(['ray-12', 'ray-7', 'ray-30', 'a1']);
    const atoms = survey(4, position.rays, 64).molecules.find(
      (other) => behaviour(other) !== behaviour(position.atoms),
    )!;
    const twin = { ...position, atoms, state: 99 };
    expect(engine.see(twin)).toEqual(engine.see(position));
    expect(engine.advise(engine.see(twin), true)).toEqual(engine.advise(engine.see(position), true));
  });

  test('keeps a mark that is as good as the true atom, and lifts one that is not', () => {
    const atoms = ['c3', 'f3', 'c6', 'f6', 'd4'].map(cellOfMove);
    const advise = (...marks: string[]) =>
      engine.advise({ size: 5, rays: raysAt(atoms, PORTS), marks: marks.map(cellOfMove) }, true)!;
    expect(advise('c3', 'f3', 'c6', 'f6', 'e5').move).toBe('check');
    expect(advise('c3', 'f3', 'a1', 'f6', 'e5')).toMatchObject({ move: 'a1', evidence: ['c6'] });
  });

  test.each([4, 5, 6])('with %i atoms never loses a life, even after a clumsy start', (size) => {
    const table = deal(617, size).after(['ray-1', 'h8', 'a1']);
    const end = table.after([...table.log, ...autoplay(engine, table).moves]);
    expect([end.status, end.position.level, end.position.lives]).toEqual(['won', 31, 3]);
  });
});

test('the solver fires no ray, from wherever the marks are', () => {
  const solved = solve(engine, deal(1).after(['ray-1', 'h8', 'b6']));
  expect([solved.verdict, solved.score, solved.moves[0]]).toEqual(['winnable', 1199, 'h8']);
});
