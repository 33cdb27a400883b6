import { distanceTo, rect, type Point, type Rect } from '../../../../emu/video/geometry.ts';
import { cardCode, cardLabel, KING, rankLabel, type Card } from '../../../cards/card.ts';
import type { Move } from '../../../table/rules.ts';
import { say, type Words } from '../../../text/phrase.ts';
import type { Placed } from '../../../ui/card-layer.ts';
import type { Pen } from '../../../ui/pen.ts';
import type { Target } from '../../../ui/scene.ts';
import {
  cardArea,
  drawNamedPlace,
  drawPlace,
  drawStatusBox,
  DROP_REACH,
  scoreNote,
  STOCK_NAME,
  stockStack,
  stockTarget,
} from '../../shared/screen/furniture.ts';
import type { Seat, View } from '../../game.ts';
import { cardsMove } from '../../shared/moves.ts';
import type { AuldLangSynePosition } from '../rules.ts';

const LEFT = 60;
const PITCH = 38;
const RESERVES_TOP = 48;
/** A fan is this long at most, which leaves a pile of twelve just its indices. */
const LONGEST_FAN = 99;
const WIDEST_STRIP = 16;
const CARDS_TO_PLAY = 48;

export class AuldLangSyneView implements View {
  readonly cardSize = 'large';

  constructor(private readonly seat: Seat<AuldLangSynePosition>) {}

  pack(): Rect {
    return cardArea({ x: 14, y: this.seat.top + RESERVES_TOP }, 'large');
  }

  layout(): Placed[] {
    const { foundations, reserves, stock } = this.seat.table.position;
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
    const { seat } = this;
    const { reserves, stock } = seat.table.position;
    const tops = reserves.flatMap((pile, index): Target[] =>
      pile.slice(-1).map((card) => {
        const area = this.reserveCard(index, pile.length - 1);
        const under = pile.slice(0, -1).reverse().map(cardLabel).join(' ');
        return {
          ...area,
          id: cardCode(card),
          label: say(
            `${cardLabel(card)}, pile ${index + 1}${under && `, on ${under}`}`,
            `${cardLabel(card)}, pile ${index + 1}${under && `, sur ${under}`}`,
          ),
          focusPoint: { x: area.x, y: 0 },
          isCard: true,
          press: () => seat.play(cardsMove(card)),
          drag: () =>
            seat.carry(
              (placed) => placed.card === card,
              (at) => this.drop(card, at),
            ),
        };
      }),
    );
    const deal = stockTarget(seat, this.pack(), say('deal four', 'donner quatre cartes'), stock.length);
    return [...tops, { ...deal, focusPoint: { x: deal.x, y: 0 } }];
  }

  drawUnder(pen: Pen): void {
    const { foundations, reserves, stock } = this.seat.table.position;
    reserves.forEach((_, index) => drawPlace(pen, this.reserveCard(index, 0)));
    drawNamedPlace(pen, this.pack(), STOCK_NAME, stock.length);
    const { seat } = this;
    const heights = foundations.map(({ length }) => length).filter((height) => height < KING);
    const wanted = [...new Set(heights)].sort((first, second) => first - second).map((height) => rankLabel(height + 1));
    drawStatusBox(pen, rect(214, seat.top + 4, 102, 38), say('Wanted', 'On attend'), [wanted.join(' · ')]);
    const notes = [scoreNote(seat, CARDS_TO_PLAY), ...seat.notes()];
    drawStatusBox(pen, rect(214, seat.top + RESERVES_TOP, 102, 66), seat.table.rules.name, notes);
  }

  targetsFor(move: Move): string[] {
    return [move];
  }

  describe(): Words[] {
    const tops = this.seat.table.position.foundations.map((pile) => cardLabel(pile[pile.length - 1])).join(', ');
    return [say(`Foundations: ${tops}`, `Fondations : ${tops}`), scoreNote(this.seat, CARDS_TO_PLAY)];
  }

  private foundation(index: number): Rect {
    return cardArea({ x: LEFT + index * PITCH, y: this.seat.top + 2 }, 'large');
  }

  private reserveCard(index: number, depth: number): Rect {
    const covered = Math.max(1, this.seat.table.position.reserves[index].length - 1);
    const strip = Math.min(WIDEST_STRIP, Math.floor(LONGEST_FAN / covered));
    return cardArea({ x: LEFT + index * PITCH, y: this.seat.top + RESERVES_TOP + depth * strip }, 'large');
  }

  private drop(card: Card, at: Point): void {
    const near = [0, 1, 2, 3].some((index) => distanceTo(this.foundation(index), at) <= DROP_REACH / 2);
    if (near) this.seat.play(cardsMove(card));
  }
}
