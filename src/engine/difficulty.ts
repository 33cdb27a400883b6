/** How hard a deal is for a person, measured by how a careless player fares in it. */
import { Random } from '../../emu/random.ts';
import type { Grade, Grades } from '../table/grades.ts';
import type { CarelessGame, Engine } from './engine.ts';

const TRIES = 16;
/** The same for every deal, so that a deal always gets the same grade. */
const SEED = 1;

export function carelessGames(engine: Engine, start: unknown, tries = TRIES, seed = SEED): CarelessGame[] {
  const play = engine.playCarelessly?.bind(engine);
  if (!play) throw new RangeError(`${engine.rules.id} has no careless player.`);
  const random = new Random(seed);
  return Array.from({ length: tries }, () => play(start, random));
}

/** From 0 to 1000. Half is for the tries that were lost, and half for how far short they fell. */
export function difficultyOf(engine: Engine, start: unknown): number {
  const merit = carelessGames(engine, start).reduce((sum, { won, progress }) => sum + Number(won) + progress, 0);
  return Math.round(1000 * (1 - merit / (2 * TRIES)));
}

export const gradeWithin = ([easy, medium]: Grades['limits'], difficulty: number): Grade =>
  difficulty <= easy ? 'easy' : difficulty <= medium ? 'medium' : 'hard';

/** The limits that put a third of these difficulties in each grade, as nearly as ties allow. */
export function limitsFor(difficulties: readonly number[]): Grades['limits'] {
  const sorted = difficulties.toSorted((first, second) => first - second);
  const limitAt = (thirds: number): number => sorted[Math.ceil((thirds * sorted.length) / 3) - 1];
  return [limitAt(1), limitAt(2)];
}
