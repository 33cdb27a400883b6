import { distanceTo, inset, type Point, type Rect } from '../../../../emu/video/geometry.ts';
import { cardLabel, rankOf, type Card } from '../../../cards/card.ts';
import type { Move } from '../../../table/rules.ts';
import { t, tIn, type Words } from '../../../text/phrase.ts';
import type { CardSize } from '../../../cards/screen/deck.ts';
import type { Placed } from '../../../cards/screen/card-layer.ts';
import type { Pen } from '../../../ui/pen.ts';
import { isUpright } from '../../../ui/theme.ts';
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
} from '../../../cards/screen/piles.ts';
import type { CardHost, CardView } from '../../../cards/screen/card-view.ts';
import { cardsMove } from '../../../cards/moves.ts';
import {
  sideFocusPoint,
  sidePlace,
  triangleCardSize,
  triangleLayout,
  triangleTargets,
} from '../../shared/screen/triangle-view.ts';
import { TRIANGLE_SIZE } from '../../shared/triangle.ts';
import { cardInPlay, type SoliTreePosition } from '../rules.ts';
import { drawDial } from './dial.ts';

export class SoliTreeView implements CardView {
  constructor(private readonly host: CardHost<SoliTreePosition>) {}

  get cardSize(): CardSize {
    return triangleCardSize(this.host.bounds);
  }

  pack(): Rect {
    return sidePlace(this.host.bounds, 0);
  }

  layout(): Placed[] {
    const { triangle, stock, played } = this.host.table.position;
    return [
      ...triangleLayout(this.host.bounds, triangle),
      ...stockStack(stock, this.pack()),
      ...stack(played, this.playBox(), 'play'),
    ];
  }

  targets(): Target[] {
    const { host } = this;
    const { triangle, stock } = host.table.position;
    const playOnDrop = (move: Move) => (at: Point) => {
      if (distanceTo(this.playBox(), at) <= DROP_REACH) host.play(move);
    };
    const actionsFor = (card: Card): Pick<Target, 'press' | 'drag'> => ({
      press: () => host.play(cardsMove(card)),
      drag: () => host.carry((placed) => placed.card === card, playOnDrop(cardsMove(card))),
    });
    return [
      ...triangleTargets(host.bounds, triangle, actionsFor),
      {
        ...stockTarget(host, this.pack(), t('turn a card'), stock.length),
        focusPoint: sideFocusPoint(host.bounds, this.pack()),
      },
    ];
  }

  drawUnder(pen: Pen): void {
    drawNamedPlace(pen, this.pack(), STOCK_NAME, this.host.table.position.stock.length);
    drawNamedPlace(pen, this.playBox(), tIn('a box for cards', 'Play'));
    pen.surface.outline(inset(this.playBox(), -2), pen.roles.feltLine);
    const { bounds, table } = this.host;
    const [x, y] = isUpright(bounds) ? [58, 251] : [274, 42];
    drawDial(pen, { x: bounds.x + x, y: bounds.y + y }, rankOf(cardInPlay(table.position)));
    drawStatusLine(pen, this.host, scoreNote(this.host, TRIANGLE_SIZE));
  }

  targetsFor(move: Move): string[] {
    return [move];
  }

  describe(): Words[] {
    const card = cardLabel(cardInPlay(this.host.table.position));
    return [t('Play on {card}', { card }), scoreNote(this.host, TRIANGLE_SIZE)];
  }

  private playBox(): Rect {
    return sidePlace(this.host.bounds, 1);
  }
}
