/** Where things lie on the table: ten columns, over a tray that holds the finished series and the stock. */
import { CARD_SIZES, foldedAreas, rankOf, STRIP, type CardSize } from 'lowrez-patience/cards';
import { clamp, rect, type Rect, type Size } from 'lowrez-patience/machine';
import { isUpright, type Move } from 'lowrez-patience/toolkit';
import { COLUMN_NAMES, parseShift, SHIFT_PATTERN } from '../moves.ts';
import { COLUMNS, continuesSeries, groupSize, SERIES, type SpiderPosition } from '../position.ts';

export const MOST_DEALS = 5;
/** The last card of a tall column slides under the tray until this much of it shows. */
const LEAST_OF_LAST = 12;
/** A column of more cards than this shows only the edges of its face-down ones. */
const CROWD = 44;
/** A column that has spread ends this far above the tray, which leaves room for a hint's arrow. */
const SPARE = 12;

/**
 * `strip` and `back` are how much shows of a covered card, and `spread` how much may in a short column. `shown` is how
 * much of a card shows in the tray, which starts `tray` above the foot.
 */
const WIDE = {
  size: 'large',
  strip: 9,
  spread: 16,
  back: 3,
  tray: 30,
  caption: 0,
  shown: 16,
  series: 10,
  stock: 6,
} as const;
const UPRIGHT = {
  size: 'small',
  strip: 14,
  spread: 18,
  back: 4,
  tray: 64,
  caption: 11,
  shown: 28,
  series: 20,
  stock: 3,
} as const;

/** The depths among the face-up cards that may fold: first those that their neighbours give away, and last the group. */
function foldingOrder(position: SpiderPosition, column: number): number[] {
  const cards = position.columns[column].slice(position.faceDown[column]);
  const groupStart = cards.length - groupSize(position, column);
  const falls = (depth: number): boolean => rankOf(cards[depth]) === rankOf(cards[depth - 1]) - 1;
  const isInSuit = (depth: number): boolean => continuesSeries(cards[depth], cards[depth - 1]);
  const turnOf = (depth: number): number => (depth > groupStart ? 2 : isInSuit(depth) ? 0 : 1);
  return [...cards.keys()]
    .slice(1, -1)
    .filter((depth) => falls(depth) && falls(depth + 1) && depth !== groupStart)
    .sort((first, second) => turnOf(first) - turnOf(second));
}

/** How many cards the latest moves have taken from a column, one after another. */
function justTaken(line: readonly Move[], column: number): number {
  const isOther = (move: Move): boolean => !SHIFT_PATTERN.test(move) || move[0] !== COLUMN_NAMES[column];
  return line.slice(line.findLastIndex(isOther) + 1).reduce((sum, move) => sum + parseShift(move).count, 0);
}

export class Geometry {
  readonly size: CardSize;
  readonly card: Size;
  /** What is above the tray. */
  readonly field: Rect;
  readonly tray: Rect;
  private readonly measures: typeof WIDE | typeof UPRIGHT;
  private readonly pitch: number;

  /** `line` is the moves that stand. */
  constructor(
    readonly bounds: Rect,
    private readonly line: readonly Move[] = [],
  ) {
    const measures = (this.measures = isUpright(bounds) ? UPRIGHT : WIDE);
    this.size = measures.size;
    this.card = CARD_SIZES[this.size];
    this.pitch = Math.floor(bounds.width / COLUMNS);
    this.tray = { ...bounds, y: bounds.y + bounds.height - measures.tray, height: measures.tray };
    this.field = { ...bounds, y: bounds.y + 2, height: bounds.height - measures.tray - 2 };
  }

  columnAt(x: number): number {
    return clamp(Math.floor((x - this.bounds.x) / this.pitch), 0, COLUMNS - 1);
  }

  emptyColumnArea(column: number): Rect {
    const { bounds, pitch, card, field } = this;
    return { ...card, x: bounds.x + column * pitch + ((pitch - card.width) >> 1), y: field.y };
  }

  /** The part of each card that shows. A column leaves room for the cards just taken, and so is still under the pointer. */
  cardAreas(position: SpiderPosition, column: number): Rect[] {
    const { card, measures, tray } = this;
    const { length } = position.columns[column];
    if (length === 0) return [];
    const hidden = Math.min(position.faceDown[column], length - 1);
    const { x, y } = this.emptyColumnArea(column);
    const room = tray.y - LEAST_OF_LAST - y - hidden * measures.back;
    const covered = length - hidden - 1 + justTaken(this.line, column);
    const fitted = (most: number, rows: number): number => Math.min(most, Math.floor(rows / covered));
    const strip = Math.max(
      fitted(measures.strip, room),
      fitted(measures.spread, room + LEAST_OF_LAST - card.height - SPARE),
    );
    const isRoomy = strip > STRIP;
    const back = isRoomy ? measures.back : length > CROWD ? 1 : 2;
    const top = y + hidden * back;
    const pitch = isRoomy ? strip : fitted(STRIP + 1, tray.y - LEAST_OF_LAST - top);
    const lane = { x, top, bottom: tray.y + card.height - LEAST_OF_LAST };
    const areas = [
      ...Array.from({ length: hidden }, (_, depth) => rect(x, y + depth * back, card.width, back)),
      ...(pitch >= STRIP
        ? Array.from({ length: length - hidden }, (_, depth) => rect(x, top + depth * pitch, card.width, pitch))
        : foldedAreas(length - hidden, foldingOrder(position, column), lane, this.size, 1)),
    ];
    return areas.map((area, depth) =>
      depth < length - 1 ? area : { ...area, height: Math.min(card.height, tray.y - area.y) },
    );
  }

  /** The part that shows of a finished series. Each covers the right of the one before. */
  seriesArea(index: number): Rect {
    const { tray, measures, card } = this;
    return rect(tray.x + 1 + index * measures.series, tray.y + 2 + measures.caption, card.width, measures.shown);
  }

  get allSeriesArea(): Rect {
    const first = this.seriesArea(0);
    return { ...first, width: this.seriesArea(SERIES - 1).x + first.width - first.x };
  }

  /** One of the deals in the stock. The last to be dealt is 0, on the right. */
  dealArea(index: number): Rect {
    const { tray, measures, card } = this;
    return { ...this.seriesArea(0), x: tray.x + tray.width - 1 - card.width - index * measures.stock };
  }

  get stockArea(): Rect {
    const first = this.dealArea(MOST_DEALS - 1);
    return { ...first, width: this.dealArea(0).x + first.width - first.x };
  }

  /** The line that counts the series and the deals: between them, or upright above them. */
  get captionArea(): Rect {
    const { tray, allSeriesArea: series, stockArea: stock, measures } = this;
    if (measures.caption > 0) return rect(tray.x + 3, tray.y + 1, tray.width - 6, measures.caption);
    const x = series.x + series.width + 5;
    return rect(x, series.y, stock.x - 5 - x, series.height - 1);
  }
}
