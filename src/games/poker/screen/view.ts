import { contains, rect, type Point, type Rect } from '../../../../emu/video/geometry.ts';
import { cardCode, cardLabel } from '../../../cards/card.ts';
import type { Move } from '../../../table/rules.ts';
import { joinWords, t, type Words } from '../../../text/phrase.ts';
import type { Placed } from '../../../cards/screen/card-layer.ts';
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
} from '../../../cards/screen/piles.ts';
import type { CardHost, CardView } from '../../../cards/screen/card-view.ts';
import { Count, lineName } from './count.ts';
import { drawPointsTable } from './points-table.ts';
import { CELL_NAMES, handOfLine, LINES, WINNING_POINTS, type PokerPosition } from '../rules.ts';

const CHOOSE_A_CELL = t('Choose an empty cell for this card.');

export class PokerView implements CardView {
  readonly cardSize = 'medium';
  private count?: Count;

  constructor(private readonly host: CardHost<PokerPosition>) {}

  pack(): Rect {
    return cardArea({ x: 198, y: this.host.bounds.y + 4 }, 'medium');
  }

  layout(): Placed[] {
    const { grid, stock } = this.host.table.position;
    return [
      ...grid.flatMap((card, cell) => (card === null ? [] : [{ ...this.cell(cell), card, pile: CELL_NAMES[cell] }])),
      ...stockStack(stock.slice(1), this.pack()),
      ...stack(stock.slice(0, 1), this.hand(), 'hand'),
    ];
  }

  targets(): Target[] {
    const { host } = this;
    const { grid, stock } = host.table.position;
    const cells = grid.map((card, cell): Target => {
      const content = card === null ? t('empty') : cardLabel(card);
      const label = joinWords([gridCellName(cell), content], ', ');
      return {
        ...this.cell(cell),
        id: CELL_NAMES[cell],
        label,
        isPiece: card !== null,
        press: () => host.play(CELL_NAMES[cell]),
      };
    });
    const toPlace = stock.slice(0, 1).map((card): Target => ({
      ...this.hand(),
      id: cardCode(card),
      label: t('{card}, to place', { card: cardLabel(card) }),
      passive: true,
      press: () => host.stage.tell(CHOOSE_A_CELL),
      drag: () =>
        host.carry(
          (placed) => placed.card === card,
          (at) => this.drop(at),
        ),
    }));
    return [...cells, ...toPlace];
  }

  drawUnder(pen: Pen): void {
    const { host } = this;
    const { grid, stock } = host.table.position;
    grid.forEach((_, cell) => drawPlace(pen, this.cell(cell)));
    drawNamedPlace(pen, this.hand(), t('Place'));
    drawNamedPlace(pen, this.pack(), String(Math.max(0, stock.length - 1)));
    drawStatusBox(pen, rect(231, host.bounds.y + 1, 88, 51), host.name, host.notes());
    const line = this.lineCounted();
    const counted = LINES.slice(0, (line ?? LINES.length) + 1).flatMap((cells) => handOfLine(grid, cells) ?? []);
    drawPointsTable(
      pen,
      rect(155, host.bounds.y + 54, 164, 123),
      counted,
      line === undefined ? undefined : counted[line],
    );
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
    const { position, score } = this.host.table;
    const next = position.stock.slice(0, 1).map((card) => t('Place {card}', { card: cardLabel(card) }));
    const hands = LINES.flatMap((cells, line) => {
      const hand = handOfLine(position.grid, cells);
      return hand && hand.points > 0 ? [joinWords([lineName(line), hand.name], ': ')] : [];
    });
    return [...next, t('{score} points', { score }), ...hands];
  }

  nameMove(move: Move): Words {
    const card = this.host.table.position.stock.slice(0, 1).map(cardLabel);
    return joinWords([...card, gridCellName(CELL_NAMES.indexOf(move))], ', ');
  }

  result(): Words {
    const { score } = this.host.table;
    return t('Score: {score}. It takes {points} to win.', { score, points: WINNING_POINTS });
  }

  finale(done: () => void): void {
    const { stage, table } = this.host;
    if (table.resigned) return done();
    this.count = new Count(
      stage,
      LINES.flatMap((cells) => handOfLine(table.position.grid, cells) ?? []),
      done,
    );
    this.count.start();
  }

  private lineCounted(): number | undefined {
    return this.count && this.host.stage.scenes.includes(this.count) ? this.count.line : undefined;
  }

  private cell(cell: number): Rect {
    return gridCell(3, this.host.bounds.y, cell);
  }

  private hand(): Rect {
    return { ...this.pack(), x: 160 };
  }

  private drop(at: Point): void {
    const name = CELL_NAMES.find((_, cell) => contains(this.cell(cell), at));
    if (name) this.host.play(name);
  }
}
