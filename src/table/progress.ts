/** How a game's save, statistics and practice mark change together. These run again on what is really stored. */
import type { GameRules } from './rules.ts';
import { findSave, hasSameMoves, isOutOfDate, statisticsId, withoutSave, withSave } from './saves.ts';
import type { Save, Saves } from './saves.ts';
import { earnsPlace, withEntry, type ScoreEntry } from './scores.ts';
import { isPracticeFor, withSighting, type SeenDeals } from './seen-deals.ts';
import { noteGame, type Outcome, type Statistics } from './statistics.ts';

export type Progress = [saves: Saves, statistics: Statistics, seen: SeenDeals];

/** A game as one tab has it. */
export interface Snapshot {
  readonly rules: GameRules;
  /** From `dealKey`. */
  readonly deal: string;
  readonly save: Save;
  readonly outcome: 'open' | 'lost' | 'won';
  /** Present if the game is over with a score that can be ranked. */
  readonly entry?: ScoreEntry;
}

function counted(statistics: Statistics, { rules, save, entry }: Snapshot, outcome: Outcome): Statistics {
  const { kind, day, begun, practice } = save;
  const game = { id: statisticsId(save), kind, outcome, score: practice ? undefined : entry?.score };
  return begun ? noteGame(rules, statistics, game, day) : statistics;
}

/**
 * Stores a game that has changed from `known`. The first tab to store a change owns the game: one made to an
 * out-of-date copy is dropped, and that tab catches up. `scores` is the game's score table.
 */
export function withProgress(
  [saves, statistics, seenBefore]: Progress,
  snapshot: Snapshot,
  known: Save,
  scores: readonly ScoreEntry[],
): Progress {
  const { rules, deal, outcome, entry } = snapshot;
  const mine = snapshot.save;
  const hasMoved = !hasSameMoves(mine, known);
  // Help that comes after the end does not change the result.
  const isLive = hasMoved || outcome === 'open';
  const practice = mine.practice || (isLive && isPracticeFor(seenBefore, deal, mine));
  const hasLearnt = mine.begun && (rules.hidesInformation || mine.practice);
  const seen = hasLearnt ? withSighting(seenBefore, deal, mine, mine.practice) : seenBefore;
  if (isOutOfDate(saves, known)) return [saves, statistics, seen];

  const stored = findSave(saves, mine.id);
  const save = {
    ...mine,
    practice: practice || (stored?.practice ?? false),
    concluded: mine.concluded || (!hasMoved && (stored?.concluded ?? false)),
  };
  const isHighScore = entry && hasMoved && !save.concluded && !save.practice && earnsPlace(rules, scores, entry);
  const unnamed = isHighScore ? withEntry(rules, saves.unnamed, entry) : saves.unnamed;
  return [
    { ...withSave(saves, save), unnamed },
    counted(statistics, { ...snapshot, save }, outcome === 'won' && save.practice ? 'assisted' : outcome),
    seen,
  ];
}

/** Drops a game, unless another tab has played on. If it was begun and not finished, it counts as lost. */
export function withoutProgress([saves, statistics, seen]: Progress, snapshot: Snapshot): Progress {
  if (isOutOfDate(saves, snapshot.save)) return [saves, statistics, seen];
  const isLost = snapshot.outcome === 'open';
  return [withoutSave(saves, snapshot.save.id), isLost ? counted(statistics, snapshot, 'lost') : statistics, seen];
}
