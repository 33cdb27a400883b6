import { distanceTo, rect, shifted, type Point, type Rect } from '../../../../emu/video/geometry.ts';
import { cardCode, cardLabel, KING, rankLabel, type Card } from '../../../cards/card.ts';
import type { Move } from '../../../table/rules.ts';
import { t, type Words } from '../../../text/phrase.ts';
import type { Placed } from '../../../cards/screen/card-layer.ts';
import type { Pen } from '../../../ui/pen.ts';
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

const WIDE = { stock: 14, piles: 60, wanted: rect(214, 4, 102, 38), status: rect(214, 48, 102, 66) };
const UPRIGHT = { stock: 8, piles: 50, wanted: rect(2, 200, 90, 38), status: rect(96, 200, 102, 66) };
const PITCH = 38;
const RESERVES_TOP = 48;
/** A fan is this long at most, which leaves a pile of twelve just its indices. */
const LONGEST_FAN = 99;
const WIDEST_STRIP = 16;
const CARDS_TO_PLAY = 48;

export class AuldLangSyneView implements CardView {
  readonly cardSize = 'large';

  constructor(private readonly host: CardHost<AuldLangSynePosition>) {}

  pack(): Rect {
    return cardIn(this.host.bounds, this.plan.stock, RESERVES_TOP, 'large');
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
    const { foundations, reserves, stock } = this.host.table.position;
    reserves.forEach((_, index) => drawPlace(pen, this.reserveCard(index, 0)));
    drawNamedPlace(pen, this.pack(), STOCK_NAME, stock.length);
    const { host, plan } = this;
    const { x, y } = host.bounds;
    const heights = foundations.map(({ length }) => length).filter((height) => height < KING);
    const wanted = [...new Set(heights)].sort((first, second) => first - second).map((height) => rankLabel(height + 1));
    drawStatusBox(pen, shifted(plan.wanted, x, y), t('Wanted'), [wanted.join(' · ')]);
    const notes = [scoreNote(host, CARDS_TO_PLAY), ...host.notes()];
    drawStatusBox(pen, shifted(plan.status, x, y), host.name, notes);
  }

  targetsFor(move: Move): string[] {
    return [move];
  }

  describe(): Words[] {
    const tops = this.host.table.position.foundations.map((pile) => cardLabel(pile[pile.length - 1])).join(', ');
    return [t('Foundations: {cards}', { cards: tops }), scoreNote(this.host, CARDS_TO_PLAY)];
  }

  private get plan(): typeof WIDE {
    return isUpright(this.host.bounds) ? UPRIGHT : WIDE;
  }

  private foundation(index: number): Rect {
    return cardIn(this.host.bounds, this.plan.piles + index * PITCH, 2, 'large');
  }

  private reserveCard(index: number, depth: number): Rect {
    const covered = Math.max(1, this.host.table.position.reserves[index].length - 1);
    const strip = Math.min(WIDEST_STRIP, Math.floor(LONGEST_FAN / covered));
    return cardIn(this.host.bounds, this.plan.piles + index * PITCH, RESERVES_TOP + depth * strip, 'large');
  }

  private drop(card: Card, at: Point): void {
    const near = [0, 1, 2, 3].some((index) => distanceTo(this.foundation(index), at) <= DROP_REACH / 2);
    if (near) this.host.play(cardsMove(card));
  }
}
