import { SCREEN } from '../../../../emu/video/geometry.ts';
import { UNDO } from '../../../table/table.ts';
import { say, type Phrase } from '../../../text/phrase.ts';
import type { Target } from '../../../ui/scene.ts';
import { promptToPress, type Mode, type ModeContext } from './mode.ts';

/** The pointer is hidden, and each click takes a move back. */
class UndoMode implements Mode {
  readonly name = say('UNDO', 'ANNULER');
  readonly outlastsMoves = true;
  readonly takesEveryClick = true;

  constructor(private readonly context: ModeContext) {
    context.seat.stage.hidePointer(true);
  }

  get prompt(): Phrase {
    return promptToPress(this.context, say('undo', 'annule'));
  }

  targets(): Target[] {
    const { seat, enter } = this.context;
    const press = (): void => {
      if (seat.play(UNDO) && seat.table.canUndo) return;
      enter();
      seat.stage.guard.watch('mode');
      seat.stage.tell(say('There is nothing more to undo.', "Il n'y a plus rien à annuler."));
    };
    return [{ ...SCREEN, id: 'undo', label: say('Undo a move', 'Annuler un coup'), press, draw: () => {} }];
  }

  left(): void {
    this.context.seat.stage.hidePointer(false);
  }
}

export function startUndoing(context: ModeContext): void {
  const { seat } = context;
  // With nothing to undo, trying is the way to have the refusal worded.
  if (seat.table.canUndo && seat.table.status !== 'won') context.enter(new UndoMode(context));
  else seat.play(UNDO);
}
