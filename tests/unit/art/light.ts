// Luminance, contrast and flashes, as WCAG 2 defines them.
import type { Frame } from '../../../emu/video/frame.ts';
import type { Palette } from '../../../emu/video/palette.ts';
import type { Ink } from '../../../emu/video/sprite.ts';

const linear = (level: number) => (level <= 10 ? level / 3294.6 : ((level / 255 + 0.055) / 1.055) ** 2.4);
const luminances = ({ colours }: Palette) =>
  colours.map(([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue));

export const pixelsOf = (ink: Ink) => (typeof ink === 'number' ? [ink] : [...ink.pixels]);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

export function lightOf(palette: Palette, pixels: readonly number[]) {
  const lights = luminances(palette);
  return mean(pixels.map((pixel) => lights[pixel]));
}

/** Between two sets of pixels, each seen from far enough away to blend. */
export function contrast(palette: Palette, first: readonly number[], second: readonly number[]) {
  const [one, other] = [first, second].map((pixels) => lightOf(palette, pixels) + 0.05);
  return Math.max(one / other, other / one);
}

/** How far apart their mean colours are, from 0 to 441. */
export function distance({ colours }: Palette, first: readonly number[], second: readonly number[]) {
  const level = (pixels: readonly number[], part: number) => mean(pixels.map((pixel) => colours[pixel][part]));
  return Math.hypot(...[0, 1, 2].map((part) => level(first, part) - level(second, part)));
}

const BLOCK = 8;
const BLOCKS = 64_000 / BLOCK ** 2;
/** A quarter of a ten-degree field, which WCAG puts at 341×256 pixels of 1024×768. */
export const MOST_FLASHING_SHARE = (341 * 256) / (1024 * 768) / 4;

/** Follows each block of 8×8 pixels for swings of a tenth in its luminance, or in its share of saturated red. */
export class FlashMeter {
  /** The greatest share of the screen that has flashed more than three times within one second. */
  worst = 0;
  private readonly traces = Array.from({ length: 2 * BLOCKS }, () => ({ peak: NaN, way: 0, swings: [] as number[] }));

  see({ pixels, palette, upright }: Frame, seconds: number) {
    const width = upright ? 200 : 320;
    const lights = luminances(palette);
    const reds = palette.colours.map(([red, green, blue]) => (red >= 4 * (green + blue) && red > 127 ? 0.3 : 0));
    const levels = new Float32Array(2 * BLOCKS);
    for (let y = 0; y < pixels.length / width; y++) {
      for (let x = 0; x < width; x++) {
        const block = 2 * ((y >> 3) * (width >> 3) + (x >> 3));
        levels[block] += lights[pixels[y * width + x]] / BLOCK ** 2;
        levels[block + 1] += reds[pixels[y * width + x]] / BLOCK ** 2;
      }
    }
    const flashing = new Set<number>();
    this.traces.forEach((trace, index) => {
      const change = levels[index] - trace.peak;
      if (Number.isNaN(change) || change * trace.way > 0) trace.peak = levels[index];
      else if (Math.abs(change) >= 0.1) {
        [trace.peak, trace.way] = [levels[index], Math.sign(change)];
        trace.swings.push(seconds);
      }
      // A flash is a pair of swings.
      if (trace.swings.length > 6 && trace.swings.at(-7)! > seconds - 1) flashing.add(index >> 1);
    });
    this.worst = Math.max(this.worst, flashing.size / BLOCKS);
  }
}
