/** Targets that are not rectangles. */
import { contains, rect, type Point, type Rect } from '../../emu/video/geometry.ts';
import { TRANSPARENT, type Ink, type Sprite } from '../../emu/video/sprite.ts';
import type { Surface } from '../../emu/video/surface.ts';

export interface Shaped extends Rect {
  /** A mask of the same size. Its transparent pixels are no part of the area, and a finger must not miss the rest. */
  readonly shape?: Sprite;
}

export const covers = (area: Shaped, at: Point): boolean =>
  contains(area, at) && area.shape?.pixels[(at.y - area.y) * area.width + at.x - area.x] !== TRANSPARENT;

/** A ring two pixels thick along the edge of the area, with a line of `shadow` outside it. */
export function ringShape(surface: Surface, area: Shaped, ink: Ink, shadow: Ink): void {
  const edge: Point[] = [];
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      const isInner = [-1, 1].every((step) => covers(area, { x: x + step, y }) && covers(area, { x, y: y + step }));
      if (!isInner && covers(area, { x, y })) edge.push({ x, y });
    }
  }
  // A shadow inside too would crowd what a small shape shows.
  for (const { x, y } of edge) {
    for (let dot = 0; dot < 16; dot++) {
      const at = { x: x - 2 + (dot % 4), y: y - 2 + (dot >> 2) };
      if (!covers(area, at)) surface.plot(at.x, at.y, shadow);
    }
  }
  for (const { x, y } of edge) surface.fill(rect(x - 1, y - 1, 2, 2), ink);
}
