import { distanceTo, inset, type Point, type Rect } from '../../../../emu/video/geometry.ts';
import { cardLabel, type Card } from '../../../cards/card.ts';
import type { Move } from '../../../table/rules.ts';
import { say, type Words } from '../../../text/phrase.ts';
import type { Placed } from '../../../ui/card-layer.ts';
import type { Pen } from '../../../ui/pen.ts';
import type { Target } from '../../../ui/scene.ts';
import {
  drawNamedPlace,
  drawStatusLine,
  DROP_REACH,
  scoreNote,
  stack,
  STOCK_NAME,
  stockStack,
  stockTarget,
} from '../../shared/screen/furniture.ts';
import type { Seat, View } from '../../game.ts';
import { cardsMove } from '../../shared/moves.ts';
import { sideFocusPoint, sidePlace, triangleLayout, triangleTargets } from '../../shared/screen/triangle-view.ts';
import { TRIANGLE_SIZE } from '../../shared/triangle.ts';
import { cardInPlay, type SoliTreePosition } from '../rules.ts';

export class SoliTreeView implements View {
  readonly cardSize = 'large';

  constructor(private readonly seat: Seat<SoliTreePosition>) {}

  pack(): Rect {
    return sidePlace(this.seat.top, 0);
  }

  layout(): Placed[] {
    const { triangle, stock, played } = this.seat.table.position;
    return [
      ...triangleLayout(this.seat.top, triangle),
      ...stockStack(stock, this.pack()),
      ...stack(played, this.playBox(), 'play'),
    ];
  }

  targets(): Target[] {
    const { seat } = this;
    const { triangle, stock } = seat.table.position;
    const playOnDrop = (move: Move) => (at: Point) => {
      if (distanceTo(this.playBox(), at) <= DROP_REACH) seat.play(move);
    };
    const actionsFor = (card: Card): Pick<Target, 'press' | 'drag'> => ({
      press: () => seat.play(cardsMove(card)),
      drag: () => seat.carry((placed) => placed.card === card, playOnDrop(cardsMove(card))),
    });
    return [
      ...triangleTargets(seat.top, triangle, actionsFor),
      {
        ...stockTarget(seat, this.pack(), say('turn a card', 'retourner une carte'), stock.length),
        focusPoint: sideFocusPoint(this.pack()),
      },
    ];
  }

  drawUnder(pen: Pen): void {
    drawNamedPlace(pen, this.pack(), STOCK_NAME, this.seat.table.position.stock.length);
    drawNamedPlace(pen, this.playBox(), say('Play', 'Jeu'));
    pen.surface.outline(inset(this.playBox(), -2), pen.roles.feltLine);
    drawStatusLine(pen, this.seat, scoreNote(this.seat, TRIANGLE_SIZE));
  }

  targetsFor(move: Move): string[] {
    return [move];
  }

  describe(): Words[] {
    const card = cardLabel(cardInPlay(this.seat.table.position));
    return [say(`Play on ${card}`, `Jouez sur ${card}`), scoreNote(this.seat, TRIANGLE_SIZE)];
  }

  private playBox(): Rect {
    return sidePlace(this.seat.top, 1);
  }
}
