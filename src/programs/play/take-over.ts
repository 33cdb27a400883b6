/** Going on from a position in a replay, without losing the player's own moves. */
import type { Move } from '../../table/rules.ts';
import { RESIGN, UNDO } from '../../table/table.ts';
import { t } from '../../text/phrase.ts';
import { alert, DECLINE } from '../../ui/alert.ts';
import type { PlayContext } from './play-context.ts';
import { takeBack } from './taking-back.ts';

export const playedLine = ({ table }: PlayContext): Move[] => table.line.filter((move) => move !== RESIGN);

const startsWith = (line: readonly Move[], start: readonly Move[]): boolean =>
  start.every((move, index) => line[index] === move);

/** Going back is done by undoing, so that every move can be redone. */
function goBack(scene: PlayContext, movesKept: number): void {
  const { line, log, status } = scene.table;
  const undos = line.slice(movesKept).map(() => UNDO);
  if (status === 'won') scene.restart([...log, ...undos]);
  else scene.playExactly(undos);
}

export function takeOver(scene: PlayContext, line: readonly Move[]): void {
  const { stage, table } = scene;
  const own = playedLine(scene);
  const isPlaying = table.status === 'playing';
  const goOn = (change: () => void): void => {
    stage.close(stage.scenes[1]);
    change();
  };
  const replace = (): void =>
    goOn(() => {
      scene.restart();
      if (line.length > 0) scene.play(...line);
    });

  if (startsWith(own, line) && line.length === own.length) stage.close(stage.scene);
  else if (startsWith(own, line) && table.canUndo)
    takeBack(scene, table.line.length - line.length, () => goOn(() => goBack(scene, line.length)));
  else if (!isPlaying) replace();
  else if (startsWith(line, own)) goOn(() => scene.play(...line.slice(own.length)));
  else {
    alert(stage, {
      id: 'confirm-take-over',
      icon: 'question',
      title: t('Take over from here?'),
      text: t('These moves will replace your own.'),
      choices: [{ id: 'yes', label: t('Take over'), run: replace }, DECLINE],
    });
  }
}
