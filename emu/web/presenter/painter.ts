import type { Frame } from '../../video/frame.ts';
import { HEIGHT, WIDTH, type Size } from '../../video/geometry.ts';
import type { Layout } from './layout.ts';

/** Draws frames upright on a canvas of its own. The presenter places and turns that canvas. */
export interface Painter {
  readonly canvas: HTMLCanvasElement;
  paint(frame: Frame, layout: Layout): void;
}

/** Whole-number enlargement is left to the browser's compositor, which is quick at it even without a GPU. */
export const canvasSize = ({ style, painted }: Layout): Size =>
  style === 'whole' ? { width: WIDTH, height: HEIGHT } : painted;
