import type { Rect, Size } from './geometry.ts';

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

/** For programs in plain JavaScript, and for values that would wrap round in a byte. */
export function checkInk(ink: Ink): Ink {
  const isSound = typeof ink === 'number' ? ink >= 0 && ink <= TRANSPARENT : ink?.pixels !== undefined;
  if (isSound) return ink;
  throw new RangeError(`${JSON.stringify(ink)} is not a colour. Give an index of the palette, or a pattern.`);
}

/** A chequerboard of two colours. */
export function dither(first: number, second: number): Sprite {
  [first, second].forEach(checkInk);
  return { width: 2, height: 2, pixels: Uint8Array.of(first, second, second, first) };
}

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
      pixels[y * width + x] = inkAt(checkInk(ink), x, y);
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

function resampled({ width, height }: Size, pixelAt: (x: number, y: number) => number): Sprite {
  const pixels = new Uint8Array(width * height).map((_, index) => pixelAt(index % width, Math.floor(index / width)));
  return { width, height, pixels };
}

/** A mirror image: `across` swaps left and right, and `down` swaps top and bottom. */
export function flipped(sprite: Sprite, direction: 'across' | 'down' = 'across'): Sprite {
  const { width, height, pixels } = sprite;
  if (direction === 'down') return resampled(sprite, (x, y) => pixels[(height - 1 - y) * width + x]);
  if (direction === 'across') return resampled(sprite, (x, y) => pixels[y * width + width - 1 - x]);
  throw new RangeError(`A sprite is flipped "across" or "down", not ${JSON.stringify(direction)}.`);
}

/** A part of a sprite, as from a sheet of them. What lies outside it is transparent. */
export function cropped({ width, height, pixels }: Sprite, part: Rect): Sprite {
  const [left, top] = [Math.floor(part.x), Math.floor(part.y)];
  return resampled({ width: Math.floor(part.width), height: Math.floor(part.height) }, (column, row) => {
    const [x, y] = [left + column, top + row];
    return x >= 0 && y >= 0 && x < width && y < height ? pixels[y * width + x] : TRANSPARENT;
  });
}

export const upsideDown = ({ width, height, pixels }: Sprite): Sprite => ({
  width,
  height,
  pixels: pixels.toReversed(),
});
