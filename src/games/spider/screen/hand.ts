import { cardLabel, type CardHost } from 'lowrez-patience/cards';
import { contains, type Point } from 'lowrez-patience/machine';
import { refuse, t, type Drag, type Target } from 'lowrez-patience/toolkit';
import { bestMove } from '../best-move.ts';
import { COLUMN_NAMES, makeShift, parseShift, SHIFT_PATTERN } from '../moves.ts';
import { legalShifts, type SpiderPosition } from '../position.ts';
import { refuseGroup } from '../rules.ts';
import type { Geometry } from './geometry.ts';
import { pileAt } from './layout.ts';
import { pickId, type Pick, type Spot } from './spots.ts';

/** Turns presses and drags into moves. A pointer can drag to any column, and the keys and the stick are asked which. */
export class Hand {
  /** The cards that wait for the keys to name a column. */
  held?: Pick;

  constructor(
    private readonly host: CardHost<SpiderPosition>,
    private readonly geometry: () => Geometry,
  ) {}

  /** The dead cards of a folded column take the focus too, so that the keys can read them. */
  targets(spots: readonly Spot[]): Target[] {
    const { faceDown, columns } = this.host.table.position;
    const folded = new Set(spots.filter(({ isFolded }) => isFolded).map(({ from }) => from));
    return spots.map((spot) => {
      const { from, count, canMove } = spot;
      const isRead = folded.has(from) && count <= columns[from].length - faceDown[from];
      return {
        ...spot.place,
        passive: !canMove && !isRead,
        press: () => this.press(spot),
        drag: canMove ? () => this.lift(spot) : undefined,
      };
    });
  }

  /** While cards are held: the columns that take them, and their own, to put them back. */
  destinationTargets(spots: readonly Spot[], held: Pick): Target[] {
    const destinations = this.destinationsOf(held);
    const row = spots.find(({ count }) => count <= 1)?.place.focusPoint?.y ?? 0;
    return spots.map(({ place, from, count }) => {
      const isHeld = place.id === pickId(held);
      const isDestination = count <= 1 && destinations.includes(from);
      const values = { place: place.label };
      return {
        ...place,
        label: isHeld ? t('Put back: {place}', values) : isDestination ? t('Move to: {place}', values) : place.label,
        focusPoint: { x: place.focusPoint?.x ?? 0, y: row },
        magnify: false,
        isPiece: true,
        passive: !isHeld && !isDestination,
        press: () => this.send(held, from),
      };
    });
  }

  destinationsOf({ from, count }: Pick): number[] {
    return legalShifts(this.host.table.position)
      .filter((shift) => shift.from === from && shift.count === count)
      .map(({ to }) => to);
  }

  /** Returns false if it held nothing. */
  letGo(): boolean {
    const { held } = this;
    this.held = undefined;
    if (held) this.host.stage.focus.moveTo(pickId(held));
    return held !== undefined;
  }

  private press({ from, count }: Pick): void {
    const { host } = this;
    const { stage, hintedMove = '' } = host;
    const { position } = host.table;
    const refusal = refuseGroup(position, from, Math.max(1, count));
    if (refusal) return host.refuse(refusal);
    const hinted = SHIFT_PATTERN.test(hintedMove) && parseShift(hintedMove);
    if (hinted && hinted.from === from && hinted.count === count) return void host.play(hintedMove);

    const destinations = this.destinationsOf({ from, count });
    const card = cardLabel(position.columns[from][position.columns[from].length - count]);
    if (destinations.length === 0) return host.refuse(refuse('{card} has nowhere to go.', { card }));
    const best = bestMove(position, from, count);
    const canDrag = stage.device === 'mouse' || stage.device === 'touch';
    if (best && (canDrag || destinations.length === 1)) return void host.play(makeShift(best));
    if (canDrag) return host.refuse(refuse('{card} would only change columns. Drag it if you wish.', { card }));
    this.held = { from, count };
    stage.sound('pick');
    stage.focus.moveTo(best ? COLUMN_NAMES[best.to] : pickId(this.held));
    stage.guard.welcomeAnother();
    stage.tell(t('Where is {card} to go?', { card }));
  }

  private send({ from, count }: Pick, to: number): void {
    if (to === from) this.letGo();
    else this.host.play(makeShift({ from, to, count }));
  }

  private lift(spot: Spot): Drag {
    const { from, count, place } = spot;
    const { length } = this.host.table.position.columns[from];
    const piles = Array.from({ length: count }, (_, index) => pileAt(from, length - 1 - index));
    let left = place.x;
    const drop = (at: Point): void => {
      const geometry = this.geometry();
      if (!contains(geometry.bounds, at)) return;
      // The pointer names the column, unless the cards fit only the one that most of them is over.
      const aimed = [at.x, left + (place.width >> 1)].map((x) => geometry.columnAt(x));
      const fitting = aimed.find((to) => this.destinationsOf(spot).includes(to));
      this.send(spot, aimed[0] === from ? from : (fitting ?? aimed[0]));
    };
    const drag = this.host.carry(({ pile }) => piles.includes(pile), drop);
    return {
      follow(offset) {
        left = place.x + offset.x;
        drag.follow(offset);
      },
      drop: (at) => drag.drop(at),
    };
  }
}
