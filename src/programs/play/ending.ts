/** From the last card to the score table. */
import { scoreId } from '../../table/saves.ts';
import type { ScoreEntry } from '../../table/scores.ts';
import { totalsOf } from '../../table/statistics.ts';
import { UNDO } from '../../table/table.ts';
import { joinWords, say, type Phrase, type Words } from '../../text/phrase.ts';
import { alert } from '../../ui/alert.ts';
import { Celebration } from '../../ui/celebration.ts';
import type { Command } from '../../ui/scene.ts';
import { ScoresWindow, scoresCommand } from '../boxes/scores-window.ts';
import { statisticsFile } from '../files.ts';
import { newDealCommand, restartCommand } from './dealing.ts';
import { askName, ENTER_A_NAME, nameScore, unnamedScores } from './naming.ts';
import { solutionCommand, turningPointCommand } from './review.ts';
import type { Seated } from './seated.ts';
import type { TableScene } from './table-scene.ts';

/** The player is reminded to keep a copy after their first game, and then after this many more. */
const GAMES_BETWEEN_REMINDERS = 25;

const headline = ({ table }: TableScene): Phrase =>
  table.status === 'won' ? say('You win!', 'Gagné !') : say('Game over', 'Partie perdue');

export const resultOf = ({ view, table }: TableScene): Words =>
  view.result?.() ?? say(`Score: ${table.score}.`, `Score : ${table.score}.`);

export const outcomeLine = (scene: TableScene): Phrase => joinWords([headline(scene), resultOf(scene)], ' · ');

/** For a game that was already over when it was opened. */
export function earlierOutcomeLine(scene: Seated): Phrase {
  const { isImported, save } = scene.attempt;
  const note = say('A finished game, not counted', 'Partie finie, non comptée');
  return isImported && !save.begun ? joinWords([note, resultOf(scene)], ' · ') : outcomeLine(scene);
}

/** Runs a game's own finale, sounds the outcome, celebrates a win, and then calls `done`. */
export function markTheEnd(scene: TableScene, done: () => void): void {
  const { stage, view } = scene;
  const sound = (): void => {
    const won = scene.table.status === 'won';
    stage.sound(won ? 'win' : 'loss');
    stage.announce(outcomeLine(scene));
    if (won && !stage.preferences().reducedMotion) stage.open(new Celebration(stage, done));
    else done();
  };
  view.cancel?.();
  stage.message = undefined;
  if (view.finale) view.finale(sound);
  else sound();
}

export function endGame(scene: Seated): void {
  const { stage, table, game } = scene;
  // The pointer may have strayed into XVN's window while the last card was in the air.
  for (const over of stage.scenes.filter(({ id }) => id === 'game-menu')) stage.close(over);
  const blocked = !game.rules.hidesCards && table.status === 'lost' && !table.resigned;
  if (!blocked) scene.adviser.seekPar(true);
  markTheEnd(scene, () => (blocked ? showBlocked(scene) : takeName(scene)));
}

function showBlocked(scene: Seated): void {
  const quit = (): void => {
    scene.attempt.conclude();
    scene.routes.leave(scene.game);
  };
  alert(scene.stage, {
    id: 'blocked',
    icon: 'stop',
    title: say('Blocked', 'Bloqué'),
    text: say('No card can move. Undo a move, or quit?', 'Aucune carte ne peut bouger. Annuler un coup, ou quitter ?'),
    choices: [
      ...(scene.table.canUndo
        ? [{ id: 'undo', label: say('Undo', 'Annuler'), keys: ['u', 'Ctrl+z'], run: () => scene.play(UNDO) }]
        : []),
      { id: 'quit', label: say('Quit', 'Quitter'), keys: ['q'], run: quit },
      turningPointCommand(scene),
      newDealCommand(scene),
    ],
  });
}

const resultAndPar = (scene: Seated, ...notes: Phrase[]): Phrase =>
  joinWords([resultOf(scene), scene.adviser.parNote() ?? [], notes].flat(), '\n');

function unnamedScore({ system, game, attempt, table }: Seated): ScoreEntry | undefined {
  if (table.status === 'playing') return undefined;
  return unnamedScores(system, game).find(({ id }) => id === scoreId(attempt.save));
}

/** One command while the game's score waits for a name, and otherwise none. */
export const nameCommands = (scene: Seated): Command[] =>
  unnamedScore(scene) ? [{ id: 'name', label: ENTER_A_NAME, run: () => takeName(scene) }] : [];

function takeName(scene: Seated): void {
  const { system, stage, attempt, game } = scene;
  const entry = unnamedScore(scene);
  const done = (name: string): void => {
    attempt.conclude();
    if (!entry || !name) return showResult(scene);
    nameScore(system, game, entry, name);
    stage.open(new ScoresWindow(system, game, entry.id, () => showResult(scene)));
  };
  if (!entry) return done('');
  const invitation = say(
    'A high score! Type your name, or none to pass.',
    'Un record ! Tapez votre nom, ou rien pour passer.',
  );
  const prompt = (): Phrase => resultAndPar(scene, invitation);
  askName(system, { title: headline(scene), prompt, promptLines: game.hasPar ? 3 : 2, done });
}

function resultNotes({ system, game, attempt }: Seated): Phrase[] {
  const { played } = totalsOf(game.rules, system.keeper.read(statisticsFile(game)), 'all');
  const practice = say('A practice game enters no table.', "Un exercice n'entre dans aucun classement.");
  const reminder = say(
    'A browser can clear your saves. To keep them, export the disk from Share and files.',
    'Un navigateur peut effacer vos parties. Pour les garder, exportez le disque (Partage et fichiers).',
  );
  const reminds = system.host.mayLoseDisk() && played % GAMES_BETWEEN_REMINDERS === 1;
  return [...(attempt.save.practice ? [practice] : []), ...(reminds ? [reminder] : [])];
}

function showResult(scene: Seated): void {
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
      { id: 'quit', label: say('Quit', 'Quitter'), keys: ['q'], run: () => scene.routes.leave(game) },
      { ...solutionCommand(scene), keepsOpen: naming.length > 0 },
      won ? { ...scoresCommand(system, game), keepsOpen: true } : turningPointCommand(scene),
      { id: 'close', label: say('See the table', 'Voir la table'), run: () => {} },
      ...naming,
    ],
  });
}
