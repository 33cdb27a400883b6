import { SCREEN } from '../../../../emu/video/geometry.ts';
import { UNDO } from '../../../table/table.ts';
import { t, type Phrase } from '../../../text/phrase.ts';
import type { Target } from '../../../ui/scene.ts';
import { promptToPress, type Mode, type ModeContext } from './mode.ts';

/** The pointer is hidden, and each click takes a move back. */
class UndoMode implements Mode {
  readonly name = t('UNDO');
  readonly outlastsMoves = true;
  readonly takesEveryClick = true;

  constructor(private readonly context: ModeContext) {
    context.host.stage.hidePointer(true);
  }

  get prompt(): Phrase {
    return promptToPress(this.context, t('undo'));
  }

  targets(): Target[] {
    const { host, enter } = this.context;
    const press = (): void => {
      if (host.play(UNDO) && host.table.canUndo) return;
      enter();
      host.stage.guard.watch('mode');
      host.stage.tell(t('There is nothing more to undo.'));
    };
    return [{ ...SCREEN, id: 'undo', label: t('Undo a move'), press, draw: () => {} }];
  }

  left(): void {
    this.context.host.stage.hidePointer(false);
  }
}

export function startUndoing(context: ModeContext): void {
  const { host } = context;
  // With nothing to undo, trying is the way to have the refusal worded.
  if (host.table.canUndo && host.table.status !== 'won') context.enter(new UndoMode(context));
  else host.play(UNDO);
}
