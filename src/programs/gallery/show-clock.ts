import type { Stage } from '../../ui/stage.ts';

/**
 * Times what moves for as long as a scene is on top. It asks for its frames by timer and not as an animation, so that
 * scripts and tests, which wait for animations to end, do not wait for ever.
 */
export class ShowClock {
  private readonly began: number;
  private isAsking = false;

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
    if (!this.isAsking) {
      this.isAsking = true;
      machine.after(0, () => {
        this.isAsking = false;
        this.read();
      });
    }
    return machine.seconds - this.began;
  }
}
