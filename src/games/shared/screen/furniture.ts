/** Wood, brass and chips, for the tables that are indoors. */
import { rect, type Point, type Rect } from '../../../../emu/video/geometry.ts';
import { noise, type Canvas } from '../../../ui/art/brush.ts';
import { forMachine } from '../../../ui/paints.ts';

/** Grain that runs across, or down if `isStanding`. The ST's slate must be shaded brown. */
export function drawWood(canvas: Canvas, area: Rect, isStanding = false): void {
  const ramp = forMachine(canvas.paints, 'mmdddddddo', 'krrooooooo', 'rmkkkkkkkk');
  canvas.shade(area, (x, y) => {
    const [along, across] = isStanding ? [y, x] : [x, y];
    const ring = Math.round(across + 2.5 * Math.sin(along / 29 + across / 11));
    return ramp[Math.floor((0.75 * noise(ring) + 0.25 * noise((along + ring * 5) >> 3, ring)) * ramp.length)];
  });
}

/** A brass strip five pixels thick, along the longer side of its area. */
export function drawRail(canvas: Canvas, area: Rect): void {
  const ramp = forMachine(canvas.paints, 'kyodk', 'kyook', 'kwrmk');
  canvas.shade(area, (x, y) => ramp[area.width > area.height ? y - area.y : x - area.x]);
}

/** A stack of chips in one paint, standing on a point. */
export function drawChips(canvas: Canvas, { x, y }: Point, count: number, paint: string, radius = 8): void {
  const depth = radius >> 1;
  for (let chip = 0; chip < count; chip++) {
    const at = { x: x + Math.round(noise(chip, x) * 1.4 - 0.7), y: y - 3 * chip };
    const edge = (across: number): string => ((across + chip * 2) % 6 < 2 ? 'w' : paint);
    for (const down of [3, -1]) canvas.oval({ ...at, y: at.y + down }, radius, depth, () => 'k');
    canvas.fill(rect(at.x - radius - 1, at.y - 1, 2 * radius + 3, 4), canvas.paints.black);
    for (const down of [2, 1]) canvas.oval({ ...at, y: at.y + down }, radius, depth, edge);
    canvas.oval(at, radius, depth, (_x, down, reach) => {
      if (reach > 0.82) return down > at.y ? 'k' : paint;
      return reach > 0.42 && reach < 0.62 ? 'w' : paint;
    });
  }
}
