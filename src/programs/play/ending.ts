/** From the last card to the box that ends a game. */
import { scoreId } from '../../table/saves.ts';
import type { ScoreEntry } from '../../table/scores.ts';
import { UNDO } from '../../table/table.ts';
import { joinWords, t, type Phrase, type Words } from '../../text/phrase.ts';
import { alert } from '../../ui/alert.ts';
import type { Command } from '../../ui/scene.ts';
import type { System } from '../system.ts';
import { newDealCommand } from './dealing.ts';
import { ENTER_A_NAME, unnamedScores } from './naming.ts';
import { turningPointCommands } from './review.ts';
import type { PlayContext } from './play-context.ts';
import type { TableScene } from './table-scene.ts';

const headline = ({ table }: TableScene): Phrase => (table.status === 'won' ? t('You win!') : t('Game over'));

export const resultOf = ({ view, table }: TableScene): Words =>
  view.result?.() ?? t('Score: {score}.', { score: table.score });

export const outcomeLine = (scene: TableScene): Phrase => joinWords([headline(scene), resultOf(scene)], ' · ');

/** For a game that was already over when it was opened. */
export function earlierOutcomeLine(scene: PlayContext): Phrase {
  const { isImported, save } = scene.attempt;
  const note = t('A finished game, not counted');
  return isImported && !save.begun ? joinWords([note, resultOf(scene)], ' · ') : outcomeLine(scene);
}

function celebrate(scene: TableScene, { loader, collection, jukebox }: System, done: () => void): void {
  const { stage, view, game, table } = scene;
  loader.withFinale(game.about.id, (screens) => {
    const finale = collection.part(game.about.id, 'finale');
    jukebox.win(game.about);
    if (finale && screens) stage.open(new screens.FinaleScene(stage, finale, table, done));
    else if (screens && view.celebrate && !stage.preferences().reducedMotion) view.celebrate(done);
    else done();
  });
}

/** Lets the view end the game, sounds the outcome, celebrates a win, and then calls `done`. */
export function markTheEnd(scene: TableScene, system: System, done: () => void): void {
  const { stage, view } = scene;
  const sound = (): void => {
    stage.announce(outcomeLine(scene));
    if (scene.table.status === 'won') return celebrate(scene, system, done);
    stage.sound('loss');
    done();
  };
  view.cancel?.();
  stage.message = undefined;
  if (view.finale) view.finale(sound);
  else sound();
}

export function endGame(scene: PlayContext): void {
  const { stage, table, game } = scene;
  // The pointer may have strayed into XVN's window while the last card was in the air.
  for (const over of stage.scenes.filter(({ id }) => id === 'game-menu')) stage.close(over);
  const blocked =
    !game.rules.hidesInformation && table.status === 'lost' && !table.resigned && game.rules.allowsUndo !== false;
  if (!blocked) scene.adviser.seekPar(true);
  markTheEnd(scene, scene.system, () => (blocked ? showBlocked(scene) : showEnd(scene)));
}

function showBlocked(scene: PlayContext): void {
  const quit = (): void => {
    scene.attempt.conclude();
    scene.routes.leave(scene.game.about);
  };
  alert(scene.stage, {
    id: 'blocked',
    icon: 'stop',
    title: t('Blocked'),
    text: t('No card can move. Undo a move, or quit?'),
    choices: [
      ...(scene.table.canUndo
        ? [{ id: 'undo', label: t('Undo'), keys: ['u', 'Ctrl+z'], run: () => scene.play(UNDO) }]
        : []),
      { id: 'quit', label: t('Quit'), keys: ['q'], run: quit },
      ...turningPointCommands(scene),
      newDealCommand(scene),
    ],
  });
}

function unnamedScore({ system, game, attempt, table }: PlayContext): ScoreEntry | undefined {
  if (table.status === 'playing') return undefined;
  return unnamedScores(system, game.about).find(({ id }) => id === scoreId(attempt.save));
}

/** One command while the game's score waits for a name, and otherwise none. */
export const nameCommands = (scene: PlayContext): Command[] =>
  unnamedScore(scene) ? [{ id: 'name', label: ENTER_A_NAME, run: () => showEnd(scene) }] : [];

const showEnd = (scene: PlayContext): void => scene.system.loader.withScreens(({ showResult }) => showResult(scene));
