import { rect, WIDTH } from '../../../../emu/video/geometry.ts';
import { cardCode, cardLabel, rankOf, suitOf, type Card } from '../../../cards/card.ts';
import { joinWords, t, type Phrase } from '../../../text/phrase.ts';
import { themeOf } from '../../../ui/theme.ts';
import type { Pen } from '../../../ui/pen.ts';
import type { Target } from '../../../ui/scene.ts';
import { veil } from '../../../cards/screen/piles.ts';
import type { ColumnSpot, SeriesSpot } from './board.ts';
import { destinationName } from './choices.ts';
import { drawStrip, drawUnfolded } from './folds.ts';
import { CARD, COLUMNS_TOP } from './geometry.ts';
import type { Mode, ModeContext } from './mode.ts';
import { COLUMN_NAMES } from '../moves.ts';
import { drawColumnNames } from './signs.ts';

const PANEL = rect(18, 141, 284, 48);
const CELL = { width: 21, height: 9 };

function whereIs({ pick }: ColumnSpot): Phrase {
  const name = COLUMN_NAMES[pick.from].toUpperCase();
  if (pick.count === 1) return t('column {name}, exposed', { name });
  return t('column {name}, under {count}', { name, count: pick.count - 1 });
}

/** A panel shows every card, and a click on one shows where its two copies are. */
export class LocateMode implements Mode {
  readonly name = t('LOCATE');
  readonly prompt = t('Pick a card');
  /** The last card of a tall column may go behind the panel, but its strip stays in sight. */
  readonly columnsBottom = PANEL.y + CARD.height - 11;
  private sought?: Card;

  constructor(private readonly context: ModeContext) {}

  targets(): Target[] {
    return Array.from({ length: 52 }, (_, card): Target => {
      const x = PANEL.x + 6 + (rankOf(card) - 1) * CELL.width;
      const area = rect(x, PANEL.y + 6 + suitOf(card) * CELL.height, CARD.width, CELL.height);
      return { ...area, id: cardCode(card), label: cardLabel(card), magnify: true, press: () => this.seek(card) };
    });
  }

  draw(pen: Pen): void {
    const { surface, roles } = pen;
    const { columns, series } = this.copies();
    if (this.sought !== undefined) veil(pen, rect(0, COLUMNS_TOP, WIDTH, surface.height));
    for (const spot of columns) drawUnfolded(pen, spot);
    for (const { place } of [...columns, ...series]) pen.mark(place);

    themeOf(pen.model).alertBox(pen, PANEL);
    if (this.sought !== undefined) drawColumnNames(pen, this.context.board, COLUMN_NAMES.toUpperCase(), PANEL.y);

    const cells = this.targets();
    cells.forEach((cell, card) => drawStrip(pen, card, cell));
    surface.fill(rect(cells[0].x, cells[0].y + 4 * CELL.height, 13 * CELL.width - 1, 1), roles.shadow);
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
