/** A high score waits on the disk until it has a name, so a slip does not lose it. */
import type { Collection, Listing } from '../../collection/collection.ts';
import { earnsPlace, type ScoreEntry } from '../../table/scores.ts';
import { t } from '../../text/phrase.ts';
import { savesFile, scoresFile } from '../files.ts';
import type { System } from '../system.ts';
import type { Ranking } from '../../table/rules.ts';

export const ENTER_A_NAME = t('Enter a name');

/** A game must be loaded for this. A program's is in its listing. */
export const rankingOf = (collection: Collection, listing: Listing): Ranking =>
  collection.part(listing.id, 'game')?.rules ?? listing;

/** Those that would still enter the table, the best first. */
export function unnamedScores({ fileStore, collection }: System, listing: Listing): ScoreEntry[] {
  const { unnamed } = fileStore.read(savesFile(listing));
  return unnamed.filter((entry) =>
    earnsPlace(rankingOf(collection, listing), fileStore.read(scoresFile(listing)).entries, entry),
  );
}
