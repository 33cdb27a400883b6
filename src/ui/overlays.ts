/** What the stage draws above every scene. */
import { centreOf, clamp, HEIGHT, inset, rect, WIDTH, type Rect } from '../../emu/video/geometry.ts';
import { enlarged } from '../../emu/video/sprite.ts';
import type { Words } from '../text/phrase.ts';
import type { Pen } from './pen.ts';

export const MESSAGE_HEIGHT = 11;

export function drawMessage(pen: Pen, message: Words, top: number): void {
  const area = rect(0, top, WIDTH, MESSAGE_HEIGHT);
  pen.surface.fill(area, pen.roles.message);
  pen.surface.outline(area, pen.roles.shadow);
  pen.text(message, inset(area, 2, 0), { ink: pen.roles.messageText, align: 'centre' });
}

const LENS = { width: 30, height: 28, factor: 3, gap: 28 };

/** Shows a narrow target enlarged, beside the finger that hides it. */
export function drawMagnifier(pen: Pen, target: Rect): void {
  const { width, height, factor, gap } = LENS;
  const centre = { x: centreOf(target).x, y: target.y + 4 };
  const left = clamp(centre.x - width / 2, 0, WIDTH - width);
  const top = clamp(centre.y - height / 2, 0, HEIGHT - height);
  const picture = enlarged(pen.surface.grab(rect(left, top, width, height)), factor);
  const x = centre.x < WIDTH / 2 ? centre.x + gap : centre.x - gap - picture.width;
  const y = clamp(centre.y - picture.height + 10, 2, HEIGHT - picture.height - 2);
  pen.surface.blit(picture, x, y);
  pen.ring(rect(x, y, picture.width, picture.height), pen.paints.white);
}
