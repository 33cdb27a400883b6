import type { Cancel } from '../../../emu/clock.ts';
import type { Stage } from '../../ui/stage.ts';

/**
 * Times what moves for as long as a scene is on top. It asks for its frames by timer and not as an animation, so that
 * scripts and tests, which wait for animations to end, do not wait for ever.
 */
export class ShowClock {
  private readonly began: number;
  private cancel?: Cancel;

  constructor(
    private readonly stage: Stage,
    private readonly isOnTop: () => boolean,
  ) {
    this.began = stage.machine.seconds;
  }

  /** Seconds since the scene opened, or 0 while it is stilled. Reading it keeps the frames coming. */
  read(): number {
    if (!this.isOnTop() || this.stage.preferences().reducedMotion) return 0;
    const { machine } = this.stage;
    this.cancel ??= machine.after(0, () => {
      this.cancel = undefined;
      this.read();
    });
    return machine.seconds - this.began;
  }

  stop(): void {
    this.cancel?.();
    this.cancel = undefined;
  }
}
