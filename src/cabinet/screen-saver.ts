import { Random } from '../../emu/random.ts';

import { t } from '../text/phrase.ts';
import type { Pen } from '../ui/pen.ts';
import type { Scene, Target } from '../ui/scene.ts';
import { productLogo } from '../programs/logo.ts';
import type { CabinetContext } from './context.ts';

/** The screen saver starts after this long without input, whatever the time-outs are. */
export const STILL_SECONDS = 120;
const HOP_SECONDS = 4;

/** The logo on black, moved every few seconds. */
export class ScreenSaver implements Scene {
  readonly id = 'screen-saver';
  readonly title = t('Screen saver');

  constructor(private readonly cabinet: CabinetContext) {
    cabinet.stage.message = undefined;
    cabinet.stage.machine.mouse.hide();
  }

  targets(): Target[] {
    return [];
  }

  anyInput(): void {
    this.cabinet.stage.close(this);
  }

  draw({ surface, paints, bounds }: Pen): void {
    const logo = productLogo(paints);
    const random = new Random(Math.floor(this.cabinet.age / HOP_SECONDS));
    surface.clear(paints.black);
    surface.blit(logo, random.below(Math.max(1, bounds.width - logo.width)), random.below(bounds.height - logo.height));
  }

  closed(): void {
    this.cabinet.stage.machine.mouse.show();
  }
}
