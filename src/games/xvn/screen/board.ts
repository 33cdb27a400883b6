/** Quinzaine's cards as a layout and as targets, whatever the mode. */
import { rect, type Point, type Rect } from '../../../../emu/video/geometry.ts';
import { cardLabel, type Card } from '../../../cards/card.ts';
import { t, type Phrase } from '../../../text/phrase.ts';
import type { Placed } from '../../../cards/screen/card-layer.ts';
import type { Pen } from '../../../ui/pen.ts';
import type { Target } from '../../../ui/scene.ts';
import { drawPlace } from '../../../cards/screen/piles.ts';
import { pickId, seriesId, seriesName, type Pick } from './choices.ts';
import { CARD, cardAreas, emptyColumnArea, seriesArea, STRIP } from './geometry.ts';
import { COLUMN_NAMES, DIRECTIONS, type Direction } from '../moves.ts';
import { seriesCard, type XvnPosition } from '../rules.ts';
import { deckFor } from '../../../cards/screen/deck.ts';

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
}

/** For the arrow keys, the exposed cards lie in one row however tall their columns, with the deeper cards above. */
const columnFocusPoint = (area: Rect, count: number): Point => ({ x: area.x + 10, y: 600 - Math.max(1, count) });

export const columnPile = (column: number): string => COLUMN_NAMES[column];

function cardName(position: XvnPosition, { from, count }: Pick): Phrase {
  const column = position.columns[from];
  const [card, name] = [cardLabel(column[column.length - count]), COLUMN_NAMES[from].toUpperCase()];
  if (count > 1) return t('{card}, column {name}, under {count}', { card, name, count: count - 1 });
  const under = column.slice(0, -1).reverse().map(cardLabel).join(' ');
  return under
    ? t('{card}, column {name}, on {under}', { card, name, under })
    : t('{card}, column {name}, alone', { card, name });
}

function columnSpots(position: XvnPosition, from: number, bottom: number): ColumnSpot[] {
  const column = position.columns[from];
  if (column.length === 0) {
    const area = emptyColumnArea(from);
    const name = COLUMN_NAMES[from].toUpperCase();
    const label = t('Column {name}, empty', { name });
    return [
      {
        place: { ...area, id: COLUMN_NAMES[from], label, focusPoint: columnFocusPoint(area, 0) },
        pick: { from, count: 0 },
      },
    ];
  }
  return cardAreas(column, from, bottom).map((area, depth) => {
    const pick = { from, count: column.length - depth };
    const place = {
      ...area,
      id: pickId(pick),
      label: cardName(position, pick),
      focusPoint: columnFocusPoint(area, pick.count),
      outline: { ...area, height: Math.max(area.height, STRIP + 1) },
      magnify: true,
      isPiece: true,
    };
    return { place, pick, card: column[depth] };
  });
}

function seriesSpot(position: XvnPosition, direction: Direction, suit: number): SeriesSpot {
  const height = position[direction][suit];
  const name = seriesName(direction, suit);
  const wanted = height < 13 ? cardLabel(seriesCard(direction, suit, height)) : undefined;
  const label = wanted ? t('{name}, needs {wanted}', { name, wanted }) : t('{name}, complete', { name });
  return { place: { ...seriesArea(direction, suit), id: seriesId(direction, suit), label }, direction, suit };
}

/** One position as it lies on the screen, with its columns ending above `bottom`. */
export class Board {
  readonly columns: readonly ColumnSpot[];
  readonly series: readonly SeriesSpot[];

  constructor(
    readonly position: XvnPosition,
    readonly bottom: number,
  ) {
    this.columns = position.columns.flatMap((_, from) => columnSpots(position, from, bottom));
    this.series = DIRECTIONS.flatMap((direction) => [0, 1, 2, 3].map((suit) => seriesSpot(position, direction, suit)));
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

  drawPlaces(pen: Pen): void {
    this.position.columns.forEach((column, index) => column.length <= 1 && drawPlace(pen, emptyColumnArea(index)));
    for (const { place, direction, suit } of this.series) {
      const ink = pen.roles.feltText;
      drawPlace(pen, place);
      pen.text(direction === 'up' ? 'A' : 'K', rect(place.x, place.y + 4, CARD.width, 8), {
        font: pen.bold,
        ink,
        align: 'centre',
      });
      pen.centred(deckFor(pen).suit(suit, ink), rect(place.x, place.y + 14, CARD.width, 10));
    }
  }
}
