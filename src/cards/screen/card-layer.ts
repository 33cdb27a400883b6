import type { Point } from '../../../emu/video/geometry.ts';
import type { Sprite } from '../../../emu/video/sprite.ts';
import type { Card } from '../card.ts';
import { deckFor, type CardSize } from './deck.ts';
import type { Motion } from '../../ui/motion.ts';
import type { Pen } from '../../ui/pen.ts';
import type { Stage } from '../../ui/stage.ts';

/** Where a card lies. A layout lists these from the bottom up. */
export interface Placed extends Point {
  readonly card: Card;
  /** Names its pile or place. The card is animated when this changes. */
  readonly pile: string;
  readonly faceDown?: boolean;
  /** Its picture while it lies still, if that is not its plain face or back. */
  readonly picture?: (pen: Pen) => Sprite;
}

interface Flight {
  readonly from: Placed;
  readonly delay: number;
}

const FLIGHT_SECONDS = 0.18;
const GAP_SECONDS = 0.07;
/** However many cards travel, the last sets off within this time. */
const LONGEST_QUEUE_SECONDS = 0.6;
const CARRIED = 'carried';

/** Where each card that has changed piles was before. Of two copies in one pile, the upper is the one that left. */
function departures(before: readonly Placed[], after: readonly Placed[]): Map<Placed, Placed> {
  const left = [...before];
  const take = (matches: (old: Placed) => boolean): Placed | undefined => {
    const index = left.findIndex(matches);
    return index < 0 ? undefined : left.splice(index, 1)[0];
  };
  const arrivals = after.filter((placed) => !take((old) => old.card === placed.card && old.pile === placed.pile));
  return new Map(arrivals.map((placed) => [placed, take((old) => old.card === placed.card) ?? placed]));
}

/** The top rows of a card. */
interface Part extends Omit<Placed, 'pile'> {
  readonly rows: number;
}

/** A card shows through this many rows of the rounded corners of the one on it. */
const CORNER_ROWS = 2;

/** Most of a fanned card is hidden, and a squared one wholly. Not drawing that halves the time for a full table. */
function partsShowing(cards: readonly Placed[]): Part[] {
  const nextInLane = new Map<number, number>();
  const parts: Part[] = [];
  for (const { card, faceDown, picture, x, y } of cards.toReversed()) {
    const strip = (nextInLane.get(x) ?? -Infinity) - y;
    nextInLane.set(x, y);
    if (strip !== 0)
      parts.push({ card, faceDown, picture, x, y, rows: strip > CORNER_ROWS ? strip + CORNER_ROWS : Infinity });
  }
  return parts.reverse();
}

/** Draws the cards of a table. It animates each card from its old place to its new one. */
export class CardLayer {
  private layout: readonly Placed[] = [];
  private flights = new Map<Placed, Flight>();
  private motion?: Motion;
  private carried: readonly Placed[] = [];
  /** What shows once the cards have landed. */
  private lying?: readonly Part[];
  private topWhenLaidOut = 0;

  /** `top` is where the table starts. It changes with the machine, whose bar may be at the other end. */
  constructor(
    private readonly stage: Stage,
    private readonly size: () => CardSize,
    private readonly top: () => number,
  ) {}

  get isCarrying(): boolean {
    return this.carried.length > 0;
  }

  /** Shows a layout at once, and cancels the animation with its `landed` callback. */
  place(layout: readonly Placed[]): void {
    this.motion?.stop();
    this.refit(layout);
  }

  /** Shows a layout at once, as when the screen has turned. An animation still ends in its `landed` callback. */
  refit(layout: readonly Placed[]): void {
    this.layout = layout;
    this.lying = undefined;
    this.topWhenLaidOut = this.top();
    this.flights = new Map();
    this.carried = [];
  }

