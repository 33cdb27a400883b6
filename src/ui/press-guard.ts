import type { InputEvent } from '../../emu/input/events.ts';
import { AIMING_SECONDS, type Machine } from '../../emu/machine.ts';
import type { Point } from '../../emu/video/geometry.ts';
import { BACK_KEYS, CHOOSE_KEYS } from './controls.ts';

/**
 * Why the next press may not be meant for what it would reach.
 * - `double`: the last press changed what lies under the pointer or the focus.
 * - `hurry`: a title or an animation that took every press has ended.
 * - `box`: a question has opened by itself.
 * - `mode`: a mode that took every press has run out.
 */
export type Risk = 'double' | 'hurry' | 'box' | 'mode';

/** How long each risk lasts. But for `double`, every stray press starts the time again. */
const SECONDS: Readonly<Record<Risk, number>> = { double: AIMING_SECONDS, hurry: 0.7, box: 0.7, mode: 1.5 };
/** No hand presses a key twice in less than the first, and a practised one means it after the second. */
const DOUBLE_KEY_SECONDS = { least: 0.05, most: 0.3 };
/** Nobody can aim at a box sooner than this. */
const REACTION_SECONDS = 0.3;
/** How far a hand drifts, in pixels: within a double click, and over a run of presses. */
const DRIFT = { double: { mouse: 4, touch: 8 }, run: { mouse: 6, touch: 16 } };
const ANSWER_KEYS = [...CHOOSE_KEYS, ...BACK_KEYS, 'PadStart'];

interface Watch {
  readonly risk: Risk;
  readonly since: number;
  readonly at: Point;
  /** The key of the press before, unless that was a click. */
  readonly key?: string;
}

/**
 * Tells a stray press from one that is meant. Presses with no tick between them come from a program, and so does one
 * that has waited for the machine to settle: time never makes those stray.
 */
export class PressGuard {
  /** How many presses in a row were stray. */
  strays = 0;
  private watched?: Watch;
  private latest?: { readonly key?: string };
  private pointerHasMoved = false;
  private isAnotherWelcome = false;
  /** The machine has had a press that `isStray` has not. */
  private hasMissedPress = false;

  constructor(private readonly machine: Machine) {
    machine.listen({ input: ({ type }) => this.overhear(type) });
  }

  get risk(): Risk | undefined {
    return this.watched?.risk;
  }

  /** Does nothing until somebody has pressed something. */
  watch(risk: Risk): void {
    const { machine, latest } = this;
    if (!latest || (risk === 'double' && (this.watched || this.isAnotherWelcome))) return;
    this.watched = { risk, since: machine.seconds, at: { x: machine.mouse.x, y: machine.mouse.y }, key: latest.key };
    this.pointerHasMoved = false;
    machine.delaySettling(SECONDS[risk]);
  }

  /** The press that is being handled asks for a second. */
  welcomeAnother(): void {
    this.isAnotherWelcome = true;
  }

  /** The player has aimed afresh. */
  relax(): void {
    this.watched = undefined;
    this.strays = 0;
    this.machine.delaySettling(0);
  }

  pointerMoved(): void {
    if (this.watched && this.drift(this.watched) > 0) this.pointerHasMoved = true;
  }

  /** Hears of every press: a key, or without one a click. `isTyping` says that a field would take a letter. */
  isStray(key: string | undefined, isTyping: boolean): boolean {
    const { watched } = this;
    const isStray =
      watched && (key === undefined ? this.isStrayClick(watched) : this.isStrayKey(watched, key, isTyping));
    this.latest = { key };
    this.isAnotherWelcome = this.hasMissedPress = false;
    if (!isStray) {
      this.relax();
      return false;
    }
    this.strays++;
    this.watch(watched.risk);
    return true;
  }

  /** A player who reads each step of a mode presses slowly, so the one press too many may come at any time. */
  private get isFirstAfterMode(): boolean {
    return this.risk === 'mode' && this.strays === 0;
  }

  /** A program may keep presses from the stage, as the cabinet does. They are still part of a run. */
  private overhear(type: InputEvent['type']): void {
    const { watched } = this;
    if (type === 'down' || type === 'keydown') this.hasMissedPress = true;
    const isMissed = this.hasMissedPress && (type === 'up' || type === 'keyup');
    if (isMissed && watched?.risk === 'box' && this.isWithin(watched, SECONDS.box)) this.watch('box');
  }

  private isStrayClick(watched: Watch): boolean {
    const { risk, key } = watched;
    if (risk === 'box' && this.isWithin(watched, REACTION_SECONDS)) return true;
    if (risk !== 'box' && key !== undefined) return false;
    if (this.isFirstAfterMode && !this.pointerHasMoved) return true;
    const reach = DRIFT[risk === 'double' ? 'double' : 'run'][this.machine.mouse.touch ? 'touch' : 'mouse'];
    return this.isWithin(watched, SECONDS[risk]) && this.drift(watched) <= reach;
  }

  private isStrayKey(watched: Watch, key: string, isTyping: boolean): boolean {
    const { risk } = watched;
    const isRepeated = key === watched.key;
    if (this.isFirstAfterMode) return isRepeated;
    if (risk === 'double') {
      return isRepeated && this.isWithin(watched, DOUBLE_KEY_SECONDS.most, DOUBLE_KEY_SECONDS.least);
    }
    const answers = risk === 'box' && ANSWER_KEYS.includes(key);
    return this.isWithin(watched, SECONDS[risk]) && (answers || (isRepeated && !isTyping && !BACK_KEYS.includes(key)));
  }

  private isWithin({ since }: Watch, most: number, least = 0): boolean {
    const { seconds } = this.machine;
    return seconds > since + least && seconds < since + most;
  }

  private drift({ at }: Watch): number {
    const { x, y } = this.machine.mouse;
    return Math.hypot(x - at.x, y - at.y);
  }
}
