import {
  drawFoldOpened,
  drawPlace,
  drawStrip,
  STOCK,
  stockTarget,
  type CardHost,
  type CardSize,
  type CardView,
  type Placed,
} from 'lowrez-patience/cards';
import type { Point, Rect, Sound } from 'lowrez-patience/machine';
import { t, type Move, type Pen, type Target, type Words } from 'lowrez-patience/toolkit';
import { COLUMN_NAMES, parseShift } from '../moves.ts';
import type { SpiderPosition } from '../position.ts';
import { Animation } from './animation.ts';
import { DeadEndWatch } from './dead-end.ts';
import { Geometry, MOST_DEALS } from './geometry.ts';
import { Hand } from './hand.ts';
import { layOut } from './layout.ts';
import { drawColumnArrow } from './signs.ts';
import { SOUNDS } from './sounds.ts';
import { pickId, spotsOf, stockFocusPoint, type Spot } from './spots.ts';
import { drawTray } from './tray.ts';
import { dealsNote, news, seriesNote, shiftName } from './words.ts';

interface Board {
  readonly position: SpiderPosition;
  readonly geometry: Geometry;
  readonly spots: readonly Spot[];
  readonly targets: readonly Target[];
}

export class SpiderView implements CardView {
  private readonly hand: Hand;
  private readonly animation: Animation;
  private readonly deadEnds: DeadEndWatch;
  private laidOut?: Board;

  constructor(private readonly host: CardHost<SpiderPosition>) {
    this.hand = new Hand(host, () => this.board.geometry);
    this.animation = new Animation(host);
    this.deadEnds = new DeadEndWatch(host);
  }

  get cardSize(): CardSize {
    return this.board.geometry.size;
  }

  pack(): Point {
    return this.board.geometry.dealArea(MOST_DEALS - 1);
  }

  layout(): Placed[] {
    return layOut(this.animation.shown, this.board.geometry, this.animation.turning);
  }

  animate(done: () => void): void {
    this.animation.run(done);
  }

  targets(): Target[] {
    const { host, hand } = this;
    const { position, geometry, spots, targets } = this.board;
    if (hand.held) return hand.destinationTargets(spots, hand.held);
    const stock = stockTarget(host, geometry.stockArea, dealsNote(position), position.stock.length);
    return [
      ...targets,
      { ...stock, focusPoint: stockFocusPoint(geometry), isPiece: true, passive: position.stock.length === 0 },
    ];
  }

  drawUnder(pen: Pen): void {
    const { geometry } = this.board;
    const { shown } = this.animation;
    // A place is uncovered as soon as its cards are lifted.
    shown.columns.forEach(
      (_, column) => shown.faceDown[column] === 0 && drawPlace(pen, geometry.emptyColumnArea(column)),
    );
    drawTray(pen, this.host, shown, geometry);
  }

  drawOver(pen: Pen): void {
    const { stage } = this.host;
    const { held } = this.hand;
    const { position, geometry, spots } = this.board;
    if (held) {
      const destinations = this.hand.destinationsOf(held);
      for (const { place, from, count } of spots) {
        const isDestination = count <= 1 && destinations.includes(from);
        if (isDestination || place.id === pickId(held)) pen.mark(place);
        if (isDestination || (count === 1 && from === held.from))
          drawColumnArrow(pen, place, isDestination ? 'in' : 'out');
      }
    }
    const pointedAt = spots.find(({ place, isFolded }) => isFolded && place.id === stage.activeId);
    if (!pointedAt || held) return;
    const { from, count, place } = pointedAt;
    const faceUp = position.columns[from].slice(position.faceDown[from]);
    const depth = faceUp.length - count;
    // A finger gets the magnifier beside the column instead.
    if (stage.device === 'touch') drawStrip(pen, faceUp[depth], place, geometry.size);
    else drawFoldOpened(pen, faceUp, depth, place, geometry.field, geometry.size);
  }

  drawMove(pen: Pen, from: Rect, to: Rect): void {
    drawColumnArrow(pen, this.board.spots.findLast(({ place }) => place.x === from.x)?.place ?? from, 'out');
    drawColumnArrow(pen, to, 'in');
  }

  targetsFor(move: Move): string[] {
    if (move === STOCK) return [STOCK];
    const shift = parseShift(move);
    return [pickId(shift), COLUMN_NAMES[shift.to]];
  }

  nameMove(move: Move): Words {
    return shiftName(this.host.table.position, parseShift(move));
  }

  describe(): Words[] {
    const { position, score } = this.host.table;
    const { before } = this.animation;
    return [
      ...(before ? news(before, position) : []),
      t('Score {score}', { score }),
      seriesNote(position),
      dealsNote(position),
    ];
  }

  soundOf([move]: readonly Move[]): Sound | undefined {
    return move === STOCK ? SOUNDS.deal() : undefined;
  }

  moved(): void {
    this.hand.held = undefined;
    this.deadEnds.stop();
    this.animation.moved();
  }

  settled(): void {
    this.deadEnds.start();
  }

  cancel(): boolean {
    return this.hand.letGo();
  }

  miss(): void {
    this.hand.letGo();
  }

  closed(): void {
    this.deadEnds.stop();
    this.animation.stop();
  }

  /** Kept between moves: there are up to a hundred targets, and every frame and mouse move asks for them. */
  private get board(): Board {
    const { laidOut, host } = this;
    const { position } = host.table;
    const { bounds } = host;
    const kept = laidOut?.geometry.bounds;
    if (laidOut?.position === position && kept?.y === bounds.y && kept.width === bounds.width) return laidOut;
    const geometry = new Geometry(bounds, host.table.line);
    const spots = spotsOf(position, geometry);
    return (this.laidOut = { position, geometry, spots, targets: this.hand.targets(spots) });
  }
}
