import { SCREEN, UPRIGHT_SCREEN, type Size } from '../video/geometry.ts';
import type { Picture } from './picture.ts';

export const isMultipleOf = (large: Size, small: Size): boolean =>
  large.width % small.width === 0 && large.height % small.height === 0;

/** Takes the top left pixel of each block, or makes a block of each pixel. */
export function resized(picture: Picture, { width, height }: Size): Picture {
  if (picture.width === width && picture.height === height) return picture;
  const columns = Uint32Array.from({ length: width }, (_, x) => (x * picture.width) / width);
  const resize = <Values extends Uint8Array | Uint32Array>(source: Values, target: Values): Values => {
    for (let y = 0; y < height; y++) {
      const row = Math.floor((y * picture.height) / height) * picture.width;
      for (let x = 0; x < width; x++) target[y * width + x] = source[row + columns[x]];
    }
    return target;
  };
  const rgb = resize(picture.rgb, new Uint32Array(width * height));
  if (!picture.indexed) return { width, height, rgb };
  const pixels = resize(picture.indexed.pixels, new Uint8Array(width * height));
  return { width, height, rgb, indexed: { pixels, palette: picture.indexed.palette } };
}

function hasEvenBlocks({ width, height, rgb }: Picture, across: number, down: number): boolean {
  for (let y = 0, at = 0; y < height; y++) {
    if (y % down > 0) {
      for (const end = at + width; at < end; at++) if (rgb[at] !== rgb[at - width]) return false;
      continue;
    }
    for (const end = at + width; at < end; at += across)
      for (let step = 1; step < across; step++) if (rgb[at + step] !== rgb[at]) return false;
  }
  return true;
}

/** Brings a whole-number enlargement of the screen back to 320×200, or to 200×320, if that loses nothing. */
export function reduced(picture: Picture): Picture {
  const screen = [SCREEN, UPRIGHT_SCREEN].find((size) => isMultipleOf(picture, size));
  if (!screen || isMultipleOf(screen, picture)) return picture;
  const isEven = hasEvenBlocks(picture, picture.width / screen.width, picture.height / screen.height);
  return isEven ? resized(picture, screen) : picture;
}
