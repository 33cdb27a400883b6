import type { Point } from '../../video/geometry.ts';
import { middleOf, turned, type Layout } from './layout.ts';

/** Browsers round a box to whole pixels. A multiple of this is whole in both CSS and device pixels at usual ratios. */
const BOX_STEP = 240;

/**
 * Puts a canvas on exactly the device pixels that the layout names. Only a transform can, as it is never rounded.
 * The box starts at the window's corner, since `origin`, the corner of its parent, may fall inside a device pixel.
 */
export function place(canvas: HTMLCanvasElement, layout: Layout, origin: Point, ratio: number): void {
  const { painted, rotation, screen } = layout;
  const box = (devicePixels: number): number => Math.ceil(devicePixels / ratio / BOX_STEP) * BOX_STEP;
  const stretch = (devicePixels: number): number => devicePixels / Math.round(box(devicePixels) * ratio);
  const across = turned({ x: stretch(painted.width), y: 0 }, rotation);
  const down = turned({ x: 0, y: stretch(painted.height) }, rotation);
  const middle = middleOf(screen);
  const corner = turned({ x: -painted.width / 2, y: -painted.height / 2 }, rotation);
  const shift = [middle.x + corner.x, middle.y + corner.y].map((length) => length / ratio);
  Object.assign(canvas.style, {
    all: 'revert',
    position: 'absolute',
    left: `${-origin.x}px`,
    top: `${-origin.y}px`,
    width: `${box(painted.width)}px`,
    height: `${box(painted.height)}px`,
    imageRendering: 'pixelated',
    transformOrigin: '0 0',
    transform: `matrix(${[across.x, across.y, down.x, down.y, ...shift].join()})`,
  });
}
