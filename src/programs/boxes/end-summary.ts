/** How a game or a program ended, and where that leaves it in the score table. */
import type { Listing } from '../../collection/collection.ts';
import { entriesFor, PLACES, withEntry, type ScoreEntry } from '../../table/scores.ts';
import { joinWords, t, type Words } from '../../text/phrase.ts';
import type { Command } from '../../ui/scene.ts';
import { scoresFile } from '../files.ts';
import { rankingOf, unnamedScores } from '../play/naming.ts';
import type { System } from '../system.ts';
import { tieNotes } from './score-table.ts';

export interface Ending {
  readonly listing: Listing;
  readonly won: boolean;
  /** Absent if the score cannot be ranked. */
  readonly entry?: ScoreEntry;
  /** Which score table is the game's, as a record spells its options. */
  readonly options?: string;
  readonly result: Words;
  /** Shown under the result. They are asked for at each frame. */
  readonly lines?: () => Words[];
  /** Shown when there is no name to take and no table to show. */
  readonly notes?: readonly Words[];
  /** The ways on, which are always offered. The first is the default. */
  readonly next: readonly Command[];
  /** Offered with the notes. */
  readonly reviews?: (isNameOwed: boolean) => Command[];
  /** There is a table behind the box to go back to. */
  readonly closes?: boolean;
  /** Called once the player has given a name or passed, or at once if none is asked for. */
  conclude?(): void;
}

export const tableOf = ({ fileStore }: System, { listing, options }: Ending): ScoreEntry[] =>
  entriesFor(fileStore.read(scoresFile(listing)).entries, options);

/** The game's entry, while that waits on the disk for a name. */
export const waitingEntry = (system: System, { listing, entry }: Ending): ScoreEntry | undefined =>
  unnamedScores(system, listing).find(({ id }) => id === entry?.id);

function placeLine(system: System, ending: Ending, isNaming: boolean): Words | undefined {
  const { listing, entry, won } = ending;
  if (!entry) return undefined;
  const ranking = rankingOf(system.collection, listing);
  const waiting = waitingEntry(system, ending);
  const table = tableOf(system, ending);
  const entries = waiting ? withEntry(ranking, table, waiting) : table;
  const place = entries.findIndex(({ id, score }) => id === entry.id && score === entry.score) + 1;
  if (place > 0 && !waiting) return t('Place {place} in the score table.', { place });
  if (place > 0 && !isNaming) return t('Place {place} is waiting for a name.', { place });
  if (place > 0) {
    return won
      ? t('A high score! Place {place}: your name?', { place })
      : t('You may put a name to it, for place {place}.', { place });
  }
  if (!won) return undefined;
  const isClosed = ranking.lowerScoreIsBetter && !ranking.tieBreak && !ranking.breaksTiesByTime;
  return isClosed && table.at(PLACES - 1)?.score === 0
    ? t('All ten scores are perfect. To start afresh, delete {name} from the disk.', { name: scoresFile(listing).name })
    : t('Not among the ten best.');
}

export function summaryOf(system: System, ending: Ending, isNaming: boolean): Words[] {
  const { listing, entry, result, lines } = ending;
  const ties = entry ? tieNotes(entry, rankingOf(system.collection, listing)) : [];
  const figures = joinWords([result, ...(ties.length > 0 ? [joinWords(ties, ' · ')] : [])], ' ');
  return [figures, lines?.() ?? [], placeLine(system, ending, isNaming) ?? []].flat();
}
