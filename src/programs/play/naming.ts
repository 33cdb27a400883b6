/** Puts the player's name to a high score. A score waits on the disk until it has one, so a slip does not lose it. */
import type { Collection, Listing } from '../../collection/collection.ts';
import type { Saves } from '../../table/saves.ts';
import { earnsPlace, LONGEST_NAME, withEntry, type ScoreEntry } from '../../table/scores.ts';
import { t } from '../../text/phrase.ts';
import { NAME_LETTERS, TextEntry, type TextEntryOptions } from '../../ui/text-entry.ts';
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

export function nameScore({ fileStore, collection }: System, listing: Listing, entry: ScoreEntry, name: string): void {
  fileStore.updateTogether<[Saves, { entries: ScoreEntry[] }]>(
    [savesFile(listing), scoresFile(listing)],
    ([saves, scores]) => [
      { ...saves, unnamed: saves.unnamed.filter(({ id }) => id !== entry.id) },
      { entries: withEntry(rankingOf(collection, listing), scores.entries, { ...entry, name }) },
    ],
  );
}

export function askName(
  { stage }: System,
  options: Pick<TextEntryOptions, 'title' | 'prompt' | 'promptLines' | 'done'>,
): void {
  stage.open(new TextEntry(stage, { id: 'name-entry', alphabet: NAME_LETTERS, longest: LONGEST_NAME, ...options }));
}
