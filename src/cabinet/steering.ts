/** Turns the cabinet's controls into what the stage understands. */
import type { PadKey } from '../../emu/input/events.ts';
import type { Stage } from '../ui/stage.ts';
import type { CabinetControl } from './config/config.ts';
import type { KeyEvent, Panel } from './panel.ts';

const PAD_KEY_OF: Readonly<Partial<Record<CabinetControl, PadKey>>> = {
  up: 'PadUp',
  down: 'PadDown',
  left: 'PadLeft',
  right: 'PadRight',
  a: 'PadA',
  b: 'PadB',
  start: 'PadStart',
};
const SPARE_PAD_KEYS: readonly string[] = ['PadX', 'PadY', 'PadL', 'PadR'] satisfies PadKey[];

/** These work in the service menu however the panel is wired, so a keyboard can always undo a bad wiring. */
const OPERATOR_KEYS = ['Enter', 'Escape', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];

const isTyping = ({ key }: KeyEvent): boolean => [...key].length === 1 || key === 'Backspace';

/** Shows the pointer or the focus, whichever belongs to the controls in use. */
export function showCursor(stage: Stage, { inUse, hasPointer }: Panel): void {
  stage.device = hasPointer ? (inUse === 'touch' ? 'touch' : 'mouse') : 'pad';
  const { mouse } = stage.machine;
  if (!hasPointer) mouse.receive({ type: 'leave' });
  else if (inUse === 'trackball') mouse.receive({ type: 'move', x: mouse.x, y: mouse.y });
}

/** A key that is wired to nothing can only type in a field, so a panel's spare buttons set off no shortcut. */
export function steer(stage: Stage, panel: Panel, event: KeyEvent, forOperator: boolean): void {
  const control = panel.controlOf(event);
  const key = control && PAD_KEY_OF[control];
  const isPress = event.type === 'keydown' && !event.repeat;
  if (key && panel.inUse === 'trackball') {
    if (control !== 'a') {
      if (isPress) stage.input({ ...event, key });
      stage.device = 'mouse';
    } else if (isPress || event.type === 'keyup') {
      stage.input(stage.machine.mouse.receive({ type: isPress ? 'down' : 'up', button: 'left' }));
    }
  } else if (key) {
    if (isPress) showCursor(stage, panel);
    stage.input({ ...event, key });
  } else if (!control) {
    const isSpare = SPARE_PAD_KEYS.includes(event.key) || (forOperator && OPERATOR_KEYS.includes(event.key));
    if (isSpare || (stage.scene.field && isTyping(event))) stage.input(event);
  }
}
