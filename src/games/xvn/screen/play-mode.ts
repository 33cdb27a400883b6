import { contains, inset, rect, type Point } from '../../../../emu/video/geometry.ts';
import { cardLabel, suitOf } from '../../../cards/card.ts';
import { refuse } from '../../../table/rules.ts';
import { t } from '../../../text/phrase.ts';
import type { Pen } from '../../../ui/pen.ts';
import type { Drag, Target } from '../../../ui/scene.ts';
import { columnPile, type Board, type ColumnSpot } from './board.ts';
import { choicesFor, destinationId, isEmptyColumn, pickedCard, pickId, type Pick } from './choices.ts';
import { STRIP } from './geometry.ts';
import type { Mode, ModeContext } from './mode.ts';
import { makeXvnMove, type Destination } from '../moves.ts';
import { groupSize, refuseGroup } from '../rules.ts';

/** Sends a pick to the column or series at a point. Anywhere in a column's lane names the column. */
function sendTo({ host, board, enter }: ModeContext, pick: Pick, at: Point): void {
  const series = board.series.find(({ place }) => contains(inset(place, -1, -2), at));
  if (series && series.suit !== suitOf(pickedCard(board.position, pick))) {
    return host.refuse(refuse('That series is of another suit.'));
  }
  const to = series?.direction ?? (at.y >= board.geometry.columnsTop ? board.geometry.columnAt(at) : pick.from);
  if (to === pick.from) enter();
  else host.play(makeXvnMove({ ...pick, to }));
}

/** A click moves a card, or asks where to. */
export class PlayMode implements Mode {
  readonly name = t('PLAY');
  /** The targets are cached: there are over a hundred, and every frame and mouse move asks for them. */
  private cache?: { readonly board: Board; readonly targets: Target[] };

  constructor(private readonly context: ModeContext) {}

  targets(): Target[] {
    const { board } = this.context;
    if (this.cache?.board !== board) this.cache = { board, targets: this.listTargets(board) };
    return this.cache.targets;
  }

  private listTargets(board: Board): Target[] {
    const { host } = this.context;
    const groups = board.position.columns.map(groupSize);
    const folded = new Set(board.columns.filter(({ place }) => place.height < STRIP).map(({ pick }) => pick.from));
    const columns = board.columns.map((spot): Target => {
      const { from, count } = spot.pick;
      const canLift = count > 0 && count <= groups[from];
      return {
        ...spot.place,
        passive: !canLift && !folded.has(from),
        press: () => this.choose(spot.pick),
        drag: canLift ? () => this.lift(spot) : undefined,
      };
    });
    const final = refuse('A card on a series never returns to play.');
    const series = board.series.map(({ place, direction, suit }) => ({
      ...place,
      passive: true,
      press: () => (board.position[direction][suit] > 0 ? host.refuse(final) : host.stage.tell(place.label)),
    }));
    return [...columns, ...series];
  }

  private choose(pick: Pick): void {
    const { board, host, enter } = this.context;
    const refusal = refuseGroup(board.position, pick.from, pick.count);
    if (refusal) return host.refuse(refusal);
    const choices = choicesFor(board.position, pick);
    const card = cardLabel(pickedCard(board.position, pick));
    if (choices.length === 0) host.refuse(refuse('{card} has nowhere to go.', { card }));
    else if (choices.length === 1) host.play(makeXvnMove({ ...pick, to: choices[0] }));
    else enter(new QuestionMode(this.context, pick, choices));
  }

  private lift({ place, pick }: ColumnSpot): Drag {
    return this.context.host.carry(
      ({ pile, y }) => pile === columnPile(pick.from) && y >= place.y,
      (at) => sendTo(this.context, pick, at),
    );
  }
}

/** A question mark stands on a card that has several moves, until a click names the destination. */
class QuestionMode implements Mode {
  readonly name = t('PLAY');
  readonly prompt = t('Where to?');
  private readonly destinationIds: string[];

  constructor(
    private readonly context: ModeContext,
    private readonly pick: Pick,
    choices: readonly Destination[],
  ) {
    const { position } = context.board;
    const { stage } = context.host;
    const card = pickedCard(position, pick);
    // Any empty column may be named, although together they count as one move.
    const empties = choices.some((to) => isEmptyColumn(position, to))
      ? position.columns.flatMap((column, index) => (column.length === 0 ? [index] : []))
      : [];
    this.destinationIds = [...choices, ...empties].map((to) => destinationId(to, card));
    stage.sound('pick');
    stage.focus.moveTo(this.destinationIds[0]);
    stage.announce(t('{card} has several moves. Where to?', { card: cardLabel(card) }));
  }

  targets(): Target[] {
    const { board } = this.context;
    return [...board.columns, ...board.series].map(({ place }) => {
      const isDestination = this.destinationIds.includes(place.id);
      const label = isDestination ? t('Move to: {place}', { place: place.label }) : place.label;
      // One row, so that left and right step through the destinations.
      const focusPoint = { x: place.focusPoint?.x ?? place.x + 5, y: 599 };
      return {
        ...place,
        label,
        focusPoint,
        magnify: false,
        isPiece: true,
        passive: !isDestination,
        press: () => this.miss(place),
      };
    });
  }

  miss(at: Point): void {
    sendTo(this.context, this.pick, at);
  }

  draw(pen: Pen): void {
    const { board } = this.context;
    for (const id of this.destinationIds) {
      const place = board.placeNamed(id);
      if (place) pen.mark(place);
    }
    const picked = board.placeNamed(pickId(this.pick));
    if (!picked) return;
    // On a plate, so that it does not melt into a portrait or the strips below.
    const plate = rect(picked.x + 1, picked.y + STRIP + 1, picked.width - 2, 18);
    pen.surface.fill(plate, pen.paints.white);
    pen.icon('questionMark', plate);
  }
}
