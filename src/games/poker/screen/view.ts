import { contains, inset, rect, shifted, type Point, type Rect } from '../../../../emu/video/geometry.ts';
import { cardCode, cardLabel } from '../../../cards/card.ts';
import type { Move } from '../../../table/rules.ts';
import { joinWords, plural, t, tIn, type Words } from '../../../text/phrase.ts';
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
  stack,
  stockStack,
  veil,
} from '../../../cards/screen/piles.ts';
import type { CardHost, CardView } from '../../../cards/screen/card-view.ts';
import type { CardSize } from '../../../cards/screen/deck.ts';
import { gridCardSize, gridCell, gridCellName } from '../../shared/screen/grid-view.ts';
import { Count, lineName } from './count.ts';
import { drawPointsTable, drawShortPointsTable, pointsOf } from './points-table.ts';
import { drawRack, GRID_LEFT } from './scenery.ts';
import { CELL_NAMES, handOfLine, LINES, WINNING_POINTS, type PokerPosition } from '../rules.ts';

const CHOOSE_A_CELL = t('Choose an empty cell for this card.');

const WIDE = { hand: { x: 160, y: 4 }, stock: { x: 198, y: 4 }, points: rect(155, 54, 164, 123) };
/** The card to place lies on the stock. */
const UPRIGHT = { hand: { x: 160, y: 238 }, stock: { x: 160, y: 238 }, points: rect(1, 235, 156, 52) };
const STATUS_BOX = rect(231, 1, 88, 51);

export class PokerView implements CardView {
  private count?: Count;

  constructor(private readonly host: CardHost<PokerPosition>) {}

  get cardSize(): CardSize {
    return gridCardSize(this.host.bounds);
  }

  pack(): Rect {
    const { x, y } = this.plan.stock;
    return cardIn(this.host.bounds, x, y, this.cardSize);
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
      const content = card === null ? tIn('a cell', 'empty') : cardLabel(card);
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
    if (!host.showsScenery) grid.forEach((_, cell) => drawPlace(pen, this.cell(cell)));
    this.drawDiagonals(pen);
    if (this.plan === WIDE) drawNamedPlace(pen, this.pack(), String(Math.max(0, stock.length - 1)));
    drawNamedPlace(pen, this.hand(), tIn('the card to place', 'Place'));
    const { x, y } = host.bounds;
    if (this.plan === UPRIGHT) drawStatusLine(pen, host);
    else drawStatusBox(pen, shifted(STATUS_BOX, x, y), host.name, host.notes());
    const line = this.lineCounted();
    const counted = LINES.slice(0, (line ?? LINES.length) + 1).flatMap((cells) => handOfLine(grid, cells) ?? []);
    const drawPoints = this.plan === UPRIGHT ? drawShortPointsTable : drawPointsTable;
    drawPoints(pen, shifted(this.plan.points, x, y), counted, line === undefined ? undefined : counted[line]);
    if (host.showsScenery && this.plan === WIDE) drawRack(pen, host.bounds, pointsOf(counted));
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
      return hand && hand.points > 0 ? [t('{heading}: {text}', { heading: lineName(line), text: hand.name })] : [];
    });
    return [...next, plural(score, '{count} point', '{count} points'), ...hands];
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

  /** Shows through the empty cells that the two diagonals count too. */
  private drawDiagonals({ surface, roles }: Pen): void {
    LINES.slice(-2).forEach((cells) => {
      for (const cell of cells) {
        const { x, y, width, height } = inset(this.cell(cell), 4, 5);
        const [from, to] = cells.includes(0) ? [x, x + width - 1] : [x + width - 1, x];
        surface.line(from, y, to, y + height - 1, roles.feltLine);
      }
    });
  }

  private lineCounted(): number | undefined {
    return this.count && this.host.stage.scenes.includes(this.count) ? this.count.line : undefined;
  }

  private get plan(): typeof WIDE {
    return isUpright(this.host.bounds) ? UPRIGHT : WIDE;
  }

  private cell(cell: number): Rect {
    return gridCell(this.host.bounds, GRID_LEFT, cell);
  }

  private hand(): Rect {
    const { x, y } = this.plan.hand;
    return cardIn(this.host.bounds, x, y, this.cardSize);
  }

  private drop(at: Point): void {
    const name = CELL_NAMES.find((_, cell) => contains(this.cell(cell), at));
    if (name) this.host.play(name);
  }
}
