import type { Frame } from '../../video/frame.ts';
import type { Layout } from './layout.ts';
import { canvasSize, type Painter } from './painter.ts';
import { Resampler } from './resampler.ts';

/** Paints flat pictures with Canvas 2D, for when WebGL is missing, lost, or slower than this. */
export class CanvasPainter implements Painter {
  readonly canvas = document.createElement('canvas');
  private resampler?: Resampler;

  /** `onBlank` is called when the browser has thrown the picture away. */
  constructor(onBlank: () => void) {
    this.canvas.addEventListener('contextrestored', () => {
      this.resampler = undefined;
      onBlank();
    });
  }

  paint(frame: Frame, layout: Layout): void {
    const { width, height } = canvasSize(layout);
    if (this.resampler?.size.width !== width || this.resampler.size.height !== height) {
      this.resampler = new Resampler({ width, height });
      Object.assign(this.canvas, { width, height });
    }
    const changed = this.resampler.update(frame);
    if (!changed) return;
    const image = new ImageData(this.resampler.rgba, width, height);
    const context = this.canvas.getContext('2d', { alpha: false });
    context?.putImageData(image, 0, 0, changed.x, changed.y, changed.width, changed.height);
  }
}
