import * as v from 'valibot';
import type { Rules } from './rules.ts';
import { COUNT, DAY, type FileFormat } from './storage/format.ts';
import type { Table } from './table.ts';

export const PLACES = 10;
export const LONGEST_NAME = 12;

export const SCORE_ENTRY = v.object({
  /** The attempt that earned it. One attempt holds one place at most. */
  id: v.string(),
  name: v.pipe(v.string(), v.maxLength(4 * LONGEST_NAME)),
  score: COUNT,
  won: v.boolean(),
  deal: v.optional(COUNT),
  day: DAY,
});

export type ScoreEntry = v.InferOutput<typeof SCORE_ENTRY>;

export const SCORES_FORMAT: FileFormat<{ entries: ScoreEntry[] }> = {
  version: 1,
  schema: v.object({ entries: v.pipe(v.array(SCORE_ENTRY), v.maxLength(PLACES)) }),
  empty: { entries: [] },
};

export const beats = ({ lowerScoreIsBetter }: Rules, score: number, other: number): boolean =>
  lowerScoreIsBetter ? score < other : score > other;

/** Where a low score is best, stopping early would beat finishing, so only a win has a score to rank. */
export function hasRankedScore(table: Table): boolean {
  if (table.rules.lowerScoreIsBetter) return table.status === 'won';
  return table.status !== 'playing' && table.score > 0;
}

/** The table with the entry in its place, if it earns one. A tie ranks below the older entry. */
export function withEntry(rules: Rules, entries: readonly ScoreEntry[], entry: ScoreEntry): ScoreEntry[] {
  const earlier = entries.find(({ id }) => id === entry.id);
  if (earlier && !beats(rules, entry.score, earlier.score)) return [...entries];
  const others = entries.filter((other) => other !== earlier);
  const place = others.filter((other) => !beats(rules, entry.score, other.score)).length;
  return others.toSpliced(place, 0, entry).slice(0, PLACES);
}

export const earnsPlace = (rules: Rules, entries: readonly ScoreEntry[], entry: ScoreEntry): boolean =>
  withEntry(rules, entries, entry).includes(entry);
