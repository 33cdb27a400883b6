import type { ModelId } from '../../../emu/machines/model.ts';
import { centredIn } from '../../../emu/video/geometry.ts';
import type { Listing } from '../../collection/collection.ts';
import { t, type Words } from '../../text/phrase.ts';
import { LINE, type Pen } from '../../ui/pen.ts';
import type { Target } from '../../ui/scene.ts';
import type { CabinetContext, Screen } from '../context.ts';
import { recoverVisit } from './visits.ts';

const SHOWN_SECONDS = 2;

/** Shown when an added module throws during a visit. It uses none of the module's code, so it is safe to draw. */
export class FaultNotice implements Screen {
  readonly id = 'fault-notice';
  readonly audience = 'visitor';
  readonly title: Words;
  readonly home: ModelId;

  constructor(
    private readonly cabinet: CabinetContext,
    { name, machine }: Listing,
  ) {
    this.title = t('{name} has stopped. One moment, please.', { name });
    this.home = machine;
  }

  targets(): Target[] {
    return [];
  }

  draw(pen: Pen): void {
    const { surface, paints, bounds } = pen;
    surface.clear(paints.black);
    const area = centredIn(bounds, { width: bounds.width - 32, height: 4 * LINE });
    pen.paragraph(this.title, area, { font: pen.bold, ink: paints.white, align: 'centre' });
  }

  review(): void {
    if (this.cabinet.age >= SHOWN_SECONDS) recoverVisit(this.cabinet);
  }
}
