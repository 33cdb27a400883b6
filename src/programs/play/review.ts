/** Looking back and ahead with the solver: the solution, the move that lost, and a replay. */
import type { TurningPoint } from '../../engine/analysis.ts';
import type { Answer } from '../../engine/tasks.ts';
import type { Verdict } from '../../search/engine.ts';
import { makeRecord } from '../../table/record.ts';
import type { Move } from '../../table/rules.ts';
import { UNDO } from '../../table/table.ts';
import { joinWords, say, type Phrase } from '../../text/phrase.ts';
import { alert, DECLINE, DISMISS, warn } from '../../ui/alert.ts';
import type { Command } from '../../ui/scene.ts';
import { lampCommand } from '../boxes/options.ts';
import { ENGINE_FAILED } from './adviser.ts';
import { ReplayScene } from './replay-scene.ts';
import type { Seated } from './seated.ts';
import { playedLine, takeOver } from './take-over.ts';

/** Asks an engine about a line of the deal, behind a box that can call the search off. */
function search<Name extends 'solution' | 'turningPoint'>(
  scene: Seated,
  task: Name,
  log: readonly Move[],
  done: (answer: Answer<Name>) => void,
): void {
  const { stage, system, table } = scene;
  const { mouse } = system.machine;
  const stop = system.errands.ask<'solution' | 'turningPoint'>(
    task,
    makeRecord({ rules: table.rules, deal: table.deal, log }),
    (answer) => {
      stage.close(box);
      if (!answer) return warn(stage, ENGINE_FAILED);
      scene.attempt.markPractice();
      done(answer as Answer<Name>);
    },
  );
  const onClose = (): void => {
    stop();
    mouse.shape = 'arrow';
  };
  const box = alert(stage, {
    id: 'searching',
    icon: 'note',
    title: say('Searching…', 'Recherche…'),
    choices: [DECLINE],
    onClose,
  });
  mouse.shape = 'busy';
}

function inform({ stage }: Seated, title: Phrase, text: Phrase, choices: Command[] = [DISMISS]): void {
  alert(stage, { id: 'finding', icon: 'note', title, text, choices });
}

export function openReplay(scene: Seated, title: Phrase, line: readonly Move[], step: number): ReplayScene {
  scene.view.cancel?.();
  const replay = new ReplayScene(scene.stage, scene.game, scene.table.deal, line, step, title, (moves) =>
    takeOver(scene, moves),
  );
  scene.stage.open(replay);
  replay.present();
  return replay;
}

function whyNoSolution(verdict: Verdict, isFromDeal: boolean): Phrase {
  if (verdict === 'winnable') return say('There is nothing left to play.', "Il n'y a plus rien à jouer.");
  if (verdict === 'unknown')
    return say(
      'The solver found no win, but could not rule one out.',
      "Le solveur n'a pas trouvé de gain, sans pouvoir l'exclure.",
    );
  return isFromDeal
    ? say('This deal cannot be won, however it is played.', "Cette donne ne peut pas être gagnée, quoi que l'on joue.")
    : say('The game cannot be won from here.', "La partie ne peut plus être gagnée d'ici.");
}

/** From the position while the game goes on, and from the deal once it is over. */
function watchSolution(scene: Seated, start: readonly Move[]): void {
  search(scene, 'solution', start, ({ verdict, moves, score }) => {
    const watch = (title: Phrase): void => openReplay(scene, title, [...start, ...moves], start.length).run();
    if (verdict === 'winnable' && moves.length > 0) return watch(say('Solution', 'Solution'));
    const text = [whyNoSolution(verdict, start.length === 0)];
    const choices = [DISMISS];
    if (moves.length > 0) {
      text.push(say(`The best loss found scores ${score}.`, `La meilleure défaite trouvée marque ${score}.`));
      const run = (): void => watch(say('Best loss', 'Au mieux'));
      choices.push({ id: 'best-loss', label: say('Watch it', 'La voir'), run });
    }
    if (start.length > 0)
      choices.push({
        id: 'from-deal',
        label: say('From the deal', 'Depuis le début'),
        run: () => watchSolution(scene, []),
      });
    inform(scene, say('No solution', 'Pas de solution'), joinWords(text, '\n'), choices);
  });
}

export const solutionCommand = (scene: Seated): Command => ({
  id: 'solution',
  label: say('Watch solution', 'Voir la solution'),
  keys: ['w'],
  run: () => watchSolution(scene, scene.table.status === 'playing' ? scene.table.line : []),
});

const FINDINGS: Readonly<Record<Exclude<TurningPoint['finding'], 'found'>, Phrase>> = {
  'never winnable': say(
    'No move was to blame: this deal cannot be won.',
    "Aucun coup n'est en cause : cette donne est ingagnable.",
  ),
  'still winnable': say(
    'No move threw it away: this position can be won.',
    "Aucun coup n'a perdu la partie : cette position se gagne.",
  ),
  unknown: say(
    'The solver could not tell whether this deal can be won.',
    "Le solveur n'a pas pu dire si cette donne se gagne.",
  ),
};

function takeBackResignation(scene: Seated): void {
  const { rules, position } = scene.table;
  scene.play(UNDO);
  scene.stage.tell(
    rules.isForfeit?.(position)
      ? say(
          'The forfeit lost it · Make a match before the redeal',
          'Le forfait a perdu · Faites une paire avant de redonner',
        )
      : say('Giving up lost it · This position can be won', "L'abandon a perdu · Cette position se gagne"),
  );
}

function goToTurningPoint(scene: Seated, point: TurningPoint): void {
  if (point.finding === 'still winnable' && scene.table.resigned) return takeBackResignation(scene);
  const title = say('Where was it lost?', 'Où a-t-on perdu ?');
  if (point.finding !== 'found') return inform(scene, title, FINDINGS[point.finding]);
  const { line } = scene.table;
  scene.play(...line.slice(point.goodMoves).map(() => UNDO));
  const mistake = line[point.goodMoves];
  const number = point.goodMoves + 1;
  const verdict = point.proved
    ? say(`Move ${number} lost`, `Le coup ${number} a perdu`)
    : say(`Move ${number} probably lost`, `Le coup ${number} a dû perdre`);
  scene.marks = scene.view.targetsFor(mistake);
  scene.stage.tell(joinWords([verdict, scene.nameMove(mistake), say('Try another', 'Réessayez')], ' · '));
}

export const turningPointCommand = (scene: Seated): Command => ({
  id: 'turning-point',
  label: say('Where was it lost?', 'Où a-t-on perdu ?'),
  disabled: scene.table.status === 'won',
  run: () => search(scene, 'turningPoint', scene.table.line, (point) => goToTurningPoint(scene, point)),
});

export const REPLAY_TITLE = say('Replay', 'Revue');

export function reviewCommands(scene: Seated): Command[] {
  return [
    solutionCommand(scene),
    turningPointCommand(scene),
    {
      id: 'replay',
      label: say('Replay my moves', 'Revoir mes coups'),
      run: () => openReplay(scene, REPLAY_TITLE, playedLine(scene), 0),
    },
    lampCommand(scene.system, () => scene.adviser.refresh()),
  ];
}
