/** The question before the first undo that makes a game practice. */
import { UNDO } from '../../table/table.ts';
import { t } from '../../text/phrase.ts';
import { Alert, DECLINE } from '../../ui/alert.ts';
import type { Command } from '../../ui/scene.ts';
import type { PlayContext } from './play-context.ts';

export const UNDO_KEYS = ['u', 'Ctrl+z', 'Backspace', 'PadL'];
export const REDO_KEYS = ['y', 'Ctrl+y', 'Ctrl+Shift+z', 'PadR'];

/** Calls `run`, which undoes `count` moves, at once if that is free, and otherwise when the player agrees. */
export function takeBack(scene: PlayContext, count: number, run: () => void): void {
  const { stage, table, attempt } = scene;
  const isFree = attempt.save.practice || !table.canUndo || table.status === 'won' || !table.hasRevealed(count);
  if (isFree) return run();
  const box = new Alert(stage, {
    id: 'confirm-undo',
    icon: 'question',
    title: t('Play for practice?'),
    text: t('You have seen what came next. After this undo, the game enters no score table.'),
    choices: [
      { id: 'yes', label: t('Undo'), run },
      { ...DECLINE, label: t('Play on') },
    ],
  });
  const again = (): void => {
    // Only a fresh press ends the guard's watch, so a key that is held down stops at the question.
    if (stage.guard.risk) return;
    stage.close(box);
    run();
  };
  // An undo with its redo gains nothing, so the pair is played as it was pressed, and is free.
  const redo = (): void => {
    stage.close(box);
    if (stage.scene === scene) scene.play(UNDO, ...table.line.slice(-1));
  };
  const shortcuts = (): Command[] => [
    { id: 'undo', label: t('Undo'), keys: UNDO_KEYS, run: again },
    { id: 'redo', label: t('Redo'), keys: REDO_KEYS, run: redo },
  ];
  stage.open(Object.assign(box, { shortcuts, presumed: 'yes' }));
  stage.guard.watch('box');
}
