/** What the player can do with a game besides moving its cards. */
import { LAST_DEAL, parseDealNumber } from '../../cards/deal.ts';
import { refuse } from '../../table/rules.ts';
import { UNDO } from '../../table/table.ts';
import { say, type Phrase } from '../../text/phrase.ts';
import { alert, DECLINE } from '../../ui/alert.ts';
import { menu } from '../../ui/menu.ts';
import type { Command } from '../../ui/scene.ts';
import { DIGITS, TextEntry } from '../../ui/text-entry.ts';
import { keysCommand, rulesCommand } from '../boxes/help.ts';
import { optionsCommand } from '../boxes/options.ts';
import { savedGamesCommand } from '../boxes/saved-games.ts';
import { scoresCommand } from '../boxes/scores-window.ts';
import { fileCommands, shareCommands } from '../boxes/share.ts';
import { statisticsCommand } from '../boxes/statistics-window.ts';
import { dailyAttempt, numberedAttempt } from './attempts.ts';
import { giveUpCommand, newDealCommand, restartCommand } from './dealing.ts';
import { nameCommands } from './ending.ts';
import { reviewCommands } from './review.ts';
import type { Seated } from './seated.ts';

function redo(scene: Seated): void {
  const move = scene.table.nextRedo;
  if (move) scene.play(move);
  else scene.refuse(refuse('There is no move to redo.', "Il n'y a aucun coup à refaire."));
}

function chooseDeal({ system, routes, game }: Seated): void {
  const range = say(`A deal is a number from 1 to ${LAST_DEAL}.`, `Une donne est un nombre de 1 à ${LAST_DEAL}.`);
  const done = (text: string): void => {
    const deal = parseDealNumber(text);
    if (deal) routes.play(numberedAttempt(system, game, deal));
  };
  system.stage.open(
    new TextEntry(system.stage, {
      id: 'deal-number',
      title: say('Deal number', 'Numéro de donne'),
      prompt: () =>
        say('The same number always gives the same cards.', 'Un même numéro donne toujours les mêmes cartes.'),
      promptLines: 1,
      alphabet: DIGITS,
      longest: String(LAST_DEAL).length,
      objection: (text) => (parseDealNumber(text) ? undefined : range),
      done,
    }),
  );
}

function quitCommand({ stage, routes, game }: Seated): Command {
  const leave = (): void => routes.leave(game);
  if (game.program === 'variations')
    return { id: 'quit', label: say('Other games', 'Autres jeux'), keys: ['q'], run: leave };
  const run = (): void => {
    alert(stage, {
      id: 'quit',
      icon: 'question',
      title: say('Quit the game?', 'Quitter le jeu ?'),
      text: say('A game in progress is kept for next time.', 'Une partie en cours est gardée pour la prochaine fois.'),
      choices: [{ id: 'yes', label: say('Quit', 'Quitter'), run: leave }, DECLINE],
    });
  };
  return { id: 'quit', label: say('Quit the game', 'Quitter le jeu'), keys: ['q'], run };
}

function submenu({ stage }: Seated, id: string, title: Phrase, commands: () => Command[]): Command {
  return { id, label: say(`${title.en}…`, `${title.fr}…`), run: () => menu(stage, { id, title, commands }) };
}

export function gameCommands(scene: Seated): Command[] {
  const { system, routes, game, table, stage } = scene;
  const daily = (): void => routes.play(dailyAttempt(system, game, system.host.today()));
  const over = table.status !== 'playing';
  return [
    ...(scene.view.commands?.() ?? []),
    newDealCommand(scene),
    restartCommand(scene),
    { id: 'deal', label: say('Deal number…', 'Numéro de donne…'), keys: ['d'], run: () => chooseDeal(scene) },
    { id: 'daily', label: say('Daily deal', 'Donne du jour'), keys: ['t'], run: daily },
    {
      id: 'undo',
      label: say('Undo', 'Annuler'),
      keys: ['u', 'Ctrl+z', 'Backspace', 'PadL'],
      disabled: !table.canUndo || table.status === 'won',
      run: () => scene.play(UNDO),
    },
    {
      id: 'redo',
      label: say('Redo', 'Refaire'),
      keys: ['y', 'Ctrl+y', 'Ctrl+Shift+z', 'PadR'],
      disabled: !table.nextRedo,
      run: () => redo(scene),
    },
    { id: 'hint', label: say('Hint', 'Indice'), keys: ['h', 'PadY'], disabled: over, run: () => scene.adviser.hint() },
    // Only a finished game has a score to name, and it cannot be given up.
    nameCommands(scene).at(0) ?? giveUpCommand(scene),
    submenu(scene, 'review', say('Solver and replay', 'Solveur et revue'), () => reviewCommands(scene)),
    rulesCommand(stage, game),
    keysCommand(stage),
    scoresCommand(system, game),
    statisticsCommand(system, routes, game),
    savedGamesCommand(system, routes, scene.attempt),
    submenu(scene, 'share', say('Share and files', 'Partage et fichiers'), () => [
      ...shareCommands(system, table),
      ...fileCommands(system),
    ]),
    optionsCommand(system, () => scene.adviser.refresh()),
    quitCommand(scene),
  ];
}