  /** Lets the cards travel to a layout, one after another. */
  travel(layout: readonly Placed[], landed?: () => void, before: readonly Placed[] = this.shown()): void {
    const moved = [...departures(before, layout)].filter(([to, from]) => to.x !== from.x || to.y !== from.y);
    const gap = Math.min(GAP_SECONDS, LONGEST_QUEUE_SECONDS / moved.length);
    this.place(layout);
    this.flights = new Map(moved.map(([to, from], order) => [to, { from, delay: order * gap }]));
    const still = moved.length === 0 || this.stage.preferences().reducedMotion;
    this.motion = this.stage.motions.start(still ? 0 : FLIGHT_SECONDS + (moved.length - 1) * gap, landed);
  }

  /** Deals a layout out from a face-down pack. */
  deal(layout: readonly Placed[], pack: Point, landed?: () => void): void {
    const before = layout.map((placed) =>
      placed.faceDown ? placed : { ...pack, card: placed.card, pile: '', faceDown: true },
    );
    this.travel(layout, landed, before);
  }

  /** Lifts some cards of a layout off the table, by an offset. */
  carry(layout: readonly Placed[], isLifted: (placed: Placed) => boolean, offset: Point): void {
    const lifted = layout
      .filter(isLifted)
      .map((placed) => ({ ...placed, pile: CARRIED, x: placed.x + offset.x, y: placed.y + offset.y }));
    this.place([...layout.filter((placed) => !isLifted(placed)), ...lifted]);
    this.carried = lifted;
  }

  /** The cards that lie still. */
  drawResting(pen: Pen): void {
    const elapsed = this.motion?.elapsed ?? Infinity;
    if (elapsed === Infinity) this.drawLying(pen, (this.lying ??= partsShowing(this.restingAt(elapsed))));
    else this.drawLying(pen, partsShowing(this.restingAt(elapsed)));
  }

  /** The cards in the air, which go over everything else. */
  drawMoving(pen: Pen): void {
    const elapsed = this.motion?.elapsed ?? Infinity;
    for (const [to, { from, delay }] of this.flights) {
      const time = (elapsed - delay) / FLIGHT_SECONDS;
      if (time < 0 || time >= 1) continue;
      const way = time * (2 - time);
      const x = Math.round(from.x + (to.x - from.x) * way);
      const y = Math.round(from.y + (to.y - from.y) * way);
      this.drawCard(pen, { ...(way < 0.5 ? from : to), x, y });
    }
    for (const placed of this.carried) this.drawCard(pen, placed);
  }

  private restingAt(elapsed: number): Placed[] {
    const landed = this.layout.filter(
      (placed) => placed.pile !== CARRIED && elapsed >= (this.flights.get(placed)?.delay ?? -Infinity) + FLIGHT_SECONDS,
    );
    const waiting = [...this.flights.values()].filter(({ delay }) => elapsed < delay).map(({ from }) => from);
    return [...landed, ...waiting.reverse()];
  }

  private drawLying(pen: Pen, parts: readonly Part[]): void {
    const { surface } = pen;
    const deck = deckFor(pen);
    const [size, shiftDown] = [this.size(), this.shiftDown];
    for (const { card, faceDown, picture, x, y, rows } of parts) {
      const { width, height, pixels } = picture?.(pen) ?? (faceDown ? deck.back(size) : deck.face(card, size));
      surface.blit({ width, height: Math.min(height, rows), pixels }, x, y + shiftDown);
    }
  }

  private get shiftDown(): number {
    return this.top() - this.topWhenLaidOut;
  }

  private shown(): readonly Placed[] {
    const { shiftDown, layout } = this;
    return shiftDown === 0 ? layout : layout.map((placed) => ({ ...placed, y: placed.y + shiftDown }));
  }

  private drawCard(pen: Pen, { card, faceDown, x, y }: Placed): void {
    const { surface } = pen;
    const deck = deckFor(pen);
    surface.blit(faceDown ? deck.back(this.size()) : deck.face(card, this.size()), x, y + this.shiftDown);
  }
}
