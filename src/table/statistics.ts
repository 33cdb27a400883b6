import * as v from 'valibot';
import { DEAL_KINDS, type DealKind } from './deal-kinds.ts';
import type { Ranking } from './rules.ts';
import { beats } from './scores.ts';
import { COUNT, DAY, type FileFormat } from './storage/format.ts';

/** Finished games beyond this many are folded into the totals. */
const GAMES_KEPT = 100;

/** `assisted` is a win in practice. `open` is a game that can still be resumed. */
const OUTCOME = v.picklist(['open', 'lost', 'assisted', 'won']);
export type Outcome = v.InferOutput<typeof OUTCOME>;

const GAME = v.object({ id: v.string(), kind: v.picklist(DEAL_KINDS), outcome: OUTCOME, score: v.optional(COUNT) });
export type PlayedGame = v.InferOutput<typeof GAME>;

const TOTALS = v.object({
  played: COUNT,
  won: COUNT,
  assisted: COUNT,
  streak: COUNT,
  longestStreak: COUNT,
  best: v.optional(COUNT),
});
export type Totals = v.InferOutput<typeof TOTALS>;

/** A kind of deal, or all of them. */
export type Scope = DealKind | 'all';

const SCHEMA = v.object({
  older: v.record(v.picklist([...DEAL_KINDS, 'all']), TOTALS),
  /** Oldest first. A game is replaced by its id, so nothing can count twice. */
  games: v.array(GAME),
  daily: v.record(DAY, OUTCOME),
});
export type Statistics = v.InferOutput<typeof SCHEMA>;

export const STATISTICS_FORMAT: FileFormat<Statistics> = {
  version: 1,
  schema: SCHEMA,
  empty: { older: {}, games: [], daily: {} },
};

const NO_GAMES: Totals = { played: 0, won: 0, assisted: 0, streak: 0, longestStreak: 0 };

function better(rules: Ranking, first: number | undefined, second: number | undefined): number | undefined {
  if (first === undefined || second === undefined) return first ?? second;
  return beats(rules, second, first) ? second : first;
}

/** A game never loses the best outcome that it has had. */
export const betterOutcome = (first: Outcome | undefined, second: Outcome): Outcome =>
  first !== undefined && OUTCOME.options.indexOf(first) > OUTCOME.options.indexOf(second) ? first : second;

function withGame(rules: Ranking, totals: Totals, { outcome, score }: PlayedGame): Totals {
  const streak = outcome === 'open' ? totals.streak : outcome === 'won' ? totals.streak + 1 : 0;
  return {
    played: totals.played + 1,
    won: totals.won + Number(outcome === 'won'),
    assisted: totals.assisted + Number(outcome === 'assisted'),
    streak,
    longestStreak: Math.max(totals.longestStreak, streak),
    best: better(rules, totals.best, score),
  };
}

export const gamesIn = ({ games }: Statistics, scope: Scope): PlayedGame[] =>
  games.filter(({ kind }) => scope === 'all' || kind === scope);

export const totalsOf = (rules: Ranking, statistics: Statistics, scope: Scope): Totals =>
  gamesIn(statistics, scope).reduce(
    (totals, game) => withGame(rules, totals, game),
    statistics.older[scope] ?? NO_GAMES,
  );

/** What has been counted for a game so far. `day` is given for a daily deal. */
export const outcomeOf = (statistics: Statistics, id: string, day?: string): Outcome | undefined =>
  day ? statistics.daily[day] : statistics.games.find((game) => game.id === id)?.outcome;

/** Adds a game or brings it up to date. Returns `statistics` itself if there is nothing new. */
export function noteGame(rules: Ranking, statistics: Statistics, game: PlayedGame, day?: string): Statistics {
  const known = statistics.games.find(({ id }) => id === game.id);
  const daily = day
    ? { ...statistics.daily, [day]: betterOutcome(statistics.daily[day], game.outcome) }
    : statistics.daily;
  // The day's first attempt has been folded into the totals, so only the calendar can change.
  if (!known && day && day in statistics.daily) return { ...statistics, daily };
  const merged = {
    ...game,
    outcome: betterOutcome(known?.outcome, game.outcome),
    score: better(rules, known?.score, game.score),
  };
  if (known?.outcome === merged.outcome && known.score === merged.score) return statistics;
  // A game takes its place in the streak when it ends.
  const games =
    known?.outcome === merged.outcome
      ? statistics.games.map((other) => (other === known ? merged : other))
      : [...statistics.games.filter((other) => other !== known), merged];

  const folded = games.filter(({ outcome }) => outcome !== 'open').slice(0, -GAMES_KEPT);
  const older = { ...statistics.older };
  for (const old of folded) {
    for (const scope of [old.kind, 'all'] as const) older[scope] = withGame(rules, older[scope] ?? NO_GAMES, old);
  }
  return { older, games: games.filter((other) => !folded.includes(other)), daily };
}
