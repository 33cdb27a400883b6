import { distanceTo, rect, shifted, type Point, type Rect } from '../../../../emu/video/geometry.ts';
import { cardCode, cardLabel, KING, rankLabel, type Card } from '../../../cards/card.ts';
import type { Move } from '../../../table/rules.ts';
import { t, type Words } from '../../../text/phrase.ts';
import type { Placed } from '../../../cards/screen/card-layer.ts';
import type { CardSize } from '../../../cards/screen/deck.ts';
import { LINE, type Pen } from '../../../ui/pen.ts';
import { isUpright } from '../../../ui/theme.ts';
import type { Target } from '../../../ui/scene.ts';
import {
  cardIn,
  drawNamedPlace,
  drawPlace,
  drawStatusBox,
  DROP_REACH,
  scoreNote,
  STOCK_NAME,
  stockStack,
  stockTarget,
} from '../../../cards/screen/piles.ts';
import type { CardHost, CardView } from '../../../cards/screen/card-view.ts';
import { cardsMove } from '../../../cards/moves.ts';
import type { AuldLangSynePosition } from '../rules.ts';
import { drawHands } from './clock.ts';
import { clockIn } from './scenery.ts';

/** A fan is `longestFan` long at most, which leaves a pile of twelve just its indices. */
const WIDE = {
  size: 'large',
  stock: { x: 14, y: 48 },
  piles: { x: 60, y: 48, pitch: 38 },
  foundationsTop: 2,
  longestFan: 99,
  widestStrip: 28,
  status: rect(214, 2, 102, 66),
} as const;
/** The status is at the top, so that the cards lie nearer to the thumb. */
const UPRIGHT = {
  size: 'huge',
  stock: { x: 161, y: 240 },
  piles: { x: 1, y: 116, pitch: 39 },
  foundationsTop: 63,
  longestFan: 135,
  widestStrip: 34,
  status: rect(18, 1, 122, 58),
} as const;
const CARDS_TO_PLAY = 48;

export class AuldLangSyneView implements CardView {
  constructor(private readonly host: CardHost<AuldLangSynePosition>) {}

  get cardSize(): CardSize {
    return this.plan.size;
  }

  pack(): Rect {
    const { stock, size } = this.plan;
    return cardIn(this.host.bounds, stock.x, stock.y, size);
  }

  layout(): Placed[] {
    const { foundations, reserves, stock } = this.host.table.position;
    const fans = reserves.flatMap((pile, index) =>
      pile.map((card, depth) => ({ ...this.reserveCard(index, depth), card, pile: `reserve ${index}` })),
    );
    return [
      ...foundations.flatMap((pile, index) =>
        pile.map((card) => ({ ...this.foundation(index), card, pile: `foundation ${index}` })),
      ),
      ...fans,
      ...stockStack(stock, this.pack()),
    ];
  }

  targets(): Target[] {
    const { host } = this;
    const { reserves, stock } = host.table.position;
    const tops = reserves.flatMap((pile, index): Target[] =>
      pile.slice(-1).map((card) => {
        const area = this.reserveCard(index, pile.length - 1);
        const under = pile.slice(0, -1).reverse().map(cardLabel).join(' ');
        const values = { card: cardLabel(card), pile: index + 1, cards: under };
        return {
          ...area,
          id: cardCode(card),
          label: under ? t('{card}, pile {pile}, on {cards}', values) : t('{card}, pile {pile}', values),
          focusPoint: { x: area.x, y: 0 },
          isPiece: true,
          press: () => host.play(cardsMove(card)),
          drag: () =>
            host.carry(
              (placed) => placed.card === card,
              (at) => this.drop(card, at),
            ),
        };
      }),
    );
    const deal = stockTarget(host, this.pack(), t('deal four'), stock.length);
    return [...tops, { ...deal, focusPoint: { x: deal.x, y: 0 } }];
  }

  drawUnder(pen: Pen): void {
    const { reserves, stock } = this.host.table.position;
    reserves.forEach((_, index) => drawPlace(pen, this.reserveCard(index, 0)));
    drawNamedPlace(pen, this.pack(), STOCK_NAME, stock.length);
    const { host, plan } = this;
    const { x, y } = host.bounds;
    const notes = [scoreNote(host, CARDS_TO_PLAY), ...host.notes()];
    drawStatusBox(pen, shifted(plan.status, x, y), host.name, notes);
    // Each card that is played is a minute, and the last one makes it midnight.
    const { centre, radius } = clockIn(host.bounds);
    if (host.showsScenery) drawHands(pen, centre, radius, CARDS_TO_PLAY - host.table.score);
  }

  /** Each foundation carries the rank that it needs next. */
  drawOver(pen: Pen): void {
    const { surface, roles } = pen;
    this.host.table.position.foundations.forEach(({ length }, index) => {
      if (length === KING) return;
      const { x, y, width, height } = this.foundation(index);
      const tag = rect(x + (width >> 1) - 14, y + height - LINE + 1, 28, LINE + 1);
      surface.fill(tag, roles.message);
      surface.outline(tag, roles.shadow);
      pen.text(`→${rankLabel(length + 1)}`, tag, { font: pen.bold, ink: roles.messageText, align: 'centre' });
    });
  }

  targetsFor(move: Move): string[] {
    return [move];
  }

  describe(): Words[] {
    const tops = this.host.table.position.foundations.map((pile) => cardLabel(pile[pile.length - 1])).join(', ');
    return [t('Foundations: {cards}', { cards: tops }), scoreNote(this.host, CARDS_TO_PLAY)];
  }

  private get plan(): typeof WIDE | typeof UPRIGHT {
    return isUpright(this.host.bounds) ? UPRIGHT : WIDE;
  }

  private foundation(index: number): Rect {
    const { piles, size, foundationsTop } = this.plan;
    return cardIn(this.host.bounds, piles.x + index * piles.pitch, foundationsTop, size);
  }

  private reserveCard(index: number, depth: number): Rect {
    const covered = Math.max(1, this.host.table.position.reserves[index].length - 1);
    const { piles, size, widestStrip, longestFan } = this.plan;
    const strip = Math.min(widestStrip, Math.floor(longestFan / covered));
    return cardIn(this.host.bounds, piles.x + index * piles.pitch, piles.y + depth * strip, size);
  }

  private drop(card: Card, at: Point): void {
    const near = [0, 1, 2, 3].some((index) => distanceTo(this.foundation(index), at) <= DROP_REACH / 2);
    if (near) this.host.play(cardsMove(card));
  }
}
