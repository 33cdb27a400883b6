/** From the last card to the score table. */
import { scoreId } from '../../table/saves.ts';
import type { ScoreEntry } from '../../table/scores.ts';
import { totalsOf } from '../../table/statistics.ts';
import { UNDO } from '../../table/table.ts';
import { joinWords, t, type Phrase, type Words } from '../../text/phrase.ts';
import { alert } from '../../ui/alert.ts';
import type { Command } from '../../ui/scene.ts';
import { ScoresWindow, scoresCommand } from '../boxes/scores-window.ts';
import { statisticsFile } from '../files.ts';
import { newDealCommand, restartCommand } from './dealing.ts';
import { askName, ENTER_A_NAME, nameScore, unnamedScores } from './naming.ts';
import { solutionCommands, turningPointCommands } from './review.ts';
import type { PlayContext } from './play-context.ts';
import type { TableScene } from './table-scene.ts';

/** The player is reminded to keep a copy after their first game, and then after this many more. */
const GAMES_BETWEEN_REMINDERS = 25;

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

/** Runs a game's own finale, sounds the outcome, celebrates a win, and then calls `done`. */
export function markTheEnd(scene: TableScene, done: () => void): void {
  const { stage, view } = scene;
  const sound = (): void => {
    const won = scene.table.status === 'won';
    stage.sound(won ? 'win' : 'loss');
    stage.announce(outcomeLine(scene));
    if (won && view.celebrate && !stage.preferences().reducedMotion) view.celebrate(done);
    else done();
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
  markTheEnd(scene, () => (blocked ? showBlocked(scene) : takeName(scene)));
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

const resultAndPar = (scene: PlayContext, ...notes: Phrase[]): Phrase =>
  joinWords([resultOf(scene), scene.adviser.parNote() ?? [], notes].flat(), '\n');

function unnamedScore({ system, game, attempt, table }: PlayContext): ScoreEntry | undefined {
  if (table.status === 'playing') return undefined;
  return unnamedScores(system, game.about).find(({ id }) => id === scoreId(attempt.save));
}

/** One command while the game's score waits for a name, and otherwise none. */
export const nameCommands = (scene: PlayContext): Command[] =>
  unnamedScore(scene) ? [{ id: 'name', label: ENTER_A_NAME, run: () => takeName(scene) }] : [];

function takeName(scene: PlayContext): void {
  const { system, stage, attempt, game } = scene;
  const entry = unnamedScore(scene);
  const done = (name: string): void => {
    attempt.conclude();
    if (!entry || !name) return showResult(scene);
    nameScore(system, game.about, entry, name);
    stage.open(
      new ScoresWindow(system, game.about, {
        options: entry.options,
        newest: entry.id,
        afterwards: () => showResult(scene),
      }),
    );
  };
  if (!entry) return done('');
  const invitation = t('A high score! Type your name, or none to pass.');
  const prompt = (): Phrase => resultAndPar(scene, invitation);
  askName(system, { title: headline(scene), prompt, promptLines: scene.offers('par') ? 3 : 2, done });
}

function resultNotes({ system, game, attempt }: PlayContext): Phrase[] {
  const { played } = totalsOf(game.rules, system.fileStore.read(statisticsFile(game.about)), 'all');
  const practice = t('A practice game enters no table.');
  const reminder = t('A browser can clear your saves. To keep them, export the disk from Share and files.');
  const reminds = system.host.mayLoseDisk() && played % GAMES_BETWEEN_REMINDERS === 1;
  return [...(attempt.save.practice ? [practice] : []), ...(reminds ? [reminder] : [])];
}

function showResult(scene: PlayContext): void {
  const { stage, table, system, game } = scene;
  const won = table.status === 'won';
  const notes = resultNotes(scene);
  const naming = nameCommands(scene);
  alert(stage, {
    id: 'result',
    icon: won ? 'trophy' : 'note',
    title: headline(scene),
    text: () => resultAndPar(scene, ...notes),
    choices: [
      newDealCommand(scene),
      restartCommand(scene),
      { id: 'quit', label: t('Quit'), keys: ['q'], run: () => scene.routes.leave(game.about) },
      ...solutionCommands(scene).map((command) => ({ ...command, keepsOpen: naming.length > 0 })),
      ...(won
        ? [{ ...scoresCommand(system, game.about, table.options), keepsOpen: true }]
        : turningPointCommands(scene)),
      { id: 'close', label: t('See the table'), run: () => {} },
      ...naming,
    ],
  });
}
