/** Puts the player's name to a high score, and offers that name for the next. */
import type { Listing } from '../../collection/collection.ts';
import type { Saves } from '../../table/saves.ts';
import { LONGEST_NAME, withEntry, type ScoreEntry } from '../../table/scores.ts';
import { NAME_LETTERS, type TextFieldOptions } from '../../ui/text-field.ts';
import { PLAYER_FILE, savesFile, scoresFile } from '../files.ts';
import type { System } from '../system.ts';
import { rankingOf } from './naming.ts';

/** A disk with no last name on it, as release 1 left it, offers the latest in the game's table. */
export function nameField({ fileStore }: System, listing: Listing): Omit<TextFieldOptions, 'done'> {
  const { entries } = fileStore.read(scoresFile(listing));
  const latest = entries.toSorted((first, second) => first.day.localeCompare(second.day)).at(-1);
  return { alphabet: NAME_LETTERS, longest: LONGEST_NAME, offered: fileStore.read(PLAYER_FILE).name ?? latest?.name };
}

export function nameScore({ fileStore, collection }: System, listing: Listing, entry: ScoreEntry, name: string): void {
  fileStore.updateTogether<[Saves, { entries: ScoreEntry[] }, { name?: string }]>(
    [savesFile(listing), scoresFile(listing), PLAYER_FILE],
    ([saves, scores]) => [
      { ...saves, unnamed: saves.unnamed.filter(({ id }) => id !== entry.id) },
      { entries: withEntry(rankingOf(collection, listing), scores.entries, { ...entry, name }) },
      { name },
    ],
  );
}
