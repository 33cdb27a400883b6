import { UNDO } from '../../../table/table.ts';
import { t, type Phrase } from '../../../text/phrase.ts';
import type { Device } from '../../../ui/controls.ts';
import type { Target } from '../../../ui/scene.ts';
import { promptDevice, type Mode, type ModeContext } from './mode.ts';

const PROMPTS: Readonly<Record<Device, Phrase>> = {
  mouse: t('Click: undo'),
  touch: t('Tap: undo'),
  keys: t('Enter: undo'),
  pad: t('Button: undo'),
};

/** The pointer is hidden, and each click takes a move back. */
class UndoMode implements Mode {
  readonly name = t('UNDO');
  readonly outlastsMoves = true;
  readonly takesEveryClick = true;

  constructor(private readonly context: ModeContext) {
    context.host.stage.hidePointer(true);
  }

  get prompt(): Phrase {
    return PROMPTS[promptDevice(this.context.host.stage)];
  }

  targets(): Target[] {
    const { host, enter } = this.context;
    const press = (): void => {
      if (host.play(UNDO) && host.table.canUndo) return;
      enter();
      host.stage.guard.watch('mode');
      host.stage.tell(t('There is nothing more to undo.'));
    };
    return [{ ...host.bounds, id: 'undo', label: t('Undo a move'), press, draw: () => {} }];
  }

  left(): void {
    this.context.host.stage.hidePointer(false);
  }
}

export function startUndoing(context: ModeContext): void {
  const { host } = context;
  // With nothing to undo, `play` refuses and says why.
  if (host.table.canUndo && host.table.status !== 'won') context.enter(new UndoMode(context));
  else host.play(UNDO);
}
