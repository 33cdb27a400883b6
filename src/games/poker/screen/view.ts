import { contains, rect, type Point, type Rect } from '../../../../emu/video/geometry.ts';
import { cardCode, cardLabel } from '../../../cards/card.ts';
import type { Move } from '../../../table/rules.ts';
import { joinWords, say, type Words } from '../../../text/phrase.ts';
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
  stack,
  stockStack,
  veil,
} from '../../shared/screen/furniture.ts';
import type { Seat, View } from '../../game.ts';
import { Count, lineName } from './count.ts';
import { drawPointsTable } from './points-table.ts';
import { CELL_NAMES, handOfLine, LINES, WINNING_POINTS, type PokerPosition } from '../rules.ts';

const CHOOSE_A_CELL = say('Choose an empty cell for this card.', 'Choisissez une case vide pour cette carte.');

export class PokerView implements View {
  readonly cardSize = 'medium';
  private count?: Count;

  constructor(private readonly seat: Seat<PokerPosition>) {}

  pack(): Rect {
    return cardArea({ x: 198, y: this.seat.top + 4 }, 'medium');
  }

  layout(): Placed[] {
    const { grid, stock } = this.seat.table.position;
    return [
      ...grid.flatMap((card, cell) => (card === null ? [] : [{ ...this.cell(cell), card, pile: CELL_NAMES[cell] }])),
      ...stockStack(stock.slice(1), this.pack()),
      ...stack(stock.slice(0, 1), this.hand(), 'hand'),
    ];
  }

  targets(): Target[] {
    const { seat } = this;
    const { grid, stock } = seat.table.position;
    const cells = grid.map((card, cell): Target => {
      const content = card === null ? say('empty', 'vide') : cardLabel(card);
      const label = joinWords([gridCellName(cell), content], ', ');
      return {
        ...this.cell(cell),
        id: CELL_NAMES[cell],
        label,
        isCard: card !== null,
        press: () => seat.play(CELL_NAMES[cell]),
      };
    });
    const toPlace = stock.slice(0, 1).map((card): Target => ({
      ...this.hand(),
      id: cardCode(card),
      label: say(`${cardLabel(card)}, to place`, `${cardLabel(card)}, à poser`),
      passive: true,
      press: () => seat.stage.tell(CHOOSE_A_CELL),
      drag: () =>
        seat.carry(
          (placed) => placed.card === card,
          (at) => this.drop(at),
        ),
    }));
    return [...cells, ...toPlace];
  }

  drawUnder(pen: Pen): void {
    const { seat } = this;
    const { grid, stock } = seat.table.position;
    grid.forEach((_, cell) => drawPlace(pen, this.cell(cell)));
    drawNamedPlace(pen, this.hand(), say('Place', 'Posez'));
    drawNamedPlace(pen, this.pack(), String(Math.max(0, stock.length - 1)));
    drawStatusBox(pen, rect(231, seat.top + 1, 88, 51), seat.table.rules.name, seat.notes());
    const line = this.lineCounted();
    const counted = LINES.slice(0, (line ?? LINES.length) + 1).flatMap((cells) => handOfLine(grid, cells) ?? []);
    drawPointsTable(pen, rect(155, seat.top + 54, 164, 123), counted, line === undefined ? undefined : counted[line]);
  }

  drawOver(pen: Pen): void {
    const line = this.lineCounted();
    if (line === undefined) return;
    CELL_NAMES.forEach((_, cell) => !LINES[line].includes(cell) && veil(pen, this.cell(cell)));
    for (const cell of LINES[line]) pen.ring(this.cell(cell), pen.roles.mark);
  }

  targetsFor(move: Move): string[] {
    return [move];
  }

  describe(): Words[] {
    const { position, score } = this.seat.table;
    const next = position.stock.slice(0, 1).map((card) => say(`Place ${cardLabel(card)}`, `Posez ${cardLabel(card)}`));
    const hands = LINES.flatMap((cells, line) => {
      const hand = handOfLine(position.grid, cells);
      return hand && hand.points > 0 ? [joinWords([lineName(line), hand.name], ': ')] : [];
    });
    return [...next, say(`${score} points`, `${score} points`), ...hands];
  }

  nameMove(move: Move): Words {
    const card = this.seat.table.position.stock.slice(0, 1).map(cardLabel);
    return joinWords([...card, gridCellName(CELL_NAMES.indexOf(move))], ', ');
  }

  result(): Words {
    const { score } = this.seat.table;
    return say(
      `Score: ${score}. It takes ${WINNING_POINTS} to win.`,
      `Score : ${score}. Il faut ${WINNING_POINTS} pour gagner.`,
    );
  }

  finale(done: () => void): void {
    const { stage, table } = this.seat;
    if (table.resigned) return done();
    this.count = new Count(
      stage,
      LINES.flatMap((cells) => handOfLine(table.position.grid, cells) ?? []),
      done,
    );
    this.count.start();
  }

  private lineCounted(): number | undefined {
    return this.count && this.seat.stage.scenes.includes(this.count) ? this.count.line : undefined;
  }

  private cell(cell: number): Rect {
    return gridCell(3, this.seat.top, cell);
  }

  private hand(): Rect {
    return { ...this.pack(), x: 160 };
  }

  private drop(at: Point): void {
    const name = CELL_NAMES.find((_, cell) => contains(this.cell(cell), at));
    if (name) this.seat.play(name);
  }
}
