/** From the last card to the score table. */
import { earnsPlace, hasRankedScore, LONGEST_NAME, withEntry, type ScoreEntry } from '../../table/scores.ts';
import { UNDO } from '../../table/table.ts';
import { joinWords, say, type Phrase, type Words } from '../../text/phrase.ts';
import { alert } from '../../ui/alert.ts';
import { Celebration } from '../../ui/celebration.ts';
import type { Command } from '../../ui/scene.ts';
import { NAME_LETTERS, TextEntry } from '../../ui/text-entry.ts';
import { ScoresWindow, scoresCommand } from '../boxes/scores-window.ts';
import { scoresFile } from '../files.ts';
import { newDealCommand, restartCommand } from './dealing.ts';
import { solutionCommand, turningPointCommand } from './review.ts';
import type { Seated } from './seated.ts';
import type { TableScene } from './table-scene.ts';

const headline = ({ table }: TableScene): Phrase =>
  table.status === 'won' ? say('You win!', 'Gagné !') : say('Game over', 'Partie perdue');

export const resultOf = ({ view, table }: TableScene): Words =>
  view.result?.() ?? say(`Score: ${table.score}.`, `Score : ${table.score}.`);

export const outcomeLine = (scene: TableScene): Phrase => joinWords([headline(scene), resultOf(scene)], ' · ');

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

const resultAndPar = (scene: Seated, last?: Phrase): Phrase =>
  joinWords([resultOf(scene), scene.adviser.parNote() ?? [], last ?? []].flat(), '\n');

/** The game's line in the score table, but for its name, if it earns one that it does not have yet. */
function entryEarned({ system, attempt, table, game }: Seated): ScoreEntry | undefined {
  if (attempt.facts.practice || !hasRankedScore(table)) return undefined;
  const entry = {
    id: attempt.facts.id,
    name: '',
    score: table.score,
    won: table.status === 'won',
    deal: typeof table.deal === 'number' ? table.deal : undefined,
    day: system.host.today(),
  };
  return earnsPlace(game.rules, system.keeper.read(scoresFile(game)).entries, entry) ? entry : undefined;
}

function takeName(scene: Seated): void {
  const { system, stage, attempt, game } = scene;
  const entry = entryEarned(scene);
  const done = (name: string): void => {
    attempt.conclude();
    if (!entry || !name) return showResult(scene);
    system.keeper.update(scoresFile(game), ({ entries }) => ({
      entries: withEntry(game.rules, entries, { ...entry, name }),
    }));
    stage.open(new ScoresWindow(system, game, entry.id, () => showResult(scene)));
  };
  if (!entry) return done('');
  const invitation = say(
    'A high score! Type your name, or none to pass.',
    'Un record ! Tapez votre nom, ou rien pour passer.',
  );
  stage.open(
    new TextEntry(stage, {
      id: 'name-entry',
      title: headline(scene),
      prompt: () => resultAndPar(scene, invitation),
      promptLines: game.hasPar ? 3 : 2,
      alphabet: NAME_LETTERS,
      longest: LONGEST_NAME,
      done,
    }),
  );
}

function showResult(scene: Seated): void {
  const { stage, table, attempt, system, game } = scene;
  const won = table.status === 'won';
  const practice = say('A practice game enters no table.', "Un exercice n'entre dans aucun classement.");
  const last: Command = won ? { ...scoresCommand(system, game), keepsOpen: true } : turningPointCommand(scene);
  alert(stage, {
    id: 'result',
    icon: won ? 'trophy' : 'note',
    title: headline(scene),
    text: () => resultAndPar(scene, attempt.facts.practice ? practice : undefined),
    choices: [
      newDealCommand(scene),
      restartCommand(scene),
      { id: 'quit', label: say('Quit', 'Quitter'), keys: ['q'], run: () => scene.routes.leave(game) },
      solutionCommand(scene),
      last,
      { id: 'close', label: say('See the table', 'Voir la table'), run: () => {} },
      // One press too many, while hurrying the count or the celebration, passes the name by.
      ...(entryEarned(scene)
        ? [{ id: 'name', label: say('Enter a name', 'Donner un nom'), run: () => takeName(scene) }]
        : []),
    ],
  });
}
