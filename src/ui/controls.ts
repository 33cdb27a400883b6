import type { Focus } from './focus.ts';
import type { Command, Scene, Target } from './scene.ts';

export type Device = 'mouse' | 'touch' | 'keys' | 'pad';

/** What the pointer's and the keys' controls need of the stage. */
export interface Controlled {
  readonly scene: Scene;
  readonly focus: Focus;
  device: Device;
  /** Commands that keys reach in every scene. */
  readonly shortcuts: readonly Command[];
  targetsNow(): readonly Target[];
  /** Finishes the animations so that a press can count. Returns false if the press has been used up. */
  beginPress(): boolean;
}
