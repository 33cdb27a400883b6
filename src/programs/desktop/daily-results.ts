/** How the daily deals of all the games have gone. It needs only their statistics, so no game is loaded. */
import { betterOutcome, type Outcome } from '../../table/statistics.ts';
import { plural, t, type Phrase } from '../../text/phrase.ts';
import { statisticsFile } from '../files.ts';
import type { System } from '../system.ts';

export const TODAY = t('Today');

/** By date. */
export type DailyResults = Readonly<Partial<Record<string, Outcome>>>;

/** The best outcome of each day, in any game. */
export function dailyResults({ collection, fileStore }: System): DailyResults {
  const best: Partial<Record<string, Outcome>> = {};
  for (const listing of collection.gameListings) {
    for (const [day, outcome] of Object.entries(fileStore.read(statisticsFile(listing)).daily))
      best[day] = betterOutcome(best[day], outcome);
  }
  return best;
}

const dayBefore = (day: string): string => new Date(Date.parse(day) - 86_400_000).toISOString().slice(0, 10);

/** Days in a row with a win, up to `last`. */
function runUpTo(results: DailyResults, last: string): number {
  let count = 0;
  for (let day = last; results[day] === 'won'; day = dayBefore(day)) count++;
  return count;
}

/** Today cannot break it, since today is not over. */
export const streakOf = (results: DailyResults, today: string): number =>
  runUpTo(results, today) || runUpTo(results, dayBefore(today));

export function streakLine(results: DailyResults, today: string): Phrase {
  const days = streakOf(results, today);
  if (days === 0) return t('Win a daily deal to start a streak.');
  return results[today] === 'won'
    ? plural(days, 'Daily streak: {count} day.', 'Daily streak: {count} days.')
    : plural(days, 'Streak: {count} day. Win today to keep it.', 'Streak: {count} days. Win today to keep it.');
}
