/** A tartan cloth, and a long-case clock whose hands the view draws. */
import { inset, rect, type Point, type Rect } from '../../../../emu/video/geometry.ts';
import type { Scenery } from '../../../collection/scenery.ts';
import type { Canvas } from '../../../ui/art/brush.ts';
import { forMachine } from '../../../ui/paints.ts';
import { isUpright } from '../../../ui/theme.ts';
import { drawRail, drawWood } from '../../shared/screen/furniture.ts';
import { drawClockFace } from './clock.ts';

/** Half of each repeat, a letter to a thread. */
const SETTS = ['rfffffffkkfkkkkggggggkgggo', 'rbbbbbbbkkbkkkkkkgggkkkkkd', 'bkkkkkkkkkkkkkkkkkmmkmmmmm'] as const;

export const clockIn = (bounds: Rect): { centre: Point; radius: number } =>
  isUpright(bounds)
    ? { centre: { x: 179, y: bounds.y + 33 }, radius: 17 }
    : { centre: { x: 265, y: bounds.y + 122 }, radius: 32 };

/** Woven as a twill: two threads over and two under, one step further on each row. */
export function drawTartan(canvas: Canvas, area: Rect): void {
  const sett = forMachine(canvas.paints, ...SETTS);
  const thread = (at: number): string => sett[Math.abs(((at + 10) % (2 * sett.length - 2)) - sett.length + 1)];
  canvas.shade(area, (x, y) => thread((x + y) & 2 ? x : y));
}

function drawPanel(canvas: Canvas, area: Rect): void {
  drawWood(canvas, area, true);
  canvas.outline(
    inset(area, 1),
    forMachine(canvas.paints, canvas.paints.ochre, canvas.paints.ochre, canvas.paints.red),
  );
  canvas.outline(area, canvas.paints.black);
}

function drawCase(canvas: Canvas, { x, y }: Point, radius: number, foot: number): void {
  const [gold, dull, wood] = forMachine(canvas.paints, 'yod', 'yoo', 'wrm');
  const half = radius + Math.floor(radius / 5);
  const [eaves, chin] = [y - radius - 4, y + radius + 3];
  const trunk = rect(x - half + 5, chin, 2 * half - 9, foot - chin);
  drawPanel(canvas, trunk);
  const window = inset(trunk, 5, 8);
  canvas.fill(window, canvas.paints.black);
  const bob = { x, y: window.y + window.height - 12 };
  canvas.clipped(window, () => {
    for (const [side, drop] of [
      [-6, 18],
      [5, 32],
    ])
      canvas.shade(rect(x + side - 1, window.y, 4, drop + 14), (across, down) =>
        down > window.y + drop
          ? [gold, gold, dull, wood][across - x - side + 1]
          : across === x + side && down % 2
            ? dull
            : '.',
      );
    canvas.shade(rect(x, window.y, 1, bob.y - window.y), () => gold);
    canvas.oval(bob, 7, 7, (across, down, reach) => (reach > 0.85 || across - x + down - bob.y > 3 ? dull : gold));
  });
  canvas.oval({ x, y: eaves }, half - 3, radius >> 1, (across, down, reach) => {
    if (reach > 0.92) return 'k';
    if (reach > 0.78 || reach < 0.25) return gold;
    return Math.floor(Math.atan2(down - eaves, (across - x) / 2) * 4) % 2 ? wood : 'k';
  });
  drawPanel(canvas, rect(x - half, eaves, 2 * half + 1, chin - eaves + 1));
  for (const top of [eaves - 2, chin - 1]) drawRail(canvas, rect(x - half - 2, top, 2 * half + 5, 5));
  for (const side of [-half, half - 4])
    canvas.stamp('..k.. .k#k. .k#k. k###k k###k .k#k. k###k', x + side, eaves - 8, `#${gold}`);
  drawClockFace(canvas, { x, y }, radius);
}

export const scenery: Scenery = {
  shades: { forest: 0x002, green: 0x031, maroon: 0x200, slate: 0x310, skin: 0x765 },
  roles: (paints) => ({
    feltPlain: paints.black,
    feltLine: forMachine(paints, paints.ochre, paints.ochre, paints.cyan),
    feltText: forMachine(paints, paints.white, paints.yellow, paints.white),
    plate: forMachine(paints, paints.maroon, paints.black, paints.black),
  }),
  ground(canvas, bounds) {
    const { centre, radius } = clockIn(bounds);
    const { y, height } = bounds;
    drawTartan(canvas, bounds);
    drawCase(canvas, centre, radius, y + (isUpright(bounds) ? 236 : height + 9));
    // The stock lies on wood, as a blue back would be lost in the cloth. Upright, that is the clock's plinth.
    drawPanel(canvas, isUpright(bounds) ? rect(156, y + 232, 46, 79) : rect(6, y + 40, 45, 75));
  },
};
