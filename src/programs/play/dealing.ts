/** The commands that end a game in progress. Each asks first, unless there is nothing to lose. */
import { RESIGN } from '../../table/table.ts';
import { t, type Phrase } from '../../text/phrase.ts';
import { alert, DECLINE } from '../../ui/alert.ts';
import type { Command } from '../../ui/scene.ts';
import type { Options } from '../../table/options.ts';
import type { PlayContext } from './play-context.ts';
import { hasCards } from '../../table/record.ts';

const ALREADY_COUNTED = t('This deal already has its result in the statistics.');

function ask(scene: PlayContext, id: string, { label, run }: Command, title: Phrase, text: Phrase): void {
  alert(scene.stage, { id, icon: 'question', title, text, choices: [{ id: 'yes', label, run }, DECLINE] });
}

/** Moves that have been undone count too, since they can be redone. */
function askingFirst(scene: PlayContext, command: Command, title: Phrase, text: () => Phrase): Command {
  const run = (): void => {
    const { log, status } = scene.table;
    if (log.length > 0 && status === 'playing') ask(scene, `confirm-${command.id}`, command, title, text());
    else command.run();
  };
  return { ...command, run };
}

/** With `options`, it deals under those and not the ones of the game on the table. */
export function newDealCommand(scene: PlayContext, options: Options = scene.table.options): Command {
  const { attempt } = scene;
  const run = (): void => {
    const isLostUnasked = attempt.table.log.length === 0 && attempt.save.begun && attempt.isUndecided;
    scene.routes.deal(scene.game, options, () => attempt.abandon());
    if (isLostUnasked && !attempt.isUndecided) scene.stage.tell(t('The restarted game counts as lost.'));
  };
  const consequence = (): Phrase => {
    if (!attempt.save.begun) return t('This game will be dropped. You have not played in it, so it does not count.');
    return attempt.isUndecided ? t('The game in progress will count as lost.') : ALREADY_COUNTED;
  };
  const command = { id: 'new', label: t('New deal'), keys: ['n', 'F2'], run };
  return askingFirst(scene, command, t('Deal again?'), consequence);
}

export function restartCommand(scene: PlayContext): Command {
  const { rules } = scene.game;
  const consequence = (): Phrase => {
    if (!scene.table.hasRevealed() && !scene.table.hasPeeked) return t('Your moves so far will be dropped.');
    return hasCards(rules)
      ? t('You have seen some of the cards, so it will be practice.')
      : t('You have seen a part of it, so it will be practice.');
  };
  const command = { id: 'restart', label: t('Restart'), keys: ['r'], run: () => scene.restart() };
  return askingFirst(scene, command, t('Restart this deal?'), consequence);
}

export function giveUpCommand(scene: PlayContext): Command {
  const isOver = scene.table.status !== 'playing';
  const command = { id: 'give-up', label: t('Give up'), keys: ['g'], run: () => scene.play(RESIGN) };
  const run = (): void => {
    const text = scene.attempt.isUndecided ? t('It will count as lost.') : ALREADY_COUNTED;
    ask(scene, 'give-up', command, t('Give up this game?'), text);
  };
  return isOver ? { ...command, disabled: true } : { ...command, run };
}
