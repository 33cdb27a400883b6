import { GAMES } from '../../games/games.ts';
import { isInProgress } from '../../table/saves.ts';
import { joinWords, say } from '../../text/phrase.ts';
import { menu, MOST_ROWS } from '../../ui/menu.ts';
import type { Command } from '../../ui/scene.ts';
import type { Attempt } from '../play/attempt.ts';
import { unfinishedAttempts } from '../play/attempts.ts';
import { dealNote } from '../play/notes.ts';
import type { Routes } from '../routes.ts';
import type { System } from '../system.ts';

const TITLE = say('Saved games', 'Parties en cours');
/** One column, less the rows of More and Close. */
const PER_PAGE = MOST_ROWS - 2;

/** A record that has just been opened is not listed until it is set aside or played in. */
const gamesInProgress = (system: System, current?: Attempt): Attempt[] =>
  GAMES.flatMap((game) => unfinishedAttempts(system, game)).filter(
    ({ save }) => isInProgress(save) && (save.begun || save.id !== current?.save.id),
  );

function openSavedGames(system: System, routes: Routes, current?: Attempt): void {
  const saved = gamesInProgress(system, current).map((attempt, index): Command => {
    const { game, table, save } = attempt;
    return {
      id: `saved-${index + 1}`,
      label: joinWords([game.rules.name, dealNote(table.deal, save.day)], ', '),
      value: say(`move ${table.line.length}`, `coup ${table.line.length}`),
      run: () => routes.play(attempt),
    };
  });
  if (saved.length === 0) return system.stage.tell(say('No game is in progress.', "Aucune partie n'est en cours."));
  let first = 0;
  const turn = (): void => {
    first = first + PER_PAGE < saved.length ? first + PER_PAGE : 0;
  };
  const more =
    saved.length > PER_PAGE ? [{ id: 'more', label: say('More…', 'Suite…'), keepsOpen: true, run: turn }] : [];
  menu(system.stage, {
    id: 'saved-games',
    title: TITLE,
    commands: () => [...saved.slice(first, first + PER_PAGE), ...more],
  });
}

export const savedGamesCommand = (system: System, routes: Routes, current?: Attempt): Command => ({
  id: 'saved-games',
  label: TITLE,
  run: () => openSavedGames(system, routes, current),
});
