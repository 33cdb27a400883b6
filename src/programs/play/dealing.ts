/** The two commands that throw a game in progress away. Each asks first, unless there is nothing to lose. */
import { say, type Phrase } from '../../text/phrase.ts';
import { alert, DECLINE } from '../../ui/alert.ts';
import type { Command } from '../../ui/scene.ts';
import { Attempt } from './attempt.ts';
import type { Seated } from './seated.ts';

function askingFirst(scene: Seated, command: Command, title: Phrase, text: Phrase): Command {
  const { id, label, run } = command;
  const choices = [{ id: 'yes', label, run }, DECLINE];
  const ask = (): void => void alert(scene.stage, { id: `confirm-${id}`, icon: 'question', title, text, choices });
  return scene.table.canUndo && scene.table.status === 'playing' ? { ...command, run: ask } : command;
}

export function newDealCommand(scene: Seated): Command {
  const run = (): void => {
    scene.attempt.abandon();
    scene.routes.play(Attempt.newDeal(scene.system, scene.game));
  };
  return askingFirst(
    scene,
    { id: 'new', label: say('New deal', 'Nouvelle donne'), keys: ['n', 'F2'], run },
    say('Deal again?', 'Redonner ?'),
    say('The game in progress will count as lost.', 'La partie en cours comptera comme perdue.'),
  );
}

export function restartCommand(scene: Seated): Command {
  const consequence = scene.game.rules.hidesCards
    ? say('You have seen some of the cards, so it will be practice.', 'Vous avez vu des cartes : ce sera un exercice.')
    : say('Your moves so far will be dropped.', 'Vos coups seront effacés.');
  return askingFirst(
    scene,
    { id: 'restart', label: say('Restart', 'Recommencer'), keys: ['r'], run: () => scene.restart() },
    say('Restart this deal?', 'Recommencer la donne ?'),
    consequence,
  );
}
