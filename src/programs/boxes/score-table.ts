/** A score table's entries in words. */
import type { Ranking } from '../../table/rules.ts';
import { timeText, type ScoreEntry } from '../../table/scores.ts';
import { joinWords, t, type Words } from '../../text/phrase.ts';

export const NO_SCORES = t('No scores yet.');

/** The time in a game that ranks by time, and otherwise the score. */
export const resultText = ({ score, seconds }: ScoreEntry): string =>
  seconds === undefined ? String(score) : timeText(seconds);

/** How equal wins are ranked, if not by age alone. */
export const tieRule = ({ tieBreak, breaksTiesByTime }: Ranking): Words | undefined =>
  tieBreak?.explanation ?? (breaksTiesByTime ? t('Equal wins: the faster comes first.') : undefined);

/** Such as "Stock: 5" and "Time: 1:20". */
export function tieNotes({ tieBreak, tieSeconds }: ScoreEntry, ranking: Ranking = {}): Words[] {
  const note = (heading: Words, text: string): Words => t('{heading}: {text}', { heading, text });
  return [
    ...(tieBreak === undefined || !ranking.tieBreak ? [] : [note(ranking.tieBreak.label, String(tieBreak))]),
    ...(tieSeconds === undefined ? [] : [note(t('Time'), timeText(tieSeconds))]),
  ];
}

export const describeScores = (entries: readonly ScoreEntry[], ranking?: Ranking): Words[] =>
  entries.length === 0
    ? [NO_SCORES]
    : entries.map((entry, index) =>
        joinWords(
          [`${index + 1}. ${entry.name}, ${resultText(entry)}, ${entry.day}`, ...tieNotes(entry, ranking)],
          ', ',
        ),
      );
