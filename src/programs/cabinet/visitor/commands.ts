/** What a visitor can do with a game besides moving its cards. */
import { RESIGN, UNDO } from '../../../table/table.ts';
import { say } from '../../../text/phrase.ts';
import { alert } from '../../../ui/alert.ts';
import type { Command } from '../../../ui/scene.ts';
import { rulesCommand } from '../../boxes/help.ts';
import type { Adviser } from '../../play/adviser.ts';
import type { TableScene } from '../../play/table-scene.ts';

/** A visitor's game, as its menu sees it. */
export interface Visiting extends TableScene {
  readonly adviser: Adviser;
  readonly practice: boolean;
  markPractice(): void;
  /** Shows the end of a game that is over. */
  conclude(): void;
}

const UNDO_LABEL = say('Undo', 'Annuler');
const GIVE_UP = say('Give up', 'Abandonner');
const PLAY_ON: Command = { id: 'cancel', label: say('Play on', 'Continuer'), run: () => {} };

/** Help costs the game its place in the tables, so the visitor is asked the first time. */
function asHelp(scene: Visiting, command: Command): Command {
  const { id, label, run } = command;
  const ask = (): void => {
    alert(scene.stage, {
      id: `confirm-${id}`,
      icon: 'question',
      title: say('Play for practice?', "Jouer pour s'exercer ?"),
      text: say(
        'With this help, the game will not enter the score tables.',
        "Avec cette aide, la partie n'entrera pas au classement.",
      ),
      choices: [{ id: 'yes', label, run }, PLAY_ON],
    });
  };
  return scene.practice || command.disabled ? command : { ...command, run: ask };
}

function undoCommand(scene: Visiting): Command {
  const { table, game } = scene;
  const run = (): void => {
    if (game.rules.hidesCards && table.canUndo) scene.markPractice();
    scene.play(UNDO);
  };
  const undo = { id: 'undo', label: UNDO_LABEL, keys: ['PadL'], disabled: !table.canUndo, run };
  return game.rules.hidesCards ? asHelp(scene, undo) : undo;
}

function giveUp(scene: Visiting): void {
  alert(scene.stage, {
    id: 'give-up',
    icon: 'question',
    title: say('Give up this game?', 'Abandonner la partie ?'),
    text: say('It ends here, with the score that you have.', "Elle s'arrête ici, avec votre score actuel."),
    choices: [PLAY_ON, { id: 'yes', label: GIVE_UP, run: () => scene.play(RESIGN) }],
  });
}

const withPadKeysOnly = (command: Command): Command => ({
  ...command,
  keys: command.keys?.filter((key) => key.startsWith('Pad')),
});

export function visitorCommands(scene: Visiting): Command[] {
  const hint = { id: 'hint', label: say('Hint', 'Indice'), keys: ['PadY'], run: () => scene.adviser.hint() };
  return [
    rulesCommand(scene.stage, scene.game),
    undoCommand(scene),
    asHelp(scene, hint),
    ...(scene.view.commands?.() ?? []),
    { id: 'give-up', label: GIVE_UP, run: () => giveUp(scene) },
  ].map(withPadKeysOnly);
}

/** Where nothing is hidden, a dead end need not be the end. */
export function offerLastUndo(scene: Visiting): void {
  alert(scene.stage, {
    id: 'blocked',
    icon: 'stop',
    title: say('Blocked', 'Bloqué'),
    text: say('No card can move.', 'Aucune carte ne peut bouger.'),
    insists: true,
    choices: [
      { id: 'undo', label: UNDO_LABEL, run: () => scene.play(UNDO) },
      { id: 'give-up', label: GIVE_UP, run: () => scene.conclude() },
    ],
  });
}
