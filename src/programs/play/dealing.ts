/** The commands that end a game in progress. Each asks first, unless there is nothing to lose. */
import { RESIGN } from '../../table/table.ts';
import { say, type Phrase } from '../../text/phrase.ts';
import { alert, DECLINE } from '../../ui/alert.ts';
import type { Command } from '../../ui/scene.ts';
import { newAttempt } from './attempts.ts';
import type { Seated } from './seated.ts';

const ALREADY_COUNTED = say(
  'This deal already has its result in the statistics.',
  'Cette donne a déjà son résultat dans les statistiques.',
);

function ask(scene: Seated, id: string, { label, run }: Command, title: Phrase, text: Phrase): void {
  alert(scene.stage, { id, icon: 'question', title, text, choices: [{ id: 'yes', label, run }, DECLINE] });
}

/** Moves that have been undone count too, since they can be redone. */
function askingFirst(scene: Seated, command: Command, title: Phrase, text: () => Phrase): Command {
  const run = (): void => {
    const { log, status } = scene.table;
    if (log.length > 0 && status === 'playing') ask(scene, `confirm-${command.id}`, command, title, text());
    else command.run();
  };
  return { ...command, run };
}

export function newDealCommand(scene: Seated): Command {
  const { attempt } = scene;
  const run = (): void => {
    const isLostUnasked = attempt.table.log.length === 0 && attempt.save.begun && attempt.isUndecided;
    attempt.abandon();
    scene.routes.play(newAttempt(scene.system, scene.game));
    if (isLostUnasked)
      scene.stage.tell(say('The restarted game counts as lost.', 'La partie recommencée compte comme perdue.'));
  };
  const consequence = (): Phrase => {
    if (!attempt.save.begun)
      return say(
        'This game will be dropped. You have not played in it, so it does not count.',
        "Cette partie sera effacée. Vous n'y avez pas joué : elle ne compte pas.",
      );
    return attempt.isUndecided
      ? say('The game in progress will count as lost.', 'La partie en cours comptera comme perdue.')
      : ALREADY_COUNTED;
  };
  const command = { id: 'new', label: say('New deal', 'Nouvelle donne'), keys: ['n', 'F2'], run };
  return askingFirst(scene, command, say('Deal again?', 'Redonner ?'), consequence);
}

export function restartCommand(scene: Seated): Command {
  const consequence = (): Phrase =>
    scene.game.rules.hidesCards
      ? say(
          'You have seen some of the cards, so it will be practice.',
          'Vous avez vu des cartes : ce sera un exercice.',
        )
      : say('Your moves so far will be dropped.', 'Vos coups seront effacés.');
  const command = { id: 'restart', label: say('Restart', 'Recommencer'), keys: ['r'], run: () => scene.restart() };
  return askingFirst(scene, command, say('Restart this deal?', 'Recommencer la donne ?'), consequence);
}

export function giveUpCommand(scene: Seated): Command {
  const isOver = scene.table.status !== 'playing';
  const command = { id: 'give-up', label: say('Give up', 'Abandonner'), keys: ['g'], run: () => scene.play(RESIGN) };
  const run = (): void => {
    const text = scene.attempt.isUndecided
      ? say('It will count as lost.', 'Elle comptera comme perdue.')
      : ALREADY_COUNTED;
    ask(scene, 'give-up', command, say('Give up this game?', 'Abandonner la partie ?'), text);
  };
  return isOver ? { ...command, disabled: true } : { ...command, run };
}
