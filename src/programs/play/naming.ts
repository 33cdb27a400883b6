/** Puts the player's name to a high score. A score waits on the disk until it has one, so a slip does not lose it. */
import type { Game } from '../../games/game.ts';
import type { Saves } from '../../table/saves.ts';
import { earnsPlace, LONGEST_NAME, withEntry, type ScoreEntry } from '../../table/scores.ts';
import { say } from '../../text/phrase.ts';
import { NAME_LETTERS, TextEntry, type TextEntryOptions } from '../../ui/text-entry.ts';
import { savesFile, scoresFile } from '../files.ts';
import type { System } from '../system.ts';

export const ENTER_A_NAME = say('Enter a name', 'Donner un nom');

/** Those that would still enter the table, the best first. */
export function unnamedScores({ keeper }: System, game: Game): ScoreEntry[] {
  const { unnamed } = keeper.read(savesFile(game));
  return unnamed.filter((entry) => earnsPlace(game.rules, keeper.read(scoresFile(game)).entries, entry));
}

export function nameScore({ keeper }: System, game: Game, entry: ScoreEntry, name: string): void {
  keeper.updateTogether<[Saves, { entries: ScoreEntry[] }]>([savesFile(game), scoresFile(game)], ([saves, scores]) => [
    { ...saves, unnamed: saves.unnamed.filter(({ id }) => id !== entry.id) },
    { entries: withEntry(game.rules, scores.entries, { ...entry, name }) },
  ]);
}

export function askName(
  { stage }: System,
  options: Pick<TextEntryOptions, 'title' | 'prompt' | 'promptLines' | 'done'>,
): void {
  stage.open(new TextEntry(stage, { id: 'name-entry', alphabet: NAME_LETTERS, longest: LONGEST_NAME, ...options }));
}
