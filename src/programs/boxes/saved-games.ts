import { isInProgress } from '../../table/saves.ts';
import { joinWords, t } from '../../text/phrase.ts';
import { menu, MOST_ROWS } from '../../ui/menu.ts';
import type { Command } from '../../ui/scene.ts';
import type { Attempt } from '../play/attempt.ts';
import { unfinishedAttempts, unfinishedSaves } from '../play/attempts.ts';
import { dealNote } from '../play/notes.ts';
import type { Routes } from '../routes.ts';
import type { System } from '../system.ts';

const TITLE = t('Saved games');
/** One column, less the rows of More and Close. */
const PER_PAGE = MOST_ROWS - 2;

const gamesWithSaves = (system: System): string[] =>
  system.collection.gameListings
    .filter((listing) => unfinishedSaves(system, listing).some(isInProgress))
    .map(({ id }) => id);

/** A record that has just been opened is not listed until it is set aside or played in. */
const gamesInProgress = (system: System, current?: Attempt): Attempt[] =>
  gamesWithSaves(system)
    .flatMap((id) => unfinishedAttempts(system, system.collection.game(id)))
    .filter(({ save }) => isInProgress(save) && (save.begun || save.id !== current?.save.id));

function openSavedGames(system: System, routes: Routes, current?: Attempt): void {
  const saved = gamesInProgress(system, current).map((attempt, index): Command => {
    const { game, table, save } = attempt;
    return {
      id: `saved-${index + 1}`,
      label: joinWords([game.about.name, dealNote(table.deal, save.day)], ', '),
      value: t('move {number}', { number: table.line.length }),
      run: () => routes.play(attempt),
    };
  });
  if (saved.length === 0) return system.stage.tell(t('No game is in progress.'));
  let first = 0;
  const turn = (): void => {
    first = first + PER_PAGE < saved.length ? first + PER_PAGE : 0;
  };
  const more = saved.length > PER_PAGE ? [{ id: 'more', label: t('More…'), keepsOpen: true, run: turn }] : [];
  menu(system.stage, {
    id: 'saved-games',
    title: TITLE,
    commands: () => [...saved.slice(first, first + PER_PAGE), ...more],
  });
}

export const savedGamesCommand = (system: System, routes: Routes, current?: Attempt): Command => ({
  id: 'saved-games',
  label: TITLE,
  run: () => system.loader.load(gamesWithSaves(system), ['game'], () => openSavedGames(system, routes, current)),
});
