/** Rasters: a palette for each scanline, as a program got by loading the colour registers while the beam ran. */
import type { Model } from '../machines/model.ts';
import type { Frame } from './frame.ts';
import { HEIGHT, WIDTH } from './geometry.ts';
import { cgaPalette, type CgaPalette, type Palette, type Rgb } from './palette.ts';

/** 200 palettes, from the hardware's top line down. */
export type Rasters = readonly Palette[];

/** A copy of the lines, if the machine could show them. On CGA a number is a colour-select value in `loaded`'s mode. */
export function checkRasters(lines: readonly (Palette | number)[], model: Model, loaded: Palette): Rasters {
  if (!model.hasRasters) throw new RangeError(`The ${model.id} machine has no rasters. The st and cga machines have.`);
  if (lines?.length !== HEIGHT)
    throw new RangeError(`Rasters are a list of ${HEIGHT} palettes, one for each scanline.`);
  let mode: number | undefined;
  return Array.from(lines, (line, y) => {
    const palette = typeof line === 'number' && loaded.machine === 'cga' ? cgaPalette(loaded.mode, line) : line;
    if (typeof palette !== 'object' || palette?.machine !== model.id || !palette.colours)
      throw new RangeError(`Scanline ${y} of the rasters needs a palette made for ${model.id}.`);
    if ((mode ??= (palette as CgaPalette).mode) !== (palette as CgaPalette).mode)
      throw new RangeError(`Scanline ${y} of the rasters changes the mode. Only the colour-select value may change.`);
    return palette;
  });
}

export const paletteAt = ({ palette, rasters }: Frame, line: number): Palette => rasters?.[line] ?? palette;

/** The scanline of a pixel in reading order. Scanlines turn with the monitor, so upright they are columns, from the right. */
export const scanlineOf = (pixel: number, upright?: boolean): number =>
  upright ? HEIGHT - 1 - (pixel % HEIGHT) : Math.floor(pixel / WIDTH);

export interface Flattened {
  /** Sixteen bits wide only if there are more than 256 colours. */
  readonly pixels: Uint8Array | Uint16Array;
  readonly colours: readonly Rgb[];
}

/** The frame under one palette. With rasters that holds the colours on show, in the order in which they first appear. */
export function flattened({ pixels, palette, rasters, upright }: Frame): Flattened {
  if (!rasters) return { pixels, colours: palette.colours };
  const colours: Rgb[] = [];
  const entries: Record<number, number | undefined> = {};
  const wide = new Uint16Array(pixels).map((value, pixel) => {
    const colour = rasters[scanlineOf(pixel, upright)].colours[value];
    return (entries[(colour[0] << 16) | (colour[1] << 8) | colour[2]] ??= colours.push(colour) - 1);
  });
  return { pixels: colours.length > 256 ? wide : new Uint8Array(wide), colours };
}
