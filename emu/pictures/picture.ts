import { sizeOf, type Frame } from '../video/frame.ts';
import { HEIGHT, WIDTH, type Size } from '../video/geometry.ts';
import type { Rgb } from '../video/palette.ts';
import { flattened } from '../video/rasters.ts';

/** A picture that cannot be read, written or compared. The message names the cause. */
export class PictureError extends Error {
  override name = 'PictureError';
}

/** Colours are packed as `0xRRGGBB`. The top byte is transparency, so it is 0 in anything that a machine shows. */
export interface Picture extends Size {
  /** The colour of every pixel, in reading order. */
  readonly rgb: Uint32Array;
  /** Present if the file has a palette. */
  readonly indexed?: { readonly pixels: Uint8Array; readonly palette: readonly number[] };
  /** Of a PI1 or NEO file: its palette as an STE shows it, with a fourth bit and 17 to a level. */
  readonly stePalette?: readonly number[];
  /** Present in a 16-bit PNG, whose `rgb` is rounded: the red, green, blue and opacity of every pixel. */
  readonly samples?: Uint16Array;
}

/** Sixteen times the screen each way, which is more than a capture of it on a 5K monitor. */
const LARGEST: Size = { width: 16 * WIDTH, height: 16 * HEIGHT };

/** Refuses a declared size before any memory is set aside for it. */
export function checkSize(format: string, { width, height }: Size): void {
  if (width < 1 || height < 1) throw new PictureError(`This ${format} is damaged: its size is ${width}×${height}.`);
  if (width > LARGEST.width || height > LARGEST.height) {
    throw new PictureError(
      `This ${format} is too large: it is ${width}×${height}, and the limit is ${LARGEST.width}×${LARGEST.height}.`,
    );
  }
}

export const packColour = ([red, green, blue]: Rgb): number => (red << 16) | (green << 8) | blue;

/** Packs a table of red, green and blue bytes. */
export const readPalette = (bytes: Uint8Array): number[] =>
  Array.from({ length: Math.floor(bytes.length / 3) }, (_, entry) =>
    packColour([bytes[3 * entry], bytes[3 * entry + 1], bytes[3 * entry + 2]]),
  );

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** The bytes four at a time, without any that are left over. */
export function wordsOf(bytes: Uint8Array): Int32Array {
  const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  return new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length >> 2);
}

/** One of a run of 1, 2, 4 or 8-bit values, packed from the top bit of the byte at `start`. */
export function packedValue(bytes: Uint8Array, start: number, place: number, depth: number): number {
  const bit = place * depth;
  return (bytes[start + (bit >> 3)] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
}

/** Its `rgb` is worked out at first use, because most comparisons are settled by the indices. */
export function indexedPicture({ width, height }: Size, pixels: Uint8Array, palette: readonly number[]): Picture {
  let rgb: Uint32Array | undefined;
  return {
    width,
    height,
    indexed: { pixels, palette },
    get rgb(): Uint32Array {
      return (rgb ??= coloursOf(pixels, Uint32Array.from(palette)));
    },
  };
}

function coloursOf(pixels: Uint8Array | Uint16Array, palette: Uint32Array): Uint32Array {
  const rgb = new Uint32Array(pixels.length);
  for (let pixel = 0; pixel < pixels.length; pixel++) rgb[pixel] = palette[pixels[pixel]];
  return rgb;
}

/** A copy of the frame, which later drawing leaves alone. Like its PNG, it has no palette beyond 256 colours. */
export function pictureOf(frame: Frame): Picture {
  const { width, height } = sizeOf(frame);
  const { pixels, colours } = flattened(frame);
  const palette = colours.map(packColour);
  if (pixels instanceof Uint16Array) return { width, height, rgb: coloursOf(pixels, Uint32Array.from(palette)) };
  return indexedPicture({ width, height }, pixels.slice(), palette);
}
