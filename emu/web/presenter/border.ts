import type { Frame } from '../../video/frame.ts';
import { HEIGHT, type Size } from '../../video/geometry.ts';
import type { Palette } from '../../video/palette.ts';
import type { Layout } from './layout.ts';

const css = ({ border }: Palette): string => `rgb(${border.join()})`;

/** Fills the room round a flat picture. Rasters run on through it, on a canvas that is one pixel wide and stretched. */
export class Border {
  private readonly stripes = Object.assign(document.createElement('canvas'), { width: 1, height: HEIGHT });

  constructor(private readonly stage: HTMLElement) {}

  paint(
    { palette, rasters }: Frame,
    layout: Layout,
    area: Size,
    place: (canvas: HTMLCanvasElement, layout: Layout) => void,
  ): void {
    const { stage, stripes } = this;
    // A tube shows the border itself, and stands in the dark.
    const isTube = layout.style === 'tube';
    if (isTube || !rasters) {
      stage.style.background = isTube ? 'black' : css(palette);
      return stripes.remove();
    }
    // The first line's colour is above the picture, and the last line's below.
    stage.style.background = `linear-gradient(${layout.rotation}deg,${css(rasters[HEIGHT - 1])} 50%,${css(palette)} 0)`;
    const context = stripes.getContext('2d');
    rasters.forEach((line, y) => context && Object.assign(context, { fillStyle: css(line) }).fillRect(0, y, 1, 1));
    place(stripes, { ...layout, painted: { ...layout.painted, width: 2 * (area.width + area.height) } });
    if (!stripes.parentNode) stage.prepend(stripes);
  }
}
