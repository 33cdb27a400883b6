import { contains, rect, type Point, type Rect } from '../../../../emu/video/geometry.ts';
import { cardCode, cardLabel, type Card } from '../../../cards/card.ts';
import type { Move } from '../../../table/rules.ts';
import { joinWords, say, type Words } from '../../../text/phrase.ts';
import { button } from '../../../ui/button.ts';
import type { Placed } from '../../../ui/card-layer.ts';
import type { Pen } from '../../../ui/pen.ts';
import type { Target } from '../../../ui/scene.ts';
import {
  cardArea,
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
} from '../../shared/screen/furniture.ts';
import type { Seat, View } from '../../game.ts';
import { cardsMove, STOCK } from '../../shared/moves.ts';
import type { MonteCarloPosition } from '../rules.ts';

const CONSOLIDATE = say('Consolidate', 'Resserrer');

export class MonteCarloView implements View {
  readonly cardSize = 'medium';
  private chosen?: Card;

  constructor(private readonly seat: Seat<MonteCarloPosition>) {}

  pack(): Rect {
    return cardArea({ x: 204, y: this.seat.top + 14 }, 'medium');
  }

  layout(): Placed[] {
    const { grid, stock, removed } = this.seat.table.position;
    return [
      ...grid.flatMap((card, cell) => (card === null ? [] : [{ ...this.cell(cell), card, pile: `cell ${cell}` }])),
      ...stockStack(stock, this.pack()),
      ...stack(removed, this.removedPlace(), 'removed', true),
    ];
  }

  targets(): Target[] {
    const { seat } = this;
    const { grid, stock } = seat.table.position;
    const cards = grid.flatMap((card, cell): Target[] => {
      if (card === null) return [];
      const state = card === this.chosen ? [say('chosen', 'choisi')] : [];
      return [
        {
          ...this.cell(cell),
          id: cardCode(card),
          label: joinWords([cardLabel(card), gridCellName(cell), ...state], ', '),
          isCard: true,
          press: () => this.choose(card),
          drag: () =>
            seat.carry(
              (placed) => placed.card === card,
              (at) => this.drop(card, at),
            ),
        },
      ];
    });
    const consolidate = { id: 'consolidate', label: CONSOLIDATE, keys: ['c'], run: () => seat.play(STOCK) };
    return [
      ...cards,
      stockTarget(seat, this.pack(), CONSOLIDATE, stock.length),
      button(consolidate, rect(192, seat.top + 80, 104, 18)),
    ];
  }

  drawUnder(pen: Pen): void {
    const { seat } = this;
    const { grid, stock, removed } = seat.table.position;
    grid.forEach((_, cell) => drawPlace(pen, this.cell(cell)));
    drawNamedPlace(pen, this.pack(), say('Reserve', 'Réserve'), stock.length);
    drawNamedPlace(pen, this.removedPlace(), REMOVED_NAME, removed.length);
    drawStatusBox(pen, rect(182, seat.top + 108, 124, 66), seat.table.rules.name, [
      scoreNote(seat, 52),
      ...seat.notes(),
    ]);
  }

  drawOver(pen: Pen): void {
    if (this.chosen !== undefined)
      pen.ring(this.cell(this.seat.table.position.grid.indexOf(this.chosen)), pen.roles.mark);
  }

  targetsFor(move: Move): string[] {
    return move.split('-');
  }

  describe(): Words[] {
    return [scoreNote(this.seat, 52)];
  }

  moved(): void {
    this.chosen = undefined;
  }

  cancel(): boolean {
    const hadChoice = this.chosen !== undefined;
    this.chosen = undefined;
    return hadChoice;
  }

  private cell(cell: number): Rect {
    return gridCell(16, this.seat.top, cell);
  }

  private removedPlace(): Rect {
    return { ...this.pack(), x: 256 };
  }

  private choose(card: Card): void {
    const { seat, chosen } = this;
    if (card === chosen) return void this.cancel();
    if (chosen !== undefined) {
      this.chosen = undefined;
      return void seat.play(cardsMove(chosen, card));
    }
    this.chosen = card;
    seat.stage.sound('pick');
    seat.stage.announce(say(`${cardLabel(card)} chosen.`, `${cardLabel(card)} choisi.`));
  }

  private drop(card: Card, at: Point): void {
    const other = this.seat.table.position.grid.find((_, cell) => contains(this.cell(cell), at)) ?? card;
    if (other !== card) this.seat.play(cardsMove(card, other));
  }
}
