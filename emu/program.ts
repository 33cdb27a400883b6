import type { InputEvent } from './input/events.ts';
import type { Machine } from './machine.ts';
import type { Rect } from './video/geometry.ts';
import type { Surface } from './video/surface.ts';

/** Something that can be clicked now. A click at its centre hits it. */
export interface Target extends Rect {
  readonly id: string;
  readonly label: string;
}

/** A button beside the picture, which a touch screen has in place of a key. */
export interface SideButton {
  readonly id: string;
  readonly label: string;
  readonly disabled?: boolean;
}

/** The screen in words, for a screen reader. */
export interface Description {
  readonly language: string;
  readonly title: string;
  /** What is shown besides the targets. */
  readonly lines: readonly string[];
  /** The id of the target that has the keyboard's focus. */
  readonly focus?: string;
  /** Ids of targets that the Tab key passes over, such as covered cards. */
  readonly skipped?: readonly string[];
  /** In a question: the id of the answer that a script gives by going on to name a target behind it. */
  readonly presumed?: string;
  /** The field that takes typing, if there is one. With `wantsKeyboard`, a phone raises its own. */
  readonly field?: {
    readonly label: string;
    readonly text: string;
    readonly hasFocus: boolean;
    readonly wantsKeyboard?: boolean;
  };
}

/** What a machine runs. It reads no clock, no random source and no DOM, so it behaves alike on every host. */
export interface Program {
  /** Draws the whole screen. Called when a frame is wanted and something may have changed. */
  draw(screen: Surface): void;
  input?(event: InputEvent): void;
  /** Called once a tick, while `isAnimating` is true. */
  tick?(): void;
  isAnimating?(): boolean;
  /** True while the player waits for an answer from outside the machine. */
  isWaiting?(): boolean;
  targets?(): readonly Target[];
  describe?(): Description;
  /** On a turned monitor it draws and takes input in 200×320. Otherwise it stays 320×200, and is shown as it is. */
  readonly hasUprightLayout?: boolean;
  /** The monitor has been turned, and `machine.bounds` may have changed. */
  monitorTurned?(): void;
  sideButtons?(): readonly SideButton[];
  pressSideButton?(id: string): void;
  /** Hears of what was thrown by any of these or by a timer. It returns true if it can go on, and the error ends there. */
  recover?(error: unknown): boolean;
}

export type ProgramFactory<Made extends Program = Program> = (machine: Machine) => Made;
