import { centredIn, inset, rect } from '../../../emu/video/geometry.ts';
import { t, type Words } from '../../text/phrase.ts';
import type { Pen } from '../../ui/pen.ts';
import type { Scene, Target } from '../../ui/scene.ts';
import { drawLine, accentInk } from '../look/arcade.ts';
import { drawBig } from '../look/big-letters.ts';
import { CONTROL_NAMES } from '../look/prompts.ts';
import type { CabinetContext } from '../context.ts';

/** Shows the countdown over a game that has been left alone, and ends the visit when it runs out. */
export function reviewIdleness(cabinet: CabinetContext, unattended: number): void {
  const { stage, config } = cabinet;
  if (unattended < config.idleSeconds) return;
  const secondsLeft = Math.ceil(config.idleSeconds + config.countdownSeconds - unattended);
  if (secondsLeft <= 0) {
    cabinet.accounts.finish('left');
    return cabinet.attract();
  }
  const countdown = stage.scene instanceof Countdown ? stage.scene : new Countdown(cabinet);
  if (stage.scene !== countdown) stage.open(countdown);
  countdown.count(secondsLeft);
}

/** The last seconds of a game that has been left alone. Any input ends it. A game's clock stops under it. */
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
    const { surface, paints, bounds } = pen;
    const box = centredIn(bounds, { width: Math.min(260, bounds.width), height: 104 });
    surface.fill(box, paints.black);
    surface.outline(inset(box, 2), accentInk(paints));
    surface.outline(inset(box, 4), paints.red);
    drawBig(pen, this.title, rect(box.x + 6, box.y + 11, box.width - 12, 20));
    drawBig(pen, String(this.secondsLeft), rect(box.x, box.y + 38, box.width, 44), 5);
    drawLine(pen, this.advice(), box.y + 85, paints.white);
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
