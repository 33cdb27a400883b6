import { rect, type Rect } from '../../../../emu/video/geometry.ts';
import { cardCode, cardLabel, rankOf, suitOf, type Card } from '../../../cards/card.ts';
import { joinWords, t, type Phrase } from '../../../text/phrase.ts';
import { isUpright, themeOf } from '../../../ui/theme.ts';
import { MESSAGE_HEIGHT } from '../../../ui/overlays.ts';
import type { Pen } from '../../../ui/pen.ts';
import type { Target } from '../../../ui/scene.ts';
import { veil } from '../../../cards/screen/piles.ts';
import type { ColumnSpot, SeriesSpot } from './board.ts';
import { destinationName } from './choices.ts';
import { drawStrip } from '../../../cards/screen/folds.ts';
import { CARD } from './geometry.ts';
import type { Mode, ModeContext } from './mode.ts';
import { COLUMN_NAMES } from '../moves.ts';
import { drawColumnNames } from './signs.ts';

const CELL = { width: 21, height: 9 };

function whereIs({ pick }: ColumnSpot): Phrase {
  const column = COLUMN_NAMES[pick.from].toUpperCase();
  if (pick.count === 1) return t('column {column}, exposed', { column });
  return t('column {column}, under {depth}', { column, depth: pick.count - 1 });
}

/** A panel shows every card, and a click on one shows where its two copies are. */
export class LocateMode implements Mode {
  readonly name = t('LOCATE');
  readonly prompt = t('Pick a card');
  /** The last card of a tall column may go behind the panel, but its strip stays in sight. */
  readonly columnsBottom: number;
  /** Upright, the high ranks go under the low ones. */
  private readonly ranksAcross: number;
  private readonly panel: Rect;
  private sought?: Card;

  constructor(private readonly context: ModeContext) {
    const { bounds } = context.host;
    this.ranksAcross = isUpright(bounds) ? 7 : 13;
    const width = this.ranksAcross * CELL.width + 11;
    const height = Math.ceil(13 / this.ranksAcross) * 4 * CELL.height + 12;
    const top = bounds.y + bounds.height - MESSAGE_HEIGHT - height;
    this.panel = rect(bounds.x + ((bounds.width - width) >> 1), top, width, height);
    this.columnsBottom = top + CARD.height - 11;
  }

  targets(): Target[] {
    const { panel, ranksAcross } = this;
    return Array.from({ length: 52 }, (_, card): Target => {
      const x = panel.x + 6 + ((rankOf(card) - 1) % ranksAcross) * CELL.width;
      const row = Math.floor((rankOf(card) - 1) / ranksAcross) * 4 + suitOf(card);
      const area = rect(x, panel.y + 6 + row * CELL.height, CARD.width, CELL.height);
      return { ...area, id: cardCode(card), label: cardLabel(card), magnify: true, press: () => this.seek(card) };
    });
  }

  draw(pen: Pen): void {
    const { surface, roles } = pen;
    const { columns, series } = this.copies();
    const { bounds, columnsTop } = this.context.board.geometry;
    if (this.sought !== undefined)
      veil(pen, { ...bounds, y: columnsTop, height: bounds.y + bounds.height - columnsTop });
    for (const { card, place } of columns) if (card !== undefined) drawStrip(pen, card, place);
    for (const { place } of [...columns, ...series]) pen.mark(place);

    themeOf(pen.model).alertBox(pen, this.panel);
    if (this.sought !== undefined) drawColumnNames(pen, this.context.board, COLUMN_NAMES.toUpperCase(), this.panel.y);

    const cells = this.targets();
    cells.forEach((cell, card) => drawStrip(pen, card, cell));
    surface.fill(rect(cells[0].x, cells[51].y + CELL.height, this.ranksAcross * CELL.width - 1, 1), roles.shadow);
    if (this.sought !== undefined) pen.ring(cells[this.sought], roles.mark);
  }

  private copies(): { columns: ColumnSpot[]; series: SeriesSpot[] } {
    const { sought } = this;
    const { board } = this.context;
    if (sought === undefined) return { columns: [], series: [] };
    const heightNeeded = { up: rankOf(sought), down: 14 - rankOf(sought) };
    return {
      columns: board.columns.filter(({ card }) => card === sought),
      series: board.series.filter(
        ({ direction, suit }) => suit === suitOf(sought) && board.position[direction][suit] >= heightNeeded[direction],
      ),
    };
  }

  private seek(card: Card): void {
    this.sought = card;
    const { board, host } = this.context;
    const { columns, series } = this.copies();
    const places = joinWords(
      [...columns.map(whereIs), ...series.map(({ direction }) => destinationName(board.position, direction))],
      ' · ',
    );
    host.stage.sound('pick');
    host.stage.tell(t('{card}: {places}', { card: cardLabel(card), places }));
  }
}
