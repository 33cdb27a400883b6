import { encode } from 'fast-png';
import type { Size } from '../video/geometry.ts';
import type { Rgb } from '../video/palette.ts';
import type { Picture } from './picture.ts';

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

/** Any picture, with its palette and its transparency if it has them. */
export function pngOf(picture: Picture): Uint8Array {
  const { width, height, indexed, samples } = picture;
  if (samples) return encode({ width, height, data: samples, depth: 16, channels: 4 }, OPTIONS);
  if (indexed?.palette.every((colour) => colour >>> 24 === 0)) {
    const colours = indexed.palette.map((colour): Rgb => [colour >> 16, (colour >> 8) & 0xff, colour & 0xff]);
    return encodePng(picture, indexed.pixels, colours);
  }
  const { rgb } = picture;
  const data = new Uint8Array(4 * rgb.length);
  const view = new DataView(data.buffer);
  for (let pixel = 0; pixel < rgb.length; pixel++) view.setUint32(4 * pixel, (rgb[pixel] << 8) | (~rgb[pixel] >>> 24));
  return encode({ width, height, data, depth: 8, channels: 4 }, OPTIONS);
}
