/** Sprites and palettes from picture files. */
import type { ModelId } from '../machines/model.ts';
import { pcPalette, RGBI, stPalette, type Palette, type Rgb } from '../video/palette.ts';
import { TRANSPARENT, type Sprite } from '../video/sprite.ts';
import { decodeAtari, looksLikeAtari } from './atari.ts';
import { packColour, PictureError, type Picture } from './picture.ts';
import { decodePng } from './png-reader.ts';

export interface SpriteOptions {
  /** Each colour becomes this palette's index for it. Without one, the file's own indices are kept. */
  readonly palette?: Palette;
  /** An index of the file to leave undrawn, besides those that a PNG marks as transparent. */
  readonly transparent?: number;
}

type Indexed = Picture & Required<Pick<Picture, 'indexed'>>;

const COLOURS = 16;
const PNG_FIRST_BYTE = 0x89;

const hex = (colour: number): string => `#${(colour & 0xffffff).toString(16).padStart(6, '0')}`;

function readPng(bytes: Uint8Array): Indexed {
  if (bytes[0] !== PNG_FIRST_BYTE) throw new PictureError('This is not a PNG.');
  const { width, height, indexed, rgb } = decodePng(bytes);
  if (!indexed) throw new PictureError('This PNG has no palette. Save it as an indexed PNG.');
  return { width, height, indexed, rgb };
}

function readPi1(bytes: Uint8Array): Indexed {
  if (!looksLikeAtari(bytes)) throw new PictureError('This is not a PI1 picture.');
  return decodeAtari(bytes, '.pi1') as Indexed;
}

/** Paint programs widen the ST's three bits in different ways: level 7 may be 224, 238, 252 or 255. */
function stWordOf(colour: number): number | undefined {
  const levels = [16, 8, 0].map((shift) => {
    const value = (colour >> shift) & 255;
    const level = value >> 5;
    const widened = [32 * level, 34 * level, 36 * level, Math.floor((255 * level) / 7), Math.round((255 * level) / 7)];
    return widened.includes(value) ? level : NaN;
  });
  return levels.some(Number.isNaN) ? undefined : (levels[0] << 8) | (levels[1] << 4) | levels[2];
}

const indexAmong = (colours: readonly Rgb[], colour: number): number =>
  colours.findIndex((known) => packColour(known) === colour);

const indexIn = (palette: Palette, colour: number): number =>
  palette.machine === 'st' ? palette.words.indexOf(stWordOf(colour) ?? -1) : indexAmong(palette.colours, colour);

function spriteOf({ width, height, indexed }: Indexed, { palette, transparent }: SpriteOptions): Sprite {
  const indices = indexed.palette.map((colour, index) => {
    if (index === transparent || colour >>> 24 === 255) return TRANSPARENT;
    if (colour >>> 24 !== 0) return -1;
    return palette ? indexIn(palette, colour) : index < COLOURS ? index : -1;
  });
  const wrong = indexed.pixels.findIndex((index) => indices[index] < 0);
  if (wrong < 0) return { width, height, pixels: indexed.pixels.map((index) => indices[index]) };

  const index = indexed.pixels[wrong];
  const colour = indexed.palette[index];
  const place = `The pixel at ${wrong % width},${Math.floor(wrong / width)}`;
  if (colour >>> 24 !== 0) throw new PictureError(`${place} is partly transparent, which no machine can show.`);
  if (!palette) throw new PictureError(`${place} has index ${index}, and no machine has more than ${COLOURS} colours.`);
  const known = [...new Set(palette.colours.map(packColour))].map(hex).join(' ');
  throw new PictureError(`${place} is ${hex(colour)}, which this ${palette.machine} palette lacks. It has ${known}.`);
}

export const spriteFromPng = (bytes: Uint8Array, options: SpriteOptions = {}): Sprite =>
  spriteOf(readPng(bytes), options);

/** The whole 320×200 picture. Cut sprites from it with `cropped`. */
export const spriteFromPi1 = (bytes: Uint8Array, options: SpriteOptions = {}): Sprite =>
  spriteOf(readPi1(bytes), options);

/** The first sixteen colours of an indexed PNG or a PI1, as a palette of the ST or the PC. */
export function paletteFromPicture(bytes: Uint8Array, machine: Exclude<ModelId, 'cga'> = 'st'): Palette {
  if (machine !== 'st' && machine !== 'pc') throw new RangeError('Only the st and the pc can load any palette.');
  const { palette } = (bytes[0] === PNG_FIRST_BYTE ? readPng(bytes) : readPi1(bytes)).indexed;
  const registers = Array.from({ length: COLOURS }, (_, index) => {
    const colour = palette[index] >>> 24 === 255 ? 0 : (palette[index] ?? 0);
    const register = machine === 'st' ? (stWordOf(colour) ?? -1) : indexAmong(RGBI, colour);
    if (register < 0) throw new PictureError(`Colour ${index} is ${hex(colour)}, which the ${machine} cannot show.`);
    return register;
  });
  return machine === 'st' ? stPalette(registers) : pcPalette(registers);
}
