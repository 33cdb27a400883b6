import type { Point, Rect } from '../../emu/video/geometry.ts';
import type { Palette } from '../../emu/video/palette.ts';
import type { Rasters } from '../../emu/video/rasters.ts';
import type { Words } from '../text/phrase.ts';
import type { Pen } from './pen.ts';
import type { Roles } from './roles.ts';
import type { Shaped } from './shape.ts';

/** Something being dragged. */
export interface Drag {
  /** `offset` is from where the drag began. */
  follow(offset: Point): void;
  /** Without a point, the drag was called off. */
  drop(at?: Point): void;
}

/** Something the player can choose. Mouse, touch, keys, gamepad, screen reader and tests all use the same list. */
export interface Target extends Shaped {
  readonly id: string;
  readonly label: Words;
  press(): void;
  /**
   * What the right button, a long touch, F, or the pad's B or X does to it. The right button and B then do not go back.
   * `label` is a word for a prompt, such as "flag".
   */
  readonly second?: { readonly label: Words; press(): void };
  /** Keys that press it. */
  readonly keys?: readonly string[];
  /** It can be clicked, to learn why it cannot be used. The focus and near misses pass it by. */
  readonly passive?: boolean;
  /** A double click or a bounced key presses it once. Otherwise each press counts for as long as it stays in place. */
  readonly isPiece?: boolean;
  /** Where the arrow keys take it to be, if not at its centre. */
  readonly focusPoint?: Point;
  /** What to ring when it is marked, if more than the part that can be clicked. */
  readonly outline?: Rect;
  /** It is too narrow for a finger: show it enlarged, let the finger slide, and press on release. */
  readonly magnify?: boolean;
  drag?(): Drag;
  /** The mouse has just moved onto it. */
  hover?(): void;
  /** A target that draws itself also shows when it is under the pointer or has the focus. */
  draw?(pen: Pen, active: boolean): void;
}

/** An action that a menu, a bar, a button or a key can offer. */
export interface Command {
  readonly id: string;
  readonly label: Words;
  readonly run: () => void;
  /** The first is shown as its hot key. */
  readonly keys?: readonly string[];
  /** A setting's value, shown beside the label. */
  readonly value?: Words;
  readonly disabled?: boolean;
  /** Its menu or alert stays open. */
  readonly keepsOpen?: boolean;
}

/** A screen, or a box over one. Only the top scene takes input. */
export interface Scene {
  readonly id: string;
  readonly title: Words;
  /** Where they overlap, the later one is on top. */
  targets(): readonly Target[];
  draw(pen: Pen): void;
  /** For the machine in use. Those of the highest scene that has any serve for every scene, while it is open. */
  readonly palette?: Palette;
  readonly roles?: Roles;
  /** Drawn after the targets. */
  drawOver?(pen: Pen): void;
  /** A palette for each scanline, asked for after `draw` while it is the top scene. A box over it has one palette. */
  rasters?(): Rasters | undefined;
  /** What a screen reader should know besides the targets. */
  describe?(): readonly Words[];
  /** Commands that keys reach although no target shows them. */
  shortcuts?(): readonly Command[];
  /** The right button, Escape, or the gamepad's B. */
  back?(byKey: boolean): void;
  /** Sees a key first, and returns true if it took it. */
  key?(key: string): boolean;
  /** A click that hit no target. */
  miss?(at: Point): void;
  pointerMoved?(at: Point): void;
  /** Takes every click and key, as a title screen does. */
  anyInput?(): void;
  /** The top of the message line, if not at the foot of the table. */
  messageTop?(): number;
  /** The id of the target that has the focus at first, if not the first. */
  readonly firstFocus?: string;
  /** It asks something, as does any scene with a field. Presses that were meant for the screen before do not answer. */
  readonly asks?: boolean;
  /** The id of the answer that a script gives by going on to name a target behind this question. */
  readonly presumed?: string;
  /** The text being typed, which the scene's title names. With `wantsKeyboard`, a phone raises its own. */
  readonly field?: { readonly text: string; readonly hasFocus: boolean; readonly wantsKeyboard?: boolean };
  /** The commands that a touch screen shows beside the picture while this scene is on top. */
  sideButtons?(): readonly Command[];
  /** It has no upright layout, so the stage stays 320×200 while it is the lowest scene. */
  readonly isWideOnly?: boolean;
  /** The monitor has been turned, so any layout that was kept must be made again. Nothing is being dragged. */
  turned?(): void;
  /** It has left the stage, and should stop its timers. */
  closed?(): void;
}
