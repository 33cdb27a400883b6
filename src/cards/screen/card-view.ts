/** Turns a `CardView`, which only says where each card lies, into a game's `View`. */
import type { Point } from '../../../emu/video/geometry.ts';
import type { View, ViewHost } from '../../collection/view.ts';
import type { Pen } from '../../ui/pen.ts';
import type { Drag } from '../../ui/scene.ts';
import { cardLabel } from '../card.ts';
import { cardsOfMove, STOCK } from '../moves.ts';
import { CardLayer, type Placed } from './card-layer.ts';
import type { CardSize } from './deck.ts';
import { STOCK_NAME } from './piles.ts';

export interface CardHost<Position> extends ViewHost<Position> {
  /** The layout has changed without a move, as when a card is chosen. `landed` is dropped if it changes again first. */
  rearrange(landed?: () => void): void;
  /** Starts dragging some cards. They go back unless `drop` moves them. */
  carry(isLifted: (placed: Placed) => boolean, drop: (at: Point) => void): Drag;
}

export interface CardView extends Omit<View, 'draw' | 'drawAbove' | 'present'> {
  readonly cardSize: CardSize;
  /** Where the cards fly from when they are dealt. */
  pack(): Point;
  layout(): Placed[];
  drawUnder(pen: Pen): void;
}

/** For a game's `createView`. It animates each card from its old place to its new one, and celebrates a win. */
export const cardView =
  <Position>(create: (host: CardHost<Position>) => CardView) =>
  (host: ViewHost<Position>): View => {
    const { stage } = host;
    const rearrange = (landed?: () => void): void => cards.travel(view.layout(), landed);
    const carry: CardHost<Position>['carry'] = (isLifted, drop) => {
      const layout = view.layout();
      return {
        follow: (offset) => cards.carry(layout, isLifted, offset),
        drop(at) {
          if (at) drop(at);
          if (cards.isCarrying) rearrange();
        },
      };
    };
    const view = create(Object.assign(host, { rearrange, carry }));
    const cards = new CardLayer(
      stage,
      () => view.cardSize,
      () => host.bounds.y,
    );

    return {
      get menuAnchor() {
        return view.menuAnchor;
      },
      targets: () => view.targets(),
      draw(pen) {
        view.drawUnder(pen);
        cards.drawResting(pen);
      },
      drawAbove: (pen) => cards.drawMoving(pen),
      present(done) {
        if (host.table.log.length > 0) {
          cards.place(view.layout());
          return cards.travel(view.layout(), done);
        }
        stage.sound('deal');
        cards.deal(view.layout(), view.pack(), done);
      },
      animate: view.animate?.bind(view) ?? rearrange,
      nameMove: (move) =>
        move === STOCK ? STOCK_NAME : (view.nameMove?.(move) ?? cardsOfMove(move).map(cardLabel).join(' ')),
      celebrate: (done) => (view.celebrate ? view.celebrate(done) : host.danceCards(done)),
      turned() {
        view.turned?.();
        cards.refit(view.layout());
      },
      closed() {
        view.closed?.();
        cards.place([]);
      },
      targetsFor: view.targetsFor?.bind(view),
      drawOver: view.drawOver?.bind(view),
      drawMove: view.drawMove?.bind(view),
      describe: view.describe?.bind(view),
      actionFor: view.actionFor?.bind(view),
      soundOf: view.soundOf?.bind(view),
      result: view.result?.bind(view),
      moved: view.moved?.bind(view),
      settled: view.settled?.bind(view),
      holdsClock: view.holdsClock?.bind(view),
      cancel: view.cancel?.bind(view),
      miss: view.miss?.bind(view),
      commands: view.commands?.bind(view),
      finale: view.finale?.bind(view),
    };
  };
