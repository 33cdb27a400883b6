import { contains, rect, shifted, type Point, type Rect } from '../../../../emu/video/geometry.ts';
import { parseSprite } from '../../../../emu/video/sprite.ts';
import { cardCode, cardLabel, type Card } from '../../../cards/card.ts';
import type { Move } from '../../../table/rules.ts';
import { joinWords, t, tIn, type Words } from '../../../text/phrase.ts';
import { button } from '../../../ui/button.ts';
import type { Placed } from '../../../cards/screen/card-layer.ts';
import type { Pen } from '../../../ui/pen.ts';
import { isUpright } from '../../../ui/theme.ts';
import type { Target } from '../../../ui/scene.ts';
import {
  cardIn,
  drawNamedPlace,
  drawPlace,
  drawStatusBox,
  drawStatusLine,
  REMOVED_NAME,
  scoreNote,
  stack,
  stockStack,
  stockTarget,
} from '../../../cards/screen/piles.ts';
import type { CardHost, CardView } from '../../../cards/screen/card-view.ts';
import { cardsMove, STOCK } from '../../../cards/moves.ts';
import type { CardSize } from '../../../cards/screen/deck.ts';
import { gridCardSize, gridCell, gridCellName } from '../../shared/screen/grid-view.ts';
import { cellsTouch, type MonteCarloPosition } from '../rules.ts';
import { drawReminder } from './reminder.ts';
import { GRID_LEFT } from './scenery.ts';

const CONSOLIDATE = t('Consolidate');

const WIDE = {
  stock: 164,
  removed: 203,
  pilesTop: 4,
  button: rect(158, 63, 124, 22),
  reminder: rect(158, 88, 124, 29),
};
const UPRIGHT = {
  stock: 159,
  removed: 4,
  pilesTop: 239,
  button: rect(47, 264, 106, 22),
  reminder: rect(45, 235, 110, 28),
};
const STATUS_BOX = rect(158, 119, 124, 58);

export class MonteCarloView implements CardView {
  private chosen?: Card;

  constructor(private readonly host: CardHost<MonteCarloPosition>) {}

  get cardSize(): CardSize {
    return gridCardSize(this.host.bounds);
  }

  pack(): Rect {
    return cardIn(this.host.bounds, this.plan.stock, this.plan.pilesTop, this.cardSize);
  }

  layout(): Placed[] {
    const { grid, stock, removed } = this.host.table.position;
    return [
      ...grid.flatMap((card, cell) => (card === null ? [] : [{ ...this.cell(cell), card, pile: `cell ${cell}` }])),
      ...stockStack(stock, this.pack()),
      ...stack(removed, this.removedPlace(), 'removed', true),
    ];
  }

  targets(): Target[] {
    const { host } = this;
    const { grid, stock } = host.table.position;
    const cards = grid.flatMap((card, cell): Target[] => {
      if (card === null) return [];
      const state = card === this.chosen ? [tIn('a card', 'chosen')] : [];
      return [
        {
          ...this.cell(cell),
          id: cardCode(card),
          label: joinWords([cardLabel(card), gridCellName(cell), ...state], ', '),
          isPiece: true,
          press: () => this.choose(card),
          drag: () =>
            host.carry(
              (placed) => placed.card === card,
              (at) => this.drop(card, at),
            ),
        },
      ];
    });
    const consolidate = { id: 'consolidate', label: CONSOLIDATE, keys: ['c'], run: () => host.play(STOCK) };
    return [
      ...cards,
      stockTarget(host, this.pack(), CONSOLIDATE, stock.length),
      button(consolidate, shifted(this.plan.button, host.bounds.x, host.bounds.y)),
    ];
  }

  drawUnder(pen: Pen): void {
    const { host } = this;
    const { grid, stock, removed } = host.table.position;
    if (!host.showsScenery) grid.forEach((_, cell) => drawPlace(pen, this.cell(cell)));
    const { x, y } = host.bounds;
    const isWide = this.plan === WIDE;
    drawNamedPlace(pen, this.pack(), t('Reserve'), isWide ? stock.length : undefined);
    drawNamedPlace(pen, this.removedPlace(), REMOVED_NAME, isWide ? removed.length : undefined);
    drawReminder(pen, shifted(this.plan.reminder, x, y));
    if (isWide) drawStatusBox(pen, shifted(STATUS_BOX, x, y), host.name, [scoreNote(host, 52), ...host.notes()]);
    else drawStatusLine(pen, host, scoreNote(host, 52));
  }

  /** The cards that the chosen one does not touch are shaded. A shaded gap would pass for a card. */
  drawOver(pen: Pen): void {
    const { grid, stock } = this.host.table.position;
    if (this.plan === UPRIGHT && stock.length > 0) drawCount(pen, this.pack(), stock.length);
    if (this.chosen === undefined) return;
    const chosen = grid.indexOf(this.chosen);
    const shade = parseSprite(pen.paints.fourColours ? 'c. .c' : 'd... ..d.', pen.paints.legend);
    for (const [cell, card] of grid.entries())
      if (card !== null && !cellsTouch(cell, chosen)) pen.surface.fill(this.cell(cell), shade);
    pen.ring(this.cell(chosen), pen.roles.mark);
  }

  targetsFor(move: Move): string[] {
    return move.split('-');
  }

  describe(): Words[] {
    return [scoreNote(this.host, 52)];
  }

  moved(): void {
    this.chosen = undefined;
  }

  cancel(): boolean {
    const hadChoice = this.chosen !== undefined;
    this.chosen = undefined;
    return hadChoice;
  }

  private get plan(): typeof WIDE {
    return isUpright(this.host.bounds) ? UPRIGHT : WIDE;
  }

  private cell(cell: number): Rect {
    return gridCell(this.host.bounds, GRID_LEFT, cell);
  }

  private removedPlace(): Rect {
    return cardIn(this.host.bounds, this.plan.removed, this.plan.pilesTop, this.cardSize);
  }

  private choose(card: Card): void {
    const { host, chosen } = this;
    if (card === chosen) return void this.cancel();
    if (chosen !== undefined) {
      this.chosen = undefined;
      return void host.play(cardsMove(chosen, card));
    }
    this.chosen = card;
    host.stage.sound('pick');
    host.stage.announce(t('{card} chosen.', { card: cardLabel(card) }));
  }

  private drop(card: Card, at: Point): void {
    const other = this.host.table.position.grid.find((_, cell) => contains(this.cell(cell), at)) ?? card;
    if (other !== card) this.host.play(cardsMove(card, other));
  }
}

/** On the pile itself, where there is no room under it. */
function drawCount(pen: Pen, pile: Rect, count: number): void {
  const badge = rect(pile.x + 8, pile.y + pile.height - 17, 18, 11);
  pen.surface.fill(badge, pen.paints.white);
  pen.text(String(count), badge, { ink: pen.paints.black, align: 'centre' });
}
