import type { Machine } from '../../emu/machine.ts';
import type { Focus } from './focus.ts';
import type { PressGuard } from './press-guard.ts';
import type { Command, Scene, Target } from './scene.ts';

export type Device = 'mouse' | 'touch' | 'keys' | 'pad';

export const CHOOSE_KEYS = ['Enter', 'Space', 'PadA'];
export const BACK_KEYS = ['Escape', 'PadB'];
/** For a target's second action. B is among them because a cabinet may have only two buttons. */
export const SECOND_KEYS = ['f', 'F', 'PadX', 'PadB'];

/** What the pointer's and the keys' controls need of the stage. */
export interface Controlled {
  readonly machine: Machine;
  readonly scene: Scene;
  readonly focus: Focus;
  readonly guard: PressGuard;
  device: Device;
  /** Commands that keys reach in every scene. */
  readonly shortcuts: readonly Command[];
  targetsNow(): readonly Target[];
  /** Hears of every press: a key, or without one a click. Returns true if it is to be ignored. */
  isStray(key?: string): boolean;
  /** Finishes the animations so that a press can count. Returns false if the press has been used up. */
  beginPress(): boolean;
  /** Runs what a press asks for. `aimedAt` finds the target that the same press would reach, before and after. */
  perform(action: () => void, aimedAt?: () => Target | undefined): void;
}
