import type { Palette } from '../../../emu/video/palette.ts';
import type { Finale } from '../../collection/scenery.ts';
import type { GameTable } from '../../table/table.ts';
import { t, type Words } from '../../text/phrase.ts';
import type { Motion } from '../../ui/motion.ts';
import type { Pen } from '../../ui/pen.ts';
import type { Scene, Target } from '../../ui/scene.ts';
import type { Stage } from '../../ui/stage.ts';
import { drawGround, prepared } from './backdrop.ts';

const STILL_SECONDS = 3;
const OPENING_SECONDS = 0.4;
const SLAT = 8;

/** Shows a game's finale, and calls `done` at its end or at any input. */
export class FinaleScene implements Scene {
  readonly id = 'celebration';
  readonly title = t('You win!');
  private readonly isStill: boolean;
  private readonly motion: Motion;

  constructor(
    private readonly stage: Stage,
    private readonly finale: Finale,
    private readonly table: GameTable,
    private readonly done: () => void,
  ) {
    this.isStill = stage.preferences().reducedMotion;
    this.motion = stage.motions.start(this.isStill ? STILL_SECONDS : finale.seconds, () => this.anyInput());
  }

  get palette(): Palette {
    return prepared(this.finale, this.stage).palette;
  }

  targets(): Target[] {
    return [];
  }

  describe(): Words[] {
    const { description } = this.finale;
    return description ? [description] : [];
  }

  anyInput(): void {
    this.stage.close(this);
    this.done();
  }

  closed(): void {
    this.motion.stop();
  }

  draw(pen: Pen): void {
    const { finale } = this;
    const { bounds, surface, paints } = pen;
    const time = this.isStill ? finale.seconds : Math.min(this.motion.elapsed, finale.seconds);
    drawGround(pen, finale, this.stage, bounds);
    finale.draw(pen, time, this.table);
    const shut = this.isStill ? 0 : Math.floor(SLAT * (1 - time / OPENING_SECONDS));
    for (let y = 0; shut > 0 && y < bounds.height; y += SLAT)
      surface.fill({ ...bounds, y, height: shut }, paints.black);
  }
}
