import { rect, type Rect } from '../../../../emu/video/geometry.ts';
import { cardCode, cardLabel, rankOf, suitOf, type Card } from '../../../cards/card.ts';
import { t } from '../../../text/phrase.ts';
import { themeOf } from '../../../ui/theme.ts';
import { MESSAGE_HEIGHT } from '../../../ui/overlays.ts';
import { LINE, type Pen } from '../../../ui/pen.ts';
import type { Target } from '../../../ui/scene.ts';
import { veil } from '../../../cards/screen/piles.ts';
import { copiesOf, whereabouts, type Copies } from './relatives.ts';
import { drawStrip, ROOMY_STRIP } from '../../../cards/screen/folds.ts';
import { Geometry } from './geometry.ts';
import type { Mode, ModeContext } from './mode.ts';
import { COLUMN_NAMES } from '../moves.ts';
import { drawColumnNames } from './signs.ts';

/** A panel shows every card, and a click on one shows where its two copies are. */
export class LocateMode implements Mode {
  readonly name = t('LOCATE');
  readonly prompt = t('Pick a card');
  private sought?: Card;

  constructor(private readonly context: ModeContext) {}

  /** The last card of a tall column may go behind the panel, but its strip stays in sight. */
  get columnsBottom(): number {
    const { panel, geometry } = this.layout();
    return panel.y + geometry.card.height - 11;
  }

  targets(): Target[] {
    const { panel, ranksAcross, geometry } = this.layout();
    return Array.from({ length: 52 }, (_, card): Target => {
      const x = panel.x + 6 + ((rankOf(card) - 1) % ranksAcross) * geometry.pitch;
      const row = Math.floor((rankOf(card) - 1) / ranksAcross) * 4 + suitOf(card);
      const area = rect(x, panel.y + 6 + row * ROOMY_STRIP, geometry.card.width, ROOMY_STRIP);
      return { ...area, id: cardCode(card), label: cardLabel(card), magnify: true, press: () => this.seek(card) };
    });
  }

  draw(pen: Pen): void {
    const { surface, roles } = pen;
    const { columns, series } = this.copies();
    const { panel, geometry } = this.layout();
    const { cardSize } = geometry;
    if (this.sought !== undefined) veil(pen, geometry.columnsArea);
    themeOf(pen.model).alertBox(pen, panel);
    if (this.sought !== undefined) drawColumnNames(pen, this.context.board, COLUMN_NAMES.toUpperCase(), panel.y);
    for (const { card, place } of columns) if (card !== undefined) drawStrip(pen, card, place, cardSize);
    for (const { place } of columns) pen.ring({ ...place, height: ROOMY_STRIP }, roles.mark);
    for (const { place } of series) pen.mark(place);

    const cells = this.targets();
    cells.forEach((cell, card) => drawStrip(pen, card, cell, cardSize));
    surface.fill(rect(cells[0].x, cells[51].y + ROOMY_STRIP, panel.width - 12, 1), roles.shadow);
    if (this.sought !== undefined) pen.ring(cells[this.sought], roles.mark);
  }

  /** Upright, the high ranks go under the low ones. */
  private layout(): { panel: Rect; ranksAcross: number; geometry: Geometry } {
    const { bounds } = this.context.host;
    const geometry = new Geometry(bounds);
    const ranksAcross = geometry.isUpright ? 7 : 13;
    const width = ranksAcross * geometry.pitch + 11;
    const height = Math.ceil(13 / ranksAcross) * 4 * ROOMY_STRIP + 12;
    // Upright, the line that names the two places takes two.
    const top = bounds.y + bounds.height - MESSAGE_HEIGHT - (geometry.isUpright ? LINE : 0) - height;
    return { panel: rect(bounds.x + ((bounds.width - width) >> 1), top, width, height), ranksAcross, geometry };
  }

  private copies(): Copies {
    return this.sought === undefined ? { columns: [], series: [] } : copiesOf(this.context.board, this.sought);
  }

  private seek(card: Card): void {
    this.sought = card;
    const { board, host } = this.context;
    host.stage.sound('pick');
    host.stage.tell(whereabouts(board, card));
  }
}
