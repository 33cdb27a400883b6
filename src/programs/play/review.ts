/** Looking back and ahead with the solver: the solution, the move that lost, and a replay. */
import type { TurningPoint } from '../../engine/analysis.ts';
import type { Answer } from '../../engine/tasks.ts';
import type { Verdict } from '../../engine/engine.ts';
import { makeRecord } from '../../table/record.ts';
import type { Move } from '../../table/rules.ts';
import { UNDO } from '../../table/table.ts';
import { joinWords, t, type Phrase } from '../../text/phrase.ts';
import { alert, DECLINE, DISMISS, warn } from '../../ui/alert.ts';
import type { Command } from '../../ui/scene.ts';
import { lampCommand } from '../boxes/options.ts';
import { ENGINE_FAILED } from './adviser.ts';
import { ReplayScene } from './replay-scene.ts';
import type { PlayContext } from './play-context.ts';
import { playedLine, takeOver } from './take-over.ts';

/** Asks an engine about a line of the deal, behind a box that can call the search off. */
function search<Name extends 'solution' | 'turningPoint'>(
  scene: PlayContext,
  task: Name,
  log: readonly Move[],
  done: (answer: Answer<Name>) => void,
): void {
  const { stage, system, table } = scene;
  const { mouse } = system.machine;
  const stop = system.solverRequests.ask<'solution' | 'turningPoint'>(task, makeRecord(table, log), (answer) => {
    stage.close(box);
    if (!answer) return warn(stage, ENGINE_FAILED);
    scene.attempt.markPractice();
    done(answer as Answer<Name>);
  });
  const onClose = (): void => {
    stop();
    mouse.shape = 'arrow';
  };
  const box = alert(stage, {
    id: 'searching',
    icon: 'note',
    title: t('Searching…'),
    choices: [DECLINE],
    onClose,
  });
  mouse.shape = 'busy';
}

function inform({ stage }: PlayContext, title: Phrase, text: Phrase, choices: Command[] = [DISMISS]): void {
  alert(stage, { id: 'finding', icon: 'note', title, text, choices });
}

export function openReplay(scene: PlayContext, title: Phrase, line: readonly Move[], step: number): ReplayScene {
  scene.view.cancel?.();
  const replay = new ReplayScene(scene.stage, scene.game, scene.table, line, step, title, (moves) =>
    takeOver(scene, moves),
  );
  scene.stage.open(replay);
  replay.present();
  return replay;
}

function whyNoSolution(verdict: Verdict, isFromDeal: boolean): Phrase {
  if (verdict === 'winnable') return t('There is nothing left to play.');
  if (verdict === 'unknown') return t('The solver found no win, but could not rule one out.');
  return isFromDeal ? t('This deal cannot be won, however it is played.') : t('The game cannot be won from here.');
}

/** From the position while the game goes on, and from the deal once it is over. */
function watchSolution(scene: PlayContext, start: readonly Move[]): void {
  search(scene, 'solution', start, ({ verdict, moves, score }) => {
    const watch = (title: Phrase): void => openReplay(scene, title, [...start, ...moves], start.length).run();
    if (verdict === 'winnable' && moves.length > 0) return watch(t('Solution'));
    const text = [whyNoSolution(verdict, start.length === 0)];
    const choices = [DISMISS];
    if (moves.length > 0) {
      text.push(t('The best loss found scores {score}.', { score }));
      const run = (): void => watch(t('Best loss'));
      choices.push({ id: 'best-loss', label: t('Watch it'), run });
    }
    if (start.length > 0)
      choices.push({
        id: 'from-deal',
        label: t('From the deal'),
        run: () => watchSolution(scene, []),
      });
    inform(scene, t('No solution'), joinWords(text, '\n'), choices);
  });
}

const solutionCommand = (scene: PlayContext): Command => ({
  id: 'solution',
  label: t('Watch solution'),
  keys: ['w'],
  run: () => watchSolution(scene, scene.table.status === 'playing' ? scene.table.line : []),
});

const FINDINGS: Readonly<Record<Exclude<TurningPoint['finding'], 'found'>, Phrase>> = {
  'never winnable': t('No move was to blame: this deal cannot be won.'),
  'still winnable': t('No move threw it away: this position can be won.'),
  unknown: t('The solver could not tell where, or whether, it was lost.'),
};

function takeBackResignation(scene: PlayContext): void {
  const { rules, position } = scene.table;
  scene.play(UNDO);
  scene.stage.tell(
    rules.isForfeit?.(position)
      ? t('The forfeit lost it · Make a match before the redeal')
      : t('Giving up lost it · This position can be won'),
  );
}

function goToTurningPoint(scene: PlayContext, point: TurningPoint): void {
  if (point.finding === 'still winnable' && scene.table.resigned) return takeBackResignation(scene);
  const title = t('Where was it lost?');
  if (point.finding !== 'found') return inform(scene, title, FINDINGS[point.finding]);
  const { line } = scene.table;
  const mistake = line[point.goodMoves];
  const number = point.goodMoves + 1;
  const goBack = (verdict: Phrase): void => {
    scene.play(...line.slice(point.goodMoves).map(() => UNDO));
    scene.marks = scene.targetsFor(mistake);
    scene.stage.tell(joinWords([verdict, scene.nameMove(mistake), t('Try another')], ' · '));
  };
  if (point.proved) return goBack(t('Move {number} lost', { number }));
  // The game may not be lost at all, so no move is taken back unasked.
  const run = (): void => goBack(t('Move {number} is in doubt', { number }));
  const text = t('It could still be won before move {number}. The solver could not tell after that move.', { number });
  inform(scene, title, text, [DECLINE, { id: 'go-back', label: t('Go back there'), run }]);
}

const turningPointCommand = (scene: PlayContext): Command => ({
  id: 'turning-point',
  label: t('Where was it lost?'),
  disabled: scene.table.status === 'won',
  run: () => search(scene, 'turningPoint', scene.table.line, (point) => goToTurningPoint(scene, point)),
});

export const solutionCommands = (scene: PlayContext): Command[] =>
  scene.offers('solutions') ? [solutionCommand(scene)] : [];

/** It goes back by undoing. */
export const turningPointCommands = (scene: PlayContext): Command[] =>
  scene.offers('verdicts') && scene.game.rules.allowsUndo !== false ? [turningPointCommand(scene)] : [];

export const REPLAY_TITLE = t('Replay');

export function reviewCommands(scene: PlayContext): Command[] {
  return [
    ...solutionCommands(scene),
    ...turningPointCommands(scene),
    {
      id: 'replay',
      label: t('Replay my moves'),
      run: () => openReplay(scene, REPLAY_TITLE, playedLine(scene), 0),
    },
    ...(scene.offers('verdicts') ? [lampCommand(scene.system, () => scene.adviser.refresh())] : []),
  ];
}
