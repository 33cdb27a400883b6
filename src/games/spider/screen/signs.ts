import { parseSprite, type Rect } from 'lowrez-patience/machine';
import type { Pen } from 'lowrez-patience/toolkit';

const ARROW = `
  ......k......
  .....k#k.....
  ....k###k....
  ...k#####k...
  ..k#######k..
  .k#########k.
  kkkk#####kkkk
  ...k#####k...
  ...k#####k...
  ...kkkkkkk...`
  .trim()
  .split(/\s+/);

/** An arrow under a column's last card, out of the column or into it. With four colours a ring alone is lost in the shade. */
export function drawColumnArrow({ surface, roles }: Pen, last: Rect, way: 'out' | 'in'): void {
  const arrow = parseSprite((way === 'in' ? ARROW : ARROW.toReversed()).join(' '), {
    k: roles.shadow,
    '#': roles.mark,
  });
  surface.blit(arrow, last.x + ((last.width - arrow.width + 1) >> 1), last.y + last.height + 2);
}
