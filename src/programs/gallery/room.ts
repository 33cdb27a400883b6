/** What each machine's gallery must draw, and the tools that they share. */
import { inset, type Point, type Rect } from '../../../emu/video/geometry.ts';
import type { Rasters } from '../../../emu/video/rasters.ts';
import type { Ink } from '../../../emu/video/sprite.ts';
import type { Surface } from '../../../emu/video/surface.ts';
import type { Canvas } from '../../ui/art/brush.ts';
import type { Finish } from '../../ui/art/lettering.ts';
import type { Paints, Shades } from '../../ui/paints.ts';
import type { Hall } from './hall.ts';

/** `rank` counts from 0, and `time` is in seconds. */
export interface Room {
  /** For when a box is open, and there are no rasters. */
  readonly shades?: Shades;
  readonly title: Finish;
  /** Three paint letters: for the place, the name and the score. */
  readonly inks: Readonly<Record<'plaque' | 'canvas', string>>;
  /** The ground of the newest entry, on which black can be read. */
  highlight(paints: Paints): Ink;
  backdrop(canvas: Canvas, hall: Hall): void;
  /** Returns what the frame holds, filled with a ground for words. */
  frame(canvas: Canvas, area: Rect, thickness: number): Rect;
  portrait(canvas: Canvas, area: Rect, rank: number): void;
  plaque(canvas: Canvas, area: Rect, rank: number): void;
  /** A picture that is dark enough to lie behind a name. */
  nocturne(canvas: Canvas, area: Rect, rank: number): void;
  /** Fills a small frame until somebody wins it. */
  landscape(canvas: Canvas, area: Rect, rank: number): void;
  ornament(canvas: Canvas, area: Rect): void;
  lamp(canvas: Canvas, area: Rect): void;
  /** Whatever moves on the wall. */
  stir?(surface: Surface, lamps: readonly Rect[], time: number): void;
  /** The ground of the scroller, if the floor will not do. */
  ribbon?(canvas: Canvas, band: Rect): void;
  readonly scroller: ScrollerStyle;
  rasters?(hall: Hall, band: Rect, time: number): Rasters | undefined;
}

export interface ScrollerStyle {
  /** A paint letter for each row of a letter, doubled. */
  readonly face: string;
  /** Moves a pixel, given its column on the screen, its row, and the column where its letter starts. */
  readonly sway: (x: number, row: number, letterX: number, time: number) => Point;
}

/** Rings from the outside in, with a letter for each on the lit sides and on the shaded ones. Returns the inside. */
export function moulding(canvas: Canvas, area: Rect, lit: string, shaded: string): Rect {
  canvas.shade(area, (x, y) => {
    const fromLit = Math.min(x - area.x, y - area.y);
    const fromShaded = Math.min(area.x + area.width - 1 - x, area.y + area.height - 1 - y);
    return (fromLit <= fromShaded ? lit[fromLit] : shaded[fromShaded]) ?? '.';
  });
  return inset(area, lit.length);
}

export const cornersOf = ({ x, y, width, height }: Rect): Point[] =>
  [y, y + height - 1].flatMap((down) => [x, x + width - 1].map((across) => ({ x: across, y: down })));

/** Draws a half and its mirror image, standing on a point. `lit` and `shaded` are the swaps for the two. */
export function mirrored(canvas: Canvas, half: string, foot: Point, lit: string, shaded: string): void {
  const rows = half.trim().split(/\s+/);
  canvas.stamp(half, foot.x - rows[0].length, foot.y - rows.length, lit);
  canvas.stamp(rows.map((row) => [...row].reverse().join('')).join(' '), foot.x, foot.y - rows.length, shaded);
}

export const footOf = ({ x, y, width, height }: Rect): Point => ({ x: x + (width >> 1), y: y + height });

/** True on every other tile of a floor that runs away from the viewer. */
export function isLightTile({ y: top, width }: Rect, x: number, y: number): boolean {
  const depth = y - top + 22;
  return (Math.floor(((x - width / 2) * 1.5) / depth) + Math.floor(330 / depth)) % 2 === 0;
}
