import { encode } from 'fast-png';
import type { Size } from '../video/geometry.ts';
import type { Rgb } from '../video/palette.ts';

/** An indexed PNG with exactly these palette entries, in this order. */
export function encodePng({ width, height }: Size, pixels: Uint8Array, colours: readonly Rgb[]): Uint8Array {
  const palette = colours.map((colour) => [...colour]);
  return encode({ width, height, data: pixels, depth: 8, channels: 1, palette }, { zlib: { level: 6 } });
}
