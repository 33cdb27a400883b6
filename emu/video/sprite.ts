import type { Size } from './geometry.ts';

/** The pixel value that a sprite's mask leaves undrawn. */
export const TRANSPARENT = 255;

export interface Sprite extends Size {
  /** Palette indices in reading order, or `TRANSPARENT`. */
  readonly pixels: Uint8Array;
}

/** A palette index, or a sprite repeated as a fill pattern. Patterns align to the surface, so fills join up. */
export type Ink = number | Sprite;

/** The ink for each character of a drawing. A full stop is transparent unless it is given one. */
export type Legend = Readonly<Record<string, Ink | undefined>>;

export const inkAt = (ink: Ink, x: number, y: number): number =>
  typeof ink === 'number' ? ink : ink.pixels[(y % ink.height) * ink.width + (x % ink.width)];

/** A chequerboard of two colours. */
export const dither = (first: number, second: number): Sprite => ({
  width: 2,
  height: 2,
  pixels: Uint8Array.of(first, second, second, first),
});

/** Reads a drawing: one character a pixel, with white space between the rows. */
export function parseSprite(drawing: string, legend: Legend): Sprite {
  const rows = drawing.trim().split(/\s+/);
  const width = rows[0].length;
  const pixels = new Uint8Array(width * rows.length);
  rows.forEach((row, y) => {
    if (row.length !== width) throw new Error(`Row ${y + 1} of a sprite is ${row.length} wide, not ${width}: ${row}`);
    for (let x = 0; x < width; x++) {
      const ink = legend[row[x]] ?? (row[x] === '.' ? TRANSPARENT : undefined);
      if (ink === undefined) throw new Error(`Row ${y + 1} of a sprite has "${row[x]}", which its legend lacks.`);
      pixels[y * width + x] = inkAt(ink, x, y);
    }
  });
  return { width, height: rows.length, pixels };
}

/** Each pixel as a square of `factor` pixels. */
export function enlarged(sprite: Sprite, factor: number): Sprite {
  const width = sprite.width * factor;
  const height = sprite.height * factor;
  const pixels = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const row = Math.floor(y / factor) * sprite.width;
    for (let x = 0; x < width; x++) pixels[y * width + x] = sprite.pixels[row + Math.floor(x / factor)];
  }
  return { width, height, pixels };
}

export const upsideDown = ({ width, height, pixels }: Sprite): Sprite => ({
  width,
  height,
  pixels: pixels.toReversed(),
});
