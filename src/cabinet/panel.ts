import type { InputEvent } from '../../emu/input/events.ts';
import type { Machine } from '../../emu/machine.ts';
import type { Point } from '../../emu/video/geometry.ts';
import { CABINET_CONTROLS, isOnPad, type CabinetConfig, type CabinetControl } from './config/config.ts';

export type Controller = 'stick' | 'keyboard' | 'gamepad' | 'trackball' | 'touch';
export type KeyEvent = Extract<InputEvent, { key: string }>;

/** In pixels. Smaller movements are vibration, not a visitor. */
const LEAST_TRAVEL = 4;
/** Browsers send a pointer move as the page opens, so a first move this early is ignored. */
const OPENING_SECONDS = 2;
/** One switch that closes this often, with no other used, is faulty. */
const CHATTER_PRESSES = 300;
/** A switch that has been quiet this long starts a new count. */
const QUIET_SECONDS = 300;
/** Keys that show that a keyboard is in use. Space is left out, as it is also MAME's third button. */
const KEYBOARD_ONLY_KEYS = ['Enter', 'Escape'];

export const physicalKey = ({ code, key }: KeyEvent): string => code || key;

/** The control panel: what each key is wired to, which controls are in use, and whether a person is using them. */
export class Panel {
  inUse: Controller = 'stick';
  private restingPlace?: Point;
  private latest = { key: '', presses: 0, at: 0 };

  constructor(
    private readonly machine: Machine,
    private readonly keys: () => CabinetConfig['keys'],
  ) {}

  get hasPointer(): boolean {
    return this.inUse === 'trackball' || this.inUse === 'touch';
  }

  /** An unwired axis or button falls back on its usual name, except that a guessed Select is never a coin. */
  controlOf(event: KeyEvent): CabinetControl | undefined {
    const key = physicalKey(event);
    const control = this.wiredTo(key);
    if (control || !isOnPad(key)) return control;
    const usual = this.wiredTo(event.key);
    return usual === 'coin' && event.key === 'PadSelect' ? undefined : usual;
  }

  wiredTo(key: string): CabinetControl | undefined {
    return CABINET_CONTROLS.find((control) => this.keys()[control].includes(key));
  }

  /** Notes the controls in use. Returns true if the event shows that a person is there: a held key does not. */
  notice(event: InputEvent): boolean {
    if (event.type === 'keydown') return !event.repeat && this.noticeKey(event);
    const isDeliberate = event.type === 'down' || (event.type === 'move' && !event.touch && this.hasTravelled(event));
    if (!isDeliberate) return false;
    this.inUse = this.machine.mouse.touch ? 'touch' : 'trackball';
    this.latest.presses = 0;
    return true;
  }

  private hasTravelled({ x, y }: Point): boolean {
    const from = this.restingPlace;
    const hasTravelled = from
      ? Math.abs(x - from.x) + Math.abs(y - from.y) >= LEAST_TRAVEL
      : this.machine.seconds > OPENING_SECONDS;
    if (hasTravelled || !from) this.restingPlace = { x, y };
    return hasTravelled;
  }

  private noticeKey(event: KeyEvent): boolean {
    const key = physicalKey(event);
    const control = this.controlOf(event);
    if (control && control !== 'coin' && control !== 'service') this.inUse = this.controllerOf(key, control);
    const at = this.machine.seconds;
    const continues = key === this.latest.key && at - this.latest.at < QUIET_SECONDS;
    this.latest = { key, presses: continues ? this.latest.presses + 1 : 1, at };
    return this.latest.presses <= CHATTER_PRESSES;
  }

  private controllerOf(key: string, control: CabinetControl): Controller {
    if (isOnPad(key)) return 'gamepad';
    if (KEYBOARD_ONLY_KEYS.includes(key)) return 'keyboard';
    if (key === 'Space' && this.inUse === 'keyboard') return 'keyboard';
    // A trackball has no buttons of its own on most panels, and borrows the stick's.
    if (control === 'a' || control === 'b' || control === 'start')
      return this.inUse === 'trackball' ? 'trackball' : 'stick';
    return this.inUse === 'keyboard' ? 'keyboard' : 'stick';
  }
}
