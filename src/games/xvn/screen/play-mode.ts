import { contains, inset, rect, type Point } from '../../../../emu/video/geometry.ts';
import { cardLabel, suitOf } from '../../../cards/card.ts';
import { refuse } from '../../../table/rules.ts';
import { joinWords, t } from '../../../text/phrase.ts';
import type { Pen } from '../../../ui/pen.ts';
import type { Drag, Target } from '../../../ui/scene.ts';
import { columnPile, type Board, type ColumnSpot } from './board.ts';
import { choicesFor, destinationId, isEmptyColumn, pickedCard, pickId, type Pick } from './choices.ts';
import { STRIP } from '../../../cards/screen/folds.ts';
import type { Pointing } from './pointing.ts';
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
  private cache?: { readonly board: Board; readonly focusedId?: string; readonly targets: Target[] };

  constructor(
    private readonly context: ModeContext,
    private readonly pointing: Pointing,
  ) {}

  targets(): Target[] {
    const { board } = this.context;
    const { focusedId } = this.pointing;
    if (this.cache?.board !== board || this.cache.focusedId !== focusedId)
      this.cache = { board, focusedId, targets: this.listTargets(board, focusedId) };
    return this.cache.targets;
  }

  /** Drops the cached targets. */
  refresh(): void {
    this.cache = undefined;
  }

  miss(): void {
    this.pointing.forget();
  }

  private listTargets(board: Board, focusedId?: string): Target[] {
    const { host } = this.context;
    const { pointing } = this;
    const groups = board.position.columns.map(groupSize);
    const focused = board.columns.find(({ place }) => place.id === focusedId)?.pick;
    const isBuried = focused !== undefined && focused.count > groups[focused.from];
    const folded = new Set(board.columns.filter(({ place }) => place.height < STRIP).map(({ pick }) => pick.from));
    const columns = board.columns.map((spot): Target => {
      const { place, pick } = spot;
      const canLift = pick.count > 0 && pick.count <= groups[pick.from];
      // Buried cards are out of the focus's way until Down wraps round to the first of its column.
      const isInReach = pick.from === focused?.from && pick.count > 0;
      const isFirst = pick.count === board.position.columns[pick.from].length;
      const isHidden = !canLift && !folded.has(pick.from);
      const isWayIn = isHidden && isInReach && isFirst && !isBuried && !this.context.canFinish;
      return {
        ...place,
        focusPoint: isWayIn && place.focusPoint ? { x: place.focusPoint.x, y: 600 } : place.focusPoint,
        label:
          place.id === focusedId ? joinWords([place.label, joinWords(pointing.facts(spot), ' ')], '. ') : place.label,
        passive: isHidden && !isWayIn && !(isInReach && isBuried),
        press: () => this.choose(spot),
        drag: canLift ? () => this.lift(spot) : undefined,
      };
    });
    const final = refuse('A card on a series never returns to play.');
    const series = board.series.map((spot) => ({
      ...spot.place,
      passive: true,
      press(): void {
        if (board.position[spot.direction][spot.suit] > 0) host.refuse(final);
        else host.stage.tell(spot.place.label);
        pointing.keep(spot);
      },
    }));
    return [...columns, ...series];
  }

  private choose(spot: ColumnSpot): void {
    const { board, host, enter } = this.context;
    const { pick } = spot;
    const refusal = refuseGroup(board.position, pick.from, pick.count);
    const choices = refusal ? [] : choicesFor(board.position, pick);
    this.pointing.forget();
    if (choices.length === 1) return void host.play(makeXvnMove({ ...pick, to: choices[0] }));
    if (choices.length > 1) return enter(new QuestionMode(this.context, pick, choices));
    host.refuse(refusal ?? refuse('{card} has nowhere to go.', { card: cardLabel(pickedCard(board.position, pick)) }));
    this.pointing.keep(spot);
  }

  private lift(spot: ColumnSpot): Drag {
    const { place, pick } = spot;
    const drag = this.context.host.carry(
      ({ pile, y }) => pile === columnPile(pick.from) && y >= place.y,
      (at) => sendTo(this.context, pick, at),
    );
    this.pointing.forget();
    this.pointing.carried = spot;
    return {
      follow: (offset) => drag.follow(offset),
      drop: (at) => {
        this.pointing.carried = undefined;
        drag.drop(at);
      },
    };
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
      // One row, so that left and right step through the destinations. The half keeps a series from coinciding with a column.
      const focusPoint = { x: place.focusPoint?.x ?? place.x + 5.5, y: 599 };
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
