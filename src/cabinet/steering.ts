/** Turns the cabinet's controls into what the stage or a program understands. */
import type { InputEvent, PadKey } from '../../emu/input/events.ts';
import type { Mouse } from '../../emu/input/mouse.ts';
import type { Stage } from '../ui/stage.ts';
import type { CabinetControl } from './config/config.ts';
import { physicalKey, type KeyEvent, type Panel } from './panel.ts';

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

/** A program gets the stick and the buttons as a gamepad's keys. Beside a trackball, the buttons are the mouse's. */
export class ProgramControls {
  /** What each held key was sent as. Its release must match, although the controls in use may have changed. */
  private readonly releases = new Map<string, InputEvent>();

  constructor(
    private readonly panel: Panel,
    private readonly mouse: Mouse,
  ) {}

  /** Puts the program's pointer where the cabinet's is, or hides it. */
  pointer(): InputEvent {
    const { x, y } = this.mouse;
    return this.panel.hasPointer ? { type: 'move', x, y, touch: this.panel.inUse === 'touch' } : { type: 'leave' };
  }

  translate(event: InputEvent): InputEvent[] {
    // The move before a press may have been consumed, by ending the countdown for example.
    if (!('key' in event)) return event.type === 'down' ? [this.pointer(), event] : [event];
    const control = this.panel.controlOf(event);
    if (!control) return [event];
    const [key, physical] = [PAD_KEY_OF[control], physicalKey(event)];
    const release = this.releases.get(physical);
    if (event.type === 'keyup') return this.releases.delete(physical) && release ? [release] : [];
    if (!key || (event.repeat && release?.type !== 'keyup')) return [];
    if (!event.repeat && this.panel.inUse === 'trackball' && (control === 'a' || control === 'b')) {
      const button = control === 'a' ? 'left' : 'right';
      this.releases.set(physical, { type: 'up', button });
      return [this.pointer(), { type: 'down', button }];
    }
    this.releases.set(physical, { type: 'keyup', key, code: key });
    return [{ ...event, key, code: key }];
  }
}
