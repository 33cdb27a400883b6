import { encode } from 'fast-png';
import type { Size } from '../video/geometry.ts';
import type { Rgb } from '../video/palette.ts';

const OPTIONS = { zlib: { level: 6 } } as const;

/** An indexed PNG with exactly these palette entries, in this order. Beyond 256 of them it is a true-colour one. */
export function encodePng(
  { width, height }: Size,
  pixels: Uint8Array | Uint16Array,
  colours: readonly Rgb[],
): Uint8Array {
  if (colours.length <= 256) {
    const data = pixels instanceof Uint16Array ? new Uint8Array(pixels) : pixels;
    return encode(
      { width, height, data, depth: 8, channels: 1, palette: colours.map((colour) => [...colour]) },
      OPTIONS,
    );
  }
  const data = new Uint8Array(3 * pixels.length);
  pixels.forEach((entry, pixel) => data.set(colours[entry], 3 * pixel));
  return encode({ width, height, data, depth: 8, channels: 3 }, OPTIONS);
}
