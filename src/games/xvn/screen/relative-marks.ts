/** The marks on a card's twin and neighbours. One is a negative and the other has a dashed edge, so neither needs colour. */
import { rect, type Point } from '../../../../emu/video/geometry.ts';
import { suitOf, type Card } from '../../../cards/card.ts';
import { deckFor, type CardSize } from '../../../cards/screen/deck.ts';
import { drawFoldOpened, drawStrip, ROOMY_STRIP, STRIP } from '../../../cards/screen/folds.ts';
import { t, type Words } from '../../../text/phrase.ts';
import { LINE, NARROW, type Pen } from '../../../ui/pen.ts';
import { areNeighbours, seriesCard } from '../rules.ts';
import type { Board, ColumnSpot, Spot } from './board.ts';
import { neighboursOf } from './relatives.ts';
import { clearArea } from './reminders.ts';

type Relation = 'twin' | 'neighbour';

const relationOf = (card: Card, other: Card): Relation | undefined =>
  other === card ? 'twin' : areNeighbours(card, other) ? 'neighbour' : undefined;

function drawMark(pen: Pen, card: Card, { x, y }: Point, size: CardSize, relation: Relation): void {
  const { surface, paints, roles } = pen;
  const deck = deckFor(pen);
  const { width, pixels } = deck.face(card, size);
  const ink = deck.suitInk(suitOf(card));
  // CGA's red cannot be read on its cyan.
  const [paper, letters] =
    relation === 'twin' ? [ink, paints.white] : [roles.mark, paints.fourColours ? paints.black : ink];
  const strip = rect(x, y, width, ROOMY_STRIP);
  surface.fill(strip, paper);
  for (let row = 1; row < STRIP; row++) {
    for (let column = 1; column < width - 1; column++) {
      if (pixels[row * width + column] === ink) surface.plot(x + column, y + row, letters);
    }
  }
  if (relation === 'twin') return surface.outline(strip, ink === roles.feltPlain ? paints.white : ink);
  surface.outline(strip, roles.shadow);
  for (let column = 1; column < width - 1; column += 4) {
    for (const row of [0, STRIP]) surface.fill(rect(x + column, y + row, 2, 1), paper);
  }
}

/** Samples of the marks, with their names, where the table has room. */
function drawKey(pen: Pen, board: Board, entries: readonly (readonly [Card[], Relation, Words])[]): void {
  const { pitch, cardSize, bottom, upperBottom } = board.geometry;
  // It leaves room for a message of two lines.
  const feet = [bottom, upperBottom].map((foot) => foot - 2 * LINE - 1);
  const widths = entries.map(([cards, , name]) => cards.length * pitch + NARROW.measure(pen.read(name)) + 8);
  const area = clearArea(board, { width: widths.reduce((sum, width) => sum + width), height: LINE + 1 }, feet);
  if (!area) return;
  pen.surface.fill(area, pen.roles.feltPlain);
  let { x } = area;
  entries.forEach(([cards, relation, name], index) => {
    cards.forEach((card, at) => drawMark(pen, card, { x: x + 2 + at * pitch, y: area.y + 1 }, cardSize, relation));
    const used = cards.length * pitch + 4;
    pen.text(name, rect(x + used, area.y, widths[index] - used, area.height), { ink: pen.roles.feltText });
    x += widths[index];
  });
}

/** The tops of some strips of one column, moved apart so that those in a fold hide neither each other nor the fixed ones. */
function spreadOut(spots: readonly ColumnSpot[], isFixed: (spot: ColumnSpot) => boolean): number[] {
  const tops = spots.map(({ place }) => place.y);
  for (let at = 1; at < spots.length; at++)
    if (!isFixed(spots[at])) tops[at] = Math.max(tops[at], tops[at - 1] + STRIP);
  for (let at = spots.length - 2; at >= 0; at--)
    if (!isFixed(spots[at])) tops[at] = Math.min(tops[at], tops[at + 1] - STRIP);
  return tops;
}

/** For a series, it marks the copies of the card that it needs. */
export function drawRelatives(pen: Pen, board: Board, pointed: Spot, isCarried: boolean): void {
  const { position, geometry } = board;
  const pick = 'pick' in pointed ? pointed.pick : undefined;
  const card = 'pick' in pointed ? pointed.card : pointed.wanted;
  if (card === undefined) return;
  const neighbours = neighboursOf(card);
  if (!pick) drawKey(pen, board, [[[card], 'twin', t('is needed next')]]);
  else {
    const name = neighbours.length > 1 ? t('neighbours') : t('only neighbour');
    drawKey(pen, board, [
      [[card], 'twin', t('twin')],
      [neighbours, 'neighbour', name],
    ]);
  }

  // An open fold marks the nearest cards itself.
  const reach = pointed.place.height < STRIP ? 1 : 0;
  const relationAt = (spot: ColumnSpot): Relation | undefined => {
    const { from, count } = spot.pick;
    const isElsewhere =
      from === pick?.from && (isCarried ? count <= pick.count : Math.abs(count - pick.count) <= reach);
    const relation = spot.card === undefined || isElsewhere ? undefined : relationOf(card, spot.card);
    return pick || relation === 'twin' ? relation : undefined;
  };
  position.columns.forEach((column, from) => {
    const isFixed = (spot: ColumnSpot): boolean => spot === pointed || spot.pick.count === 1;
    const spots = board.columns.filter((spot) => spot.pick.from === from && (isFixed(spot) || relationAt(spot)));
    spreadOut(spots, isFixed).forEach((y, index) => {
      const {
        place,
        pick: { count },
      } = spots[index];
      const relation = relationAt(spots[index]);
      if (relation) drawMark(pen, column[column.length - count], { x: place.x, y }, geometry.cardSize, relation);
    });
  });
  for (const { place, direction, suit } of pick ? board.series : []) {
    const height = position[direction][suit];
    if (height > 0 && seriesCard(direction, suit, height - 1) === card)
      drawMark(pen, card, place, geometry.cardSize, 'twin');
  }
}

/** Spreads out a folded card and those around it: beside their column, or in place for the magnifier to enlarge. */
export function drawOpenFold(
  pen: Pen,
  { position, geometry }: Board,
  { card, place, pick }: ColumnSpot,
  { isUnderFinger, marksRelatives }: { isUnderFinger: boolean; marksRelatives: boolean },
): void {
  if (card === undefined || place.height >= STRIP) return;
  const { cardSize, columnsArea } = geometry;
  const column = position.columns[pick.from];
  const depth = column.length - pick.count;
  const drawCard = (at: number, point: Point): void => {
    const relation = marksRelatives && at !== depth && relationOf(card, column[at]);
    if (relation) drawMark(pen, column[at], point, cardSize, relation);
    else drawStrip(pen, column[at], point, cardSize);
  };
  if (!isUnderFinger) return drawFoldOpened(pen, column, depth, place, columnsArea, cardSize, drawCard);
  for (let at = Math.max(0, depth - 1); at <= depth + 1; at++)
    drawCard(at, { x: place.x, y: place.y + (at - depth) * ROOMY_STRIP });
}
