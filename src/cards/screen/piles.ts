/** Parts of a card table: stacks, empty places, captions and the status box. */
import { inset, intersection, rect, type Point, type Rect } from '../../../emu/video/geometry.ts';
import { dither, TRANSPARENT } from '../../../emu/video/sprite.ts';
import type { Card } from '../card.ts';
import { CARD_SIZES, type CardSize } from './deck.ts';
import { joinWords, plural, t, tIn, type Phrase, type Words } from '../../text/phrase.ts';
import type { Placed } from './card-layer.ts';
import type { Topic } from '../../ui/pages.ts';
import { themeOf } from '../../ui/theme.ts';
import { LINE, NARROW, type Pen } from '../../ui/pen.ts';
import type { Target } from '../../ui/scene.ts';
import type { CardHost } from './card-view.ts';
import { STOCK } from '../moves.ts';

const CARDS_A_PIXEL = 9;
/** How near to its place a dragged card must be let go, in pixels. */
export const DROP_REACH = 16;

/** For a game's `controls`. */
export const TOUCH_CONTROL: Topic = [t('Touch'), t('Tap or drag a card.')];
export const STOCK_CONTROLS: readonly Topic[] = [['S', t("Use the stock. So does the gamepad's X")], TOUCH_CONTROL];

export const STOCK_NAME = t('Stock');
export const REMOVED_NAME = tIn('a pile', 'Out');
const STOCK_KEYS = ['s', 'PadX'];

export const cardArea = (at: Point, size: CardSize): Rect => ({ x: at.x, y: at.y, ...CARD_SIZES[size] });

/** A card's place, given from the top left corner of the bounds. */
export const cardIn = (bounds: Rect, x: number, y: number, size: CardSize): Rect =>
  cardArea({ x: bounds.x + x, y: bounds.y + y }, size);

export const countOfCards = (count: number): Phrase => plural(count, '{count} card', '{count} cards');

/** A squared pile, listed from the bottom up, which thickens as it grows. */
export function stack(cards: readonly Card[], at: Point, pile: string, faceDown = false): Placed[] {
  return cards.map((card, height) => {
    const rise = Math.min(3, Math.floor(height / CARDS_A_PIXEL));
    return { card, pile, faceDown, x: at.x - rise, y: at.y - rise };
  });
}

/** A face-down stock whose first card is on top. */
export const stockStack = (cards: readonly Card[], at: Point): Placed[] => stack(cards.toReversed(), at, STOCK, true);

/** The outline of a place for a card. */
export function drawPlace({ surface, roles }: Pen, area: Rect): void {
  const { x, y, width, height } = area;
  surface.fill(inset(area, 1), roles.feltPlain);
  surface.fill(rect(x + 1, y, width - 2, 1), roles.feltLine);
  surface.fill(rect(x + 1, y + height - 1, width - 2, 1), roles.feltLine);
  surface.fill(rect(x, y + 1, 1, height - 2), roles.feltLine);
  surface.fill(rect(x + width - 1, y + 1, 1, height - 2), roles.feltLine);
}

/** Darkens what has been drawn, without hiding it. */
export function veil({ surface, roles }: Pen, area: Rect): void {
  surface.fill(area, dither(typeof roles.shadow === 'number' ? roles.shadow : 0, TRANSPARENT));
}

/** A place with its name under it, and under that a count if one is given. */
export function drawNamedPlace(pen: Pen, area: Rect, name: Words, count?: number): void {
  drawPlace(pen, area);
  const style = { ink: pen.roles.feltText, edge: pen.roles.feltPlain, align: 'centre' } as const;
  const line = intersection(rect(area.x - 4, area.y + area.height + 1, area.width + 8, LINE), pen.bounds);
  pen.text(name, line, style);
  if (count !== undefined) pen.text(String(count), { ...line, y: line.y + LINE - 1 }, style);
}

export function stockTarget<Position>(host: CardHost<Position>, area: Rect, action: Words, count: number): Target {
  const label = joinWords([STOCK_NAME, countOfCards(count), action], ', ');
  return { ...area, id: STOCK, label, keys: STOCK_KEYS, press: () => host.play(STOCK) };
}

export const scoreNote = <Position>({ table }: CardHost<Position>, outOf: number): Phrase =>
  t('Score {score}/{outOf}', { score: table.score, outOf });

/** The game's name and its notes along the foot of the table. Notes too long for one line take two. */
export function drawStatusLine<Position>(pen: Pen, host: CardHost<Position>, score?: Words): void {
  const { roles } = pen;
  const { x, y, width, height } = host.bounds;
  const all = [...(score ? [score] : []), ...host.notes()];
  const room = width - 10 - NARROW.measure(pen.read(joinWords(all, ' · ')));
  const lines = room >= -4 ? [all] : [all.slice(0, all.length >> 1), all.slice(all.length >> 1)];
  const line = rect(x + 3, y + height - 1 - lines.length * LINE, width - 6, LINE + 1);
  pen.surface.fill(rect(x, line.y, width, lines.length * LINE + 1), roles.plate);
  pen.surface.fill(rect(x, line.y - 1, width, 1), roles.feltLine);
  lines.forEach((notes, index) =>
    pen.text(joinWords(notes, ' · '), { ...line, y: line.y + index * LINE }, { ink: roles.plateText, align: 'right' }),
  );
  const { name } = host;
  if (NARROW.measure(pen.read(name)) <= room)
    pen.text(name, line, { font: pen.fontFor(name, room), ink: roles.plateHeading });
}

/** A heading and the notes, one under another in a box. */
export function drawStatusBox(pen: Pen, area: Rect, heading: Words, notes: readonly Words[]): void {
  const { roles } = pen;
  themeOf(pen.model).plate(pen, area);
  const inside = inset(area, 4);
  const boldLines = pen.bold.wrap(pen.read(heading), inside.width);
  const isBold = (boldLines.length + notes.length) * LINE <= inside.height;
  const headings = isBold ? boldLines : [heading];
  const count = headings.length + notes.length;
  const pitch = Math.min(LINE + 1, Math.floor(inside.height / count));
  const top = inside.y + ((inside.height - pitch * count) >> 1);
  [...headings, ...notes].forEach((words, index) => {
    const style =
      index < headings.length
        ? { font: isBold ? pen.bold : NARROW, ink: roles.plateHeading }
        : { ink: roles.plateText };
    pen.text(words, rect(inside.x, top + index * pitch, inside.width, pitch), { ...style, align: 'centre' });
  });
}
