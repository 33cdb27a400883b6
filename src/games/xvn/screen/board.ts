/** Quinzaine's cards as a layout and as targets, whatever the mode. */
import { rect, type Point } from '../../../../emu/video/geometry.ts';
import { cardLabel, type Card } from '../../../cards/card.ts';
import { joinWords, plural, t, type Phrase } from '../../../text/phrase.ts';
import type { Placed } from '../../../cards/screen/card-layer.ts';
import type { Target } from '../../../ui/scene.ts';
import { STRIP } from '../../../cards/screen/folds.ts';
import { pickId, seriesId, seriesLabel, type Pick } from './choices.ts';
import { cardAreas, type Geometry } from './geometry.ts';
import { COLUMN_NAMES, DIRECTIONS, type Direction } from '../moves.ts';
import { isOrdered, seriesCard, type Column, type XvnPosition } from '../rules.ts';

type Place = Omit<Target, 'press'>;

/** A card in a column, or with a count of 0 an empty column. */
export interface ColumnSpot {
  readonly place: Place;
  readonly pick: Pick;
  readonly card?: Card;
}

export interface SeriesSpot {
  readonly place: Place;
  readonly direction: Direction;
  readonly suit: number;
  /** The card that it takes next, unless it is complete. */
  readonly wanted?: Card;
}

export type Spot = ColumnSpot | SeriesSpot;

/** For the arrow keys, the exposed cards lie in one row wherever they are drawn, with the deeper cards above. */
const columnFocusPoint = ({ from, count }: Pick): Point => ({ x: 13 + from * 21, y: 600 - Math.max(1, count) });

export const columnPile = (column: number): string => COLUMN_NAMES[column];

/** The one card that an ordered column takes. None follows a king or an ace. */
export function nextInRun(column: Column): Card | undefined {
  const next = column[column.length - 1] + column[1] - column[0];
  return next >= 0 && next < 52 ? next : undefined;
}

function cardName(position: XvnPosition, { from, count }: Pick): Phrase {
  const pile = position.columns[from];
  const values = { card: cardLabel(pile[pile.length - count]), column: COLUMN_NAMES[from].toUpperCase() };
  if (count > 1) {
    return plural(
      count - 1,
      '{card}, column {column}, under {count} card',
      '{card}, column {column}, under {count} cards',
      values,
    );
  }
  const cards = pile.slice(0, -1).reverse().map(cardLabel).join(' ');
  if (!cards) return t('{card}, column {column}, alone', values);
  const name = t('{card}, column {column}, on {cards}', { ...values, cards });
  if (!isOrdered(pile)) return name;
  const next = nextInRun(pile);
  const limit = next === undefined ? t('takes no card') : t('takes only {card}', { card: cardLabel(next) });
  return joinWords([name, limit], ', ');
}

function columnSpots(position: XvnPosition, from: number, geometry: Geometry): ColumnSpot[] {
  const column = position.columns[from];
  if (column.length === 0) {
    const area = geometry.emptyColumnArea(from);
    const label = t('Column {column}, empty', { column: COLUMN_NAMES[from].toUpperCase() });
    return [
      {
        place: { ...area, id: COLUMN_NAMES[from], label, focusPoint: columnFocusPoint({ from, count: 0 }) },
        pick: { from, count: 0 },
      },
    ];
  }
  return cardAreas(column, geometry.lane(from), geometry.cardSize, geometry.fits[from]).map(
    ({ x, y, width, height }, depth) => {
      const pick = { from, count: column.length - depth };
      // Spreading the area is much slower, and this runs for every card at every move.
      const place = {
        x,
        y,
        width,
        height,
        id: pickId(pick),
        label: cardName(position, pick),
        focusPoint: columnFocusPoint(pick),
        outline: rect(x, y, width, Math.max(height, STRIP + 1)),
        magnify: true,
        isPiece: true,
      };
      return { place, pick, card: column[depth] };
    },
  );
}

function seriesSpot(position: XvnPosition, direction: Direction, suit: number, geometry: Geometry): SeriesSpot {
  const height = position[direction][suit];
  const wanted = height < 13 ? seriesCard(direction, suit, height) : undefined;
  const label = seriesLabel(direction, suit, wanted === undefined ? undefined : cardLabel(wanted));
  const place = { ...geometry.seriesArea(direction, suit), id: seriesId(direction, suit), label };
  return { place, direction, suit, wanted };
}

/** One position as it lies on the screen. */
export class Board {
  readonly columns: readonly ColumnSpot[];
  readonly series: readonly SeriesSpot[];

  constructor(
    readonly position: XvnPosition,
    readonly geometry: Geometry,
  ) {
    this.columns = position.columns.flatMap((_, from) => columnSpots(position, from, geometry));
    this.series = DIRECTIONS.flatMap((direction) =>
      [0, 1, 2, 3].map((suit) => seriesSpot(position, direction, suit, geometry)),
    );
  }

  placeNamed(id: string): Place | undefined {
    return [...this.columns, ...this.series].find(({ place }) => place.id === id)?.place;
  }

  /** Row by row, which is the order of dealing. */
  layout(): Placed[] {
    const inColumns = this.columns
      .flatMap(({ place, pick, card }) =>
        card === undefined ? [] : [{ x: place.x, y: place.y, card, pile: columnPile(pick.from) }],
      )
      .sort((first, second) => first.y - second.y);
    const onSeries = this.series.flatMap(({ place, direction, suit }) =>
      Array.from({ length: this.position[direction][suit] }, (_, height) => ({
        x: place.x,
        y: place.y,
        card: seriesCard(direction, suit, height),
        pile: place.id,
      })),
    );
    return [...inColumns, ...onSeries];
  }
}
