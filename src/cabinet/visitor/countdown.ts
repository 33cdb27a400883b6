import { centredIn, inset, rect, SCREEN } from '../../../emu/video/geometry.ts';
import { t, type Words } from '../../text/phrase.ts';
import type { Pen } from '../../ui/pen.ts';
import type { Scene, Target } from '../../ui/scene.ts';
import { drawLine, accentInk } from '../look/arcade.ts';
import { drawBig } from '../look/big-letters.ts';
import { CONTROL_NAMES } from '../look/prompts.ts';
import type { CabinetContext } from '../context.ts';

const BOX = centredIn(SCREEN, { width: 260, height: 104 });

/** The last seconds of a game that has been left alone. Any input ends it. */
export class Countdown implements Scene {
  readonly id = 'countdown';
  readonly title = t('Still there?');
  private secondsLeft?: number;

  constructor(private readonly cabinet: CabinetContext) {}

  count(secondsLeft: number): void {
    if (secondsLeft !== this.secondsLeft) this.cabinet.stage.sound('count');
    this.secondsLeft = secondsLeft;
  }

  targets(): Target[] {
    return [];
  }

  anyInput(): void {
    this.cabinet.stage.close(this);
  }

  draw(pen: Pen): void {
    const { surface, paints } = pen;
    surface.fill(BOX, paints.black);
    surface.outline(inset(BOX, 2), accentInk(paints));
    surface.outline(inset(BOX, 4), paints.red);
    drawBig(pen, this.title, rect(BOX.x, BOX.y + 11, BOX.width, 20));
    drawBig(pen, String(this.secondsLeft), rect(BOX.x, BOX.y + 38, BOX.width, 44), 5);
    drawLine(pen, this.advice(), BOX.y + 85, paints.white);
  }

  describe(): Words[] {
    return [this.advice()];
  }

  private advice(): Words {
    const { inUse } = this.cabinet.panel;
    if (inUse === 'touch') return t('Touch to play on');
    return t('{control} to play on', { control: CONTROL_NAMES[inUse].choose });
  }
}
