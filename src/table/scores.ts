import * as v from 'valibot';
import type { Ranking } from './rules.ts';
import { COUNT, DAY, type FileFormat } from './storage/format.ts';
import type { GameTable } from './table.ts';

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
  /** In a game that ranks by time. */
  seconds: v.optional(COUNT),
  /** As a record spells them. Each set of options has its own ten places. */
  options: v.optional(v.string()),
});

export type ScoreEntry = v.InferOutput<typeof SCORE_ENTRY>;

export const SCORES_FORMAT: FileFormat<{ entries: ScoreEntry[] }> = {
  version: 2,
  schema: v.object({ entries: v.array(SCORE_ENTRY) }),
  empty: { entries: [] },
};

export const beats = ({ lowerScoreIsBetter }: Ranking, score: number, other: number): boolean =>
  lowerScoreIsBetter ? score < other : score > other;

const ranksAbove = (ranking: Ranking, entry: ScoreEntry, other: ScoreEntry): boolean =>
  ranking.ranksByTime
    ? (entry.seconds ?? Infinity) < (other.seconds ?? Infinity)
    : beats(ranking, entry.score, other.score);

/** Where a low score or time is best, stopping early would beat finishing, so only a win can be ranked. */
export function hasRankedScore({
  rules,
  status,
  score,
}: Pick<GameTable, 'status' | 'score'> & { rules: Ranking }): boolean {
  if (rules.lowerScoreIsBetter || rules.ranksByTime) return status === 'won';
  return status !== 'playing' && score > 0;
}

/** The ten places of one set of options. */
export const entriesFor = (entries: readonly ScoreEntry[], options = ''): ScoreEntry[] =>
  entries.filter((entry) => (entry.options ?? '') === options);

/** The entries with this one in its place, if it earns one. A tie ranks below the older entry. */
export function withEntry(ranking: Ranking, entries: readonly ScoreEntry[], entry: ScoreEntry): ScoreEntry[] {
  const rivals = entriesFor(entries, entry.options);
  const earlier = rivals.find(({ id }) => id === entry.id);
  if (earlier && !ranksAbove(ranking, entry, earlier)) return [...entries];
  const others = rivals.filter((other) => other !== earlier);
  const place = others.filter((other) => !ranksAbove(ranking, entry, other)).length;
  return [...entries.filter((other) => !rivals.includes(other)), ...others.toSpliced(place, 0, entry).slice(0, PLACES)];
}

export const earnsPlace = (ranking: Ranking, entries: readonly ScoreEntry[], entry: ScoreEntry): boolean =>
  withEntry(ranking, entries, entry).includes(entry);

/** As `1:05`. */
export const timeText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
