import { tIn, type Phrase } from '../text/phrase.ts';
import { shippedDeals, unpackDeals } from './daily.ts';

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];

export const GRADE_NAMES: Readonly<Record<Grade, Phrase>> = {
  easy: tIn('difficulty', 'Easy'),
  medium: tIn('difficulty', 'Medium'),
  hard: tIn('difficulty', 'Hard'),
};

/** How hard a game's deals are, under its default options. */
export interface Grades {
  /** The greatest difficulty of an easy deal, and of a medium one. */
  readonly limits: readonly [number, number];
  /** The first letter of the grade of each shipped deal, in order. */
  readonly letters: string;
}

/** The shipped deals that have this grade. */
export function dealsOfGrade(game: Parameters<typeof shippedDeals>[0] & { grades?: Grades }, grade: Grade): number[] {
  const [packed, letters] = [shippedDeals(game), game.grades?.letters.replace(/\s/g, '')];
  return packed && letters ? unpackDeals(packed).filter((_, index) => letters[index] === grade[0]) : [];
}
