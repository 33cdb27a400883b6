/** What a guide draws on the table, besides the rings of a hint. */
import { centreOf, inset, rect, type Rect } from '../../../emu/video/geometry.ts';
import type { Icon, Pen } from '../../ui/pen.ts';
import type { Target } from '../../ui/scene.ts';
import { overlap } from './panel.ts';

const ARROW_ROWS = [
  '..kkkkkkk..',
  '..kwwwwwk..',
  '..kwrrrwk..',
  'kkkwrrrwkkk',
  'kwwwrrrwwwk',
  'kwrrrrrrrwk',
  '.kwrrrrrwk.',
  '..kwrrrwk..',
  '...kwrwk...',
  '....kwk....',
  '.....k.....',
];
const DOWN: Icon = { colour: ARROW_ROWS.join(' ') };
const UP: Icon = { colour: ARROW_ROWS.toReversed().join(' ') };
export const ARROW_SIZE = ARROW_ROWS.length;

/** Above the target, or under one at the top of the screen. */
export function arrowArea(target: Rect, bounds: Rect): Rect {
  const y = target.y - ARROW_SIZE >= bounds.y ? target.y - ARROW_SIZE : target.y + target.height;
  return rect(centreOf(target).x - (ARROW_SIZE >> 1), y, ARROW_SIZE, ARROW_SIZE);
}

/** A newcomer does not yet know what a ring looks like, so an arrow points at it: from below, if nothing lies there. */
export function drawArrowAt(pen: Pen, target: Rect, obstacles: readonly Rect[]): void {
  const usual = arrowArea(target, pen.bounds);
  const below = { ...usual, y: target.y + target.height };
  const isFree = below.y + ARROW_SIZE <= pen.bounds.height && obstacles.every((area) => overlap(area, below) === 0);
  const area = isFree ? below : usual;
  pen.icon(area.y < target.y ? DOWN : UP, area);
}

/** Fainter than a ring, so that it does not look like one more thing to choose. */
export function drawMentioned(pen: Pen, target: Target): void {
  const { surface, roles } = pen;
  if (target.shape) return pen.ring(target, roles.heading);
  const area = target.outline ?? target;
  surface.outline(inset(area, -1), roles.shadow);
  surface.outline(area, roles.placeMark);
}
