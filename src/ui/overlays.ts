/** What is drawn above a scene: the message line, a move's arrow and the magnifier. */
import { centreOf, clamp, inset, rect, type Point } from '../../emu/video/geometry.ts';
import { enlarged } from '../../emu/video/sprite.ts';
import type { Words } from '../text/phrase.ts';
import { LINE, NARROW, type Pen } from './pen.ts';
import type { Shaped } from './shape.ts';

export const MESSAGE_HEIGHT = 11;
const MOST_MESSAGE_LINES = 4;

/** `top` is that of its last line. A message too long for one grows upwards. */
export function drawMessage(pen: Pen, message: Words, top: number): void {
  const { x, width } = pen.bounds;
  const extra = (Math.min(MOST_MESSAGE_LINES, NARROW.wrap(pen.read(message), width - 3).length) - 1) * LINE;
  const area = rect(x, top - extra, width, MESSAGE_HEIGHT + extra);
  const style = { ink: pen.roles.messageText, align: 'centre' } as const;
  pen.surface.fill(area, pen.roles.message);
  pen.surface.outline(area, pen.roles.shadow);
  if (extra === 0) pen.text(message, inset(area, 2, 0), style);
  else pen.paragraph(message, rect(x + 2, area.y + 1, width - 3, area.height - 1), { ...style, shorten: true });
}

const ARROW = { clearance: 6, barbBack: 5, barbAside: 4 };

/** It stops short of both points. It is thin, so that the cards under it can be read, and edged, to show on them. */
export function drawArrow({ surface, roles }: Pen, start: Point, goal: Point): void {
  const { clearance, barbBack, barbAside } = ARROW;
  const length = Math.sqrt((goal.x - start.x) ** 2 + (goal.y - start.y) ** 2);
  const [across, down] = [(goal.x - start.x) / length, (goal.y - start.y) / length];
  const pointAt = (along: number, aside = 0): Point => ({
    x: Math.round(start.x + along * across - aside * down),
    y: Math.round(start.y + along * down + aside * across),
  });
  const tip = pointAt(length - clearance);
  const barbs = [-barbAside, barbAside].map((aside) => pointAt(length - clearance - barbBack, aside));
  for (const [ink, offsets] of [
    [roles.shadow, [-2, -1, 0, 1]],
    [roles.mark, [-1, 0]],
  ] as const) {
    for (const end of [pointAt(clearance), ...barbs]) {
      for (const x of offsets) for (const y of offsets) surface.line(end.x + x, end.y + y, tip.x + x, tip.y + y, ink);
    }
  }
}

const LENS = { width: 30, height: 28, factor: 3, gap: 28 };

/** Shows a narrow target enlarged, beside the finger that hides it. */
export function drawMagnifier(pen: Pen, target: Shaped): void {
  const { width, height, factor, gap } = LENS;
  const { bounds } = pen;
  const [right, bottom] = [bounds.x + bounds.width, bounds.y + bounds.height];
  const centre = target.shape ? centreOf(target) : { x: centreOf(target).x, y: target.y + 4 };
  const left = clamp(centre.x - width / 2, bounds.x, right - width);
  const top = clamp(centre.y - height / 2, bounds.y, bottom - height);
  const picture = enlarged(pen.surface.grab(rect(left, top, width, height)), factor);
  const beside = centre.x < centreOf(bounds).x ? centre.x + gap : centre.x - gap - picture.width;
  const x = clamp(beside, bounds.x + 2, right - picture.width - 2);
  const y = clamp(centre.y - picture.height + 10, bounds.y + 2, bottom - picture.height - 2);
  pen.surface.blit(picture, x, y);
  pen.ring(rect(x, y, picture.width, picture.height), pen.paints.white);
}
