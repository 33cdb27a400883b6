import * as v from 'valibot';
import { optionsText } from './options.ts';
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
  /** For a win, what ranks it among equal scores. An entry that lacks these comes after those that have them. */
  tieBreak: v.optional(v.number()),
  tieSeconds: v.optional(COUNT),
  /** As a record spells them. Each set of options has its own ten places. */
  options: v.optional(v.string()),
});

export type ScoreEntry = v.InferOutput<typeof SCORE_ENTRY>;

export const SCORES_FORMAT: FileFormat<{ entries: ScoreEntry[] }> = {
  version: 3,
  schema: v.object({ entries: v.array(SCORE_ENTRY) }),
  empty: { entries: [] },
};

export const beats = ({ lowerScoreIsBetter }: Ranking, score: number, other: number): boolean =>
  lowerScoreIsBetter ? score < other : score > other;

/** What an entry is ranked by, in order. Lower is better in each. */
const ranksOf = (ranking: Ranking, { score, seconds, tieBreak, tieSeconds }: ScoreEntry): number[] => [
  ranking.ranksByTime ? (seconds ?? Infinity) : ranking.lowerScoreIsBetter ? score : -score,
  tieBreak === undefined ? Infinity : ranking.tieBreak?.lowerIsBetter ? tieBreak : -tieBreak,
  tieSeconds ?? Infinity,
];

function ranksAbove(ranking: Ranking, entry: ScoreEntry, other: ScoreEntry): boolean {
  const [mine, theirs] = [ranksOf(ranking, entry), ranksOf(ranking, other)];
  const first = mine.findIndex((rank, index) => rank !== theirs[index]);
  return first >= 0 && mine[first] < theirs[first];
}

/** The part of an entry that a finished game decides. */
export type Result = Omit<ScoreEntry, 'id' | 'name' | 'deal' | 'day'>;

/** `seconds` is undefined for a game that was not timed from its start. */
export function resultOfTable(table: GameTable, seconds: number | undefined): Result {
  const { rules, score } = table;
  const won = table.status === 'won';
  const tieBreak = won ? rules.tieBreak?.of(table.position, table.line) : undefined;
  return {
    score,
    won,
    seconds: rules.ranksByTime ? (seconds ?? 0) : undefined,
    // Anything else from an added game would make the whole file unreadable.
    tieBreak: Number.isFinite(tieBreak) ? tieBreak : undefined,
    tieSeconds: won && rules.breaksTiesByTime ? seconds : undefined,
    options: optionsText(rules, table.options) || undefined,
  };
}

/** Where a low score or time is best, stopping early would beat finishing, so only a win can be ranked. */
export function hasRankedScore({
  rules,
  status,
  score,
}: Pick<GameTable, 'status' | 'score'> & { rules: Ranking }): boolean {
  if (rules.lowerScoreIsBetter || rules.ranksByTime) return status === 'won' && score >= 0;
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
