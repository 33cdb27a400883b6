import { Random } from '../../emu/random.ts';
import { HEIGHT, WIDTH } from '../../emu/video/geometry.ts';
import { t } from '../text/phrase.ts';
import type { Pen } from '../ui/pen.ts';
import type { Scene, Target } from '../ui/scene.ts';
import { productLogo } from '../programs/logo.ts';
import type { Venue } from './venue.ts';

/** No picture is left to itself for longer than this, whatever the time-outs are. */
export const STILL_SECONDS = 120;
const HOP_SECONDS = 4;

/** The logo, hopping about in the dark. */
export class ScreenSaver implements Scene {
  readonly id = 'screen-saver';
  readonly title = t('Screen saver');

  constructor(private readonly venue: Venue) {
    venue.stage.message = undefined;
    venue.stage.machine.mouse.hide();
  }

  targets(): Target[] {
    return [];
  }

  anyInput(): void {
    this.venue.stage.close(this);
  }

  draw({ surface, paints }: Pen): void {
    const logo = productLogo(paints);
    const random = new Random(Math.floor(this.venue.age / HOP_SECONDS));
    surface.clear(paints.black);
    surface.blit(logo, random.below(WIDTH - logo.width), random.below(HEIGHT - logo.height));
  }

  closed(): void {
    this.venue.stage.machine.mouse.show();
  }
}
