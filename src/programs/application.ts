import type { InputEvent } from '../../emu/input/events.ts';
import type { Machine } from '../../emu/machine.ts';
import type { Description, Program, SideButton, Target } from '../../emu/program.ts';
import type { Surface } from '../../emu/video/surface.ts';
import type { Phrase } from '../text/phrase.ts';
import type { Settings } from './files.ts';
import type { Host } from './host.ts';
import { System } from './system.ts';
import type { ProgramScene } from './program/program-scene.ts';
import type { Listing } from '../collection/collection.ts';
import { describeFailure, type ModuleError } from '../collection/module-error.ts';
import type { Scene } from '../ui/scene.ts';

/** Not `instanceof`, which would put the class in every page. */
export const isProgramScene = (scene: Scene): scene is ProgramScene => 'receive' in scene;

/** A program made of scenes on a stage: the collection, or the cabinet. */
export abstract class Application implements Program {
  readonly system: System;
  private program?: ProgramScene;

  constructor(machine: Machine, host: Host, overrides: Partial<Settings> = {}) {
    this.system = new System(
      machine,
      host,
      overrides,
      (trouble) => this.report(trouble),
      (listing, error) => this.moduleFailed(listing, error),
    );
  }

  /** The record of the current or just finished game, or an empty text before the first. */
  abstract record(): string;

  /** Hears of trouble with the disk. */
  protected abstract report(trouble: Phrase): void;

  get hasUprightLayout(): boolean {
    return this.system.stage.hasUprightLayout;
  }

  monitorTurned(): void {
    this.system.stage.monitorTurned();
  }

  sideButtons(): readonly SideButton[] {
    return this.system.stage.sideButtons();
  }

  pressSideButton(id: string): void {
    this.system.stage.pressSideButton(id);
    this.followProgram();
  }

  draw(screen: Surface): void {
    this.followProgram();
    this.system.stage.draw(screen);
  }

  input(event: InputEvent): void {
    const program = this.followProgram();
    if (program) program.receive(event);
    else this.system.stage.input(event);
    this.followProgram();
  }

  tick(): void {
    this.system.stage.tick();
    this.followProgram()?.catchUp();
  }

  isAnimating(): boolean {
    return this.system.stage.isAnimating() || (this.followProgram()?.isAnimating ?? false);
  }

  isWaiting(): boolean {
    const { solverRequests, loader } = this.system;
    return solverRequests.waiting || loader.waiting || (this.followProgram()?.isWaiting ?? false);
  }

  targets(): readonly Target[] {
    return this.system.stage.targets();
  }

  describe(): Description {
    return this.followProgram()?.description() ?? this.system.stage.describe();
  }

  /** An added module has thrown inside `System.guard` or `System.blame`. */
  protected moduleFailed(listing: Listing, error: ModuleError): void {
    this.report(describeFailure(listing, error));
  }

  /** The program that has the screen, if one has. It is told here when a box covers it, and when that goes. */
  protected followProgram(): ProgramScene | undefined {
    const { scene, scenes } = this.system.stage;
    const [before, now] = [this.program, isProgramScene(scene) ? scene : undefined];
    if (before === now) return now;
    this.program = now;
    if (before && scenes.includes(before)) before.covered();
    now?.uncovered();
    return now;
  }
}
