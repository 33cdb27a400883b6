import type { Machine } from '../machine.ts';
import type { Program } from '../program.ts';
import { seenAs } from '../video/frame.ts';
import type { Surface } from '../video/surface.ts';
import type { Pauses, Playback } from './player.ts';

const LONGEST_STILL_SECONDS = 1;

/**
 * Shows a playback in real time on a host's machine. The playback keeps a machine of its own, so neither the
 * host's timing nor the watcher's mouse can change a pixel of it.
 */
export class Viewer implements Program {
  readonly hasUprightLayout = true;
  private pauses?: Pauses;
  private secondsLeft = 0;

  /** `done` is given the error, if a step failed. */
  constructor(
    private readonly machine: Machine,
    private readonly playback: Playback,
    private readonly done: (error?: unknown) => void,
  ) {
    this.pauses = playback.pauses();
    machine.mouse.hide();
    this.matchHardware();
  }

  isAnimating(): boolean {
    return this.pauses !== undefined;
  }

  tick(): void {
    this.secondsLeft -= 1 / this.machine.model.ticksPerSecond;
    try {
      while (this.pauses && this.secondsLeft <= 0) {
        const next = this.pauses.next();
        if (next.done) this.end();
        else this.secondsLeft += Math.min(next.value, LONGEST_STILL_SECONDS);
      }
    } catch (error) {
      this.end(error);
    }
    this.matchHardware();
  }

  draw(screen: Surface): void {
    const { bounds, isUpright } = this.machine;
    screen.blit({ ...bounds, pixels: seenAs(this.playback.machine.frame(), isUpright).pixels }, 0, 0);
    // Only now, since a program may set them as it draws.
    this.machine.setRasters(this.playback.machine.rasters);
  }

  /** Does nothing if it has ended already. */
  end(error?: unknown): void {
    if (!this.pauses) return;
    this.pauses = undefined;
    this.done(error);
  }

  private matchHardware(): void {
    const { model, palette, brightness, isUpright } = this.playback.machine;
    this.machine.turn(isUpright);
    if (model !== this.machine.model) this.machine.setModel(model.id);
    this.machine.setPalette(palette);
    this.machine.brightness = brightness;
  }
}
