import { contains, rect, shifted, type Point, type Rect } from '../../../../emu/video/geometry.ts';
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
  gridCell,
  gridCellName,
  REMOVED_NAME,
  scoreNote,
  stack,
  stockStack,
  stockTarget,
} from '../../../cards/screen/piles.ts';
import type { CardHost, CardView } from '../../../cards/screen/card-view.ts';
import { cardsMove, STOCK } from '../../../cards/moves.ts';
import type { MonteCarloPosition } from '../rules.ts';

const CONSOLIDATE = t('Consolidate');

const WIDE = {
  grid: 16,
  stock: 204,
  removed: 256,
  pilesTop: 14,
  button: rect(192, 80, 104, 18),
  status: rect(182, 108, 124, 66),
};
const UPRIGHT = {
  grid: 26,
  stock: 12,
  removed: 54,
  pilesTop: 200,
  button: rect(92, 198, 104, 18),
  status: rect(92, 222, 104, 66),
};

export class MonteCarloView implements CardView {
  readonly cardSize = 'medium';
  private chosen?: Card;

  constructor(private readonly host: CardHost<MonteCarloPosition>) {}

  pack(): Rect {
    return cardIn(this.host.bounds, this.plan.stock, this.plan.pilesTop, 'medium');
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
    grid.forEach((_, cell) => drawPlace(pen, this.cell(cell)));
    drawNamedPlace(pen, this.pack(), t('Reserve'), stock.length);
    drawNamedPlace(pen, this.removedPlace(), REMOVED_NAME, removed.length);
    drawStatusBox(pen, shifted(this.plan.status, host.bounds.x, host.bounds.y), host.name, [
      scoreNote(host, 52),
      ...host.notes(),
    ]);
  }

  drawOver(pen: Pen): void {
    if (this.chosen !== undefined)
      pen.ring(this.cell(this.host.table.position.grid.indexOf(this.chosen)), pen.roles.mark);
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
    return gridCell(this.host.bounds, this.plan.grid, cell);
  }

  private removedPlace(): Rect {
    return cardIn(this.host.bounds, this.plan.removed, this.plan.pilesTop, 'medium');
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
