/** What a visitor can do with a game besides making moves. */
import { RESIGN, UNDO } from '../../table/table.ts';
import { t } from '../../text/phrase.ts';
import { alert } from '../../ui/alert.ts';
import type { Command } from '../../ui/scene.ts';
import { hasRules, rulesCommand } from '../../programs/boxes/help.ts';
import type { Adviser } from '../../programs/play/adviser.ts';
import type { GuideContext } from '../../programs/play/guide-offer.ts';
import type { TableScene } from '../../programs/play/table-scene.ts';
import type { CabinetContext } from '../context.ts';

/** A visitor's game, as its menu sees it. */
export interface VisitorScene extends TableScene {
  readonly cabinet: CabinetContext;
  readonly adviser: Adviser;
  readonly practice: boolean;
  readonly guideContext: GuideContext;
  markPractice(): void;
  /** Shows the end of a game that is over. */
  conclude(): void;
}

const UNDO_LABEL = t('Undo');
const GIVE_UP = t('Give up');
const PLAY_ON: Command = { id: 'cancel', label: t('Play on'), run: () => {} };

/** Help makes the game practice, so the visitor confirms it the first time. */
function asHelp(scene: VisitorScene, command: Command): Command {
  const { id, label, run } = command;
  const ask = (): void => {
    alert(scene.stage, {
      id: `confirm-${id}`,
      icon: 'question',
      title: t('Play for practice?'),
      text: t('With this help, the game will not enter the score tables.'),
      choices: [{ id: 'yes', label, run }, PLAY_ON],
    });
  };
  return scene.practice || command.disabled ? command : { ...command, run: ask };
}

function undoCommand(scene: VisitorScene): Command {
  const { table } = scene;
  const isHelp = table.hasRevealed(1);
  const run = (): void => {
    if (isHelp) scene.markPractice();
    scene.play(UNDO);
  };
  const undo = { id: 'undo', label: UNDO_LABEL, keys: ['PadL'], disabled: !table.canUndo, run };
  return isHelp ? asHelp(scene, undo) : undo;
}

function giveUp(scene: VisitorScene): void {
  alert(scene.stage, {
    id: 'give-up',
    icon: 'question',
    title: t('Give up this game?'),
    text: t('It ends here, with the score that you have.'),
    choices: [PLAY_ON, { id: 'yes', label: GIVE_UP, run: () => scene.play(RESIGN) }],
  });
}

const withPadKeysOnly = (command: Command): Command => ({
  ...command,
  keys: command.keys?.filter((key) => key.startsWith('Pad')),
});

export function visitorCommands(scene: VisitorScene): Command[] {
  const hint = { id: 'hint', label: t('Hint'), keys: ['PadY'], run: () => scene.adviser.hint() };
  return [
    ...(hasRules(scene.cabinet.system, scene.game.about)
      ? [rulesCommand(scene.cabinet.system, scene.game.about, scene.guideContext)]
      : []),
    ...(scene.game.rules.allowsUndo === false ? [] : [undoCommand(scene)]),
    ...(scene.offers('hints') ? [asHelp(scene, hint)] : []),
    ...(scene.view.commands?.() ?? []),
    { id: 'give-up', label: GIVE_UP, run: () => giveUp(scene) },
  ].map(withPadKeysOnly);
}

/** Offers an undo when a game that hides nothing has no move left. */
export function offerLastUndo(scene: VisitorScene): void {
  alert(scene.stage, {
    id: 'blocked',
    icon: 'stop',
    title: t('Blocked'),
    text: t('There is no move left.'),
    insists: true,
    choices: [
      { id: 'undo', label: UNDO_LABEL, run: () => scene.play(UNDO) },
      { id: 'give-up', label: GIVE_UP, run: () => scene.conclude() },
    ],
  });
}
