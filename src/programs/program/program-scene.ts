import type { Cancel } from '../../../emu/clock.ts';
import type { InputEvent } from '../../../emu/input/events.ts';
import { Machine } from '../../../emu/machine.ts';
import type { Description } from '../../../emu/program.ts';
import type { Frame } from '../../../emu/video/frame.ts';
import { nearestColour, type Palette } from '../../../emu/video/palette.ts';
import { flattened, type Rasters } from '../../../emu/video/rasters.ts';
import type { Listing } from '../../collection/collection.ts';
import type { ProgramResult } from '../../collection/game.ts';
import type { Words } from '../../text/phrase.ts';
import { PAINTS } from '../../ui/paints.ts';
import type { Pen } from '../../ui/pen.ts';
import type { Scene, Target } from '../../ui/scene.ts';
import type { System } from '../system.ts';
import { programDisk } from './program-disk.ts';
import { ProgramSound } from './program-sound.ts';

/** Longer than the toolkit ignores the second half of a double click. */
const GUARD_SECONDS = 1;

function checkResult(result: ProgramResult | undefined): ProgramResult {
  if (result && Number.isSafeInteger(result.score) && result.score >= 0)
    return { score: result.score, won: Boolean(result.won) };
  throw new RangeError(`finish needs { score, won }, with a whole score from 0 up, not ${JSON.stringify(result)}.`);
}

/** A box needs our own palette, so under one the program is drawn in the nearest of those colours. */
function inNearestColours(frame: Frame, palette: Palette): Uint8Array {
  const { pixels, colours } = flattened(frame);
  const nearest = colours.map((colour) => nearestColour(palette, colour));
  return new Uint8Array(pixels.map((entry) => nearest[entry]));
}

/**
 * Someone's program, on a machine of its own, so that its pixels, palette, rasters and timers are as they would be alone.
 * It stands still while a box is open over it.
 */
export class ProgramScene implements Scene {
  readonly id: string = 'program';
  readonly title: Words;
  private readonly guest: Machine;
  private readonly sound: ProgramSound;
  /** The tick of our machine up to which the guest has been run. */
  private ranUntil: number;
  private isOver = false;
  private cancelWaking?: Cancel;
  private readonly stopListening: Cancel;

  /** The program's part of the collection must have been loaded. */
  constructor(
    protected readonly system: System,
    readonly listing: Listing,
    readonly seed: number,
    private readonly onFinish: (result: ProgramResult) => void,
  ) {
    const { machine, fileStore } = system;
    this.title = listing.name;
    this.ranUntil = machine.ticks;
    this.sound = new ProgramSound(machine);
    this.guest = new Machine({
      model: machine.model.id,
      disk: programDisk(fileStore, listing),
      sound: machine.sound && this.sound,
      turned: machine.isTurned,
      touchScreen: machine.isTouchScreen,
    });
    this.stopListening = this.guest.listen({
      changed: () => machine.invalidate(),
      announced: (text) => machine.announce(text),
    });
  }

  /** True while it is on top and has not finished. */
  get isRunning(): boolean {
    return this.system.stage.scene === this && !this.isOver;
  }

  get isWideOnly(): boolean {
    return !this.guest.isUpright;
  }

  get isAnimating(): boolean {
    return this.isRunning && this.guest.isAnimating;
  }

  get isWaiting(): boolean {
    return this.isRunning && this.guest.isBusy;
  }

  /** Call it once the scene is on the stage. */
  start(): void {
    const { system, guest, seed } = this;
    const start = system.collection.part(this.listing.id, 'default');
    if (!start) throw new RangeError(`${this.listing.id} is not a program, or is not loaded.`);
    const finish = (given: ProgramResult): void => {
      if (this.isOver) return;
      const result = checkResult(given);
      this.isOver = true;
      this.sound.finish();
      // On the next tick, since the program is in the middle of its own code.
      system.stage.motions.start(0, () => this.onFinish(result));
    };
    system.stage.hidePointer(true);
    guest.run((machine) => {
      const program = start(machine, { seed, finish });
      if (typeof program?.draw !== 'function') throw new TypeError('A program must be an object with a draw function.');
      return program;
    });
    this.followGuest();
  }

  /** Takes an event as it came from the player. */
  receive(event: InputEvent): void {
    const { guest } = this;
    if (!this.isRunning) return;
    this.catchUp();
    guest.input(event);
    if (!guest.isBusy && !guest.isSettled) this.system.machine.delaySettling(GUARD_SECONDS);
    this.followGuest();
  }

  /** Gives the guest the time that has passed. */
  catchUp(): void {
    const { ticks } = this.system.machine;
    const due = ticks - this.ranUntil;
    this.ranUntil = ticks;
    if (this.isRunning) this.guest.advance(due);
    this.followGuest();
  }

  turned(): void {
    this.catchUp();
    this.guest.turn(this.system.machine.isTurned);
    this.followGuest();
  }

  covered(): void {
    const { guest } = this;
    this.cancelWaking?.();
    // Whatever is held now will come up inside the box.
    guest.input({ type: 'leave' });
    for (const [code, key] of guest.keyboard.held) guest.input({ type: 'keyup', key, code });
  }

  uncovered(): void {
    this.ranUntil = this.system.machine.ticks;
    this.sound.resume();
    this.followGuest();
  }

  targets(): Target[] {
    if (!this.isRunning) return [];
    return this.guest.listTargets().map((target) => ({ ...target, press: () => {}, draw: () => {} }));
  }

  description(): Description | undefined {
    return this.guest.describe();
  }

  draw({ surface }: Pen): void {
    const { machine, stage } = this.system;
    const { guest, isOnTop } = this;
    const frame = guest.frame();
    const ours = stage.scenes.findLast(({ palette }) => palette)?.palette ?? PAINTS[machine.model.id].palette;
    const wanted = isOnTop ? guest.palette : ours;
    if (machine.palette !== wanted) machine.setPalette(wanted);
    machine.brightness = isOnTop ? guest.brightness : 1;
    surface.blit({ ...guest.bounds, pixels: isOnTop ? frame.pixels : inNearestColours(frame, wanted) }, 0, 0);
  }

  rasters(): Rasters | undefined {
    return this.isOnTop ? this.guest.rasters : undefined;
  }

  closed(): void {
    const { machine } = this.system;
    this.isOver = true;
    this.cancelWaking?.();
    this.stopListening();
    this.sound.close();
    machine.setPalette(PAINTS[machine.model.id].palette);
  }

  private get isOnTop(): boolean {
    const { machine, stage } = this.system;
    return stage.scene === this && this.guest.model === machine.model;
  }

  /** Takes on the guest's model, and wakes for its next timer. */
  private followGuest(): void {
    const { machine } = this.system;
    const { guest } = this;
    this.cancelWaking?.();
    if (!this.isRunning) return;
    if (machine.model !== guest.model) machine.setModel(guest.model.id);
    const ticks = guest.ticksUntilNeeded();
    if (ticks < Infinity) this.cancelWaking = machine.after(ticks / guest.model.ticksPerSecond, () => this.catchUp());
  }
}
