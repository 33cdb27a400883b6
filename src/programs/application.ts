import type { InputEvent } from '../../emu/input/events.ts';
import type { Machine } from '../../emu/machine.ts';
import type { Description, Program, Target } from '../../emu/program.ts';
import type { Surface } from '../../emu/video/surface.ts';
import type { Phrase } from '../text/phrase.ts';
import type { Settings } from './files.ts';
import type { Host } from './host.ts';
import { System } from './system.ts';

/** A program made of scenes on a stage: the collection, or the cabinet. */
export abstract class Application implements Program {
  readonly system: System;

  constructor(machine: Machine, host: Host, overrides: Partial<Settings> = {}) {
    this.system = new System(machine, host, overrides, (trouble) => this.report(trouble));
  }

  /** The record of the current or just finished game, or an empty text before the first. */
  abstract record(): string;

  /** Hears of trouble with the disk. */
  protected abstract report(trouble: Phrase): void;

  draw(screen: Surface): void {
    this.system.stage.draw(screen);
  }

  input(event: InputEvent): void {
    this.system.stage.input(event);
  }

  tick(): void {
    this.system.stage.tick();
  }

  isAnimating(): boolean {
    return this.system.stage.isAnimating();
  }

  isWaiting(): boolean {
    return this.system.solverRequests.waiting || this.system.loader.waiting;
  }

  targets(): readonly Target[] {
    return this.system.stage.targets();
  }

  describe(): Description {
    return this.system.stage.describe();
  }
}
