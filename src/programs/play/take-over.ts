/** Going on from a position in a replay, without losing the player's own moves. */
import type { Move } from '../../table/rules.ts';
import { RESIGN, UNDO } from '../../table/table.ts';
import { say } from '../../text/phrase.ts';
import { alert, DECLINE } from '../../ui/alert.ts';
import type { Seated } from './seated.ts';

export const playedLine = ({ table }: Seated): Move[] => table.line.filter((move) => move !== RESIGN);

const startsWith = (line: readonly Move[], start: readonly Move[]): boolean =>
  start.every((move, index) => line[index] === move);

/** Going back is done by undoing, so that every move can be redone. */
function goBack(scene: Seated, movesKept: number): void {
  const { line, log, status } = scene.table;
  const undos = line.slice(movesKept).map(() => UNDO);
  if (status === 'won') scene.restart([...log, ...undos]);
  else scene.play(...undos);
}

export function takeOver(scene: Seated, line: readonly Move[]): void {
  const { stage, table } = scene;
  const own = playedLine(scene);
  const isPlaying = table.status === 'playing';
  const goOn = (change: () => void): void => {
    stage.close(stage.scenes[1]);
    change();
  };
  const replace = (): void =>
    goOn(() => {
      scene.attempt.restart();
      scene.play(...line);
    });

  if (startsWith(own, line)) {
    if (line.length < own.length) goOn(() => goBack(scene, line.length));
    else stage.close(stage.scene);
  } else if (!isPlaying) replace();
  else if (startsWith(line, own)) goOn(() => scene.play(...line.slice(own.length)));
  else {
    alert(stage, {
      id: 'confirm-take-over',
      icon: 'question',
      title: say('Take over from here?', "Reprendre d'ici ?"),
      text: say('These moves will replace your own.', 'Ces coups remplaceront les vôtres.'),
      choices: [{ id: 'yes', label: say('Take over', 'Reprendre'), run: replace }, DECLINE],
    });
  }
}
