import { readFileSync } from 'node:fs';
import { alignPictures, type AlignOptions } from '../../../emu/pictures/align.ts';
import { comparePictures } from '../../../emu/pictures/compare.ts';
import { decodePicture } from '../../../emu/pictures/formats.ts';
import { packColour, type Picture } from '../../../emu/pictures/picture.ts';
import { decodePng } from '../../../emu/pictures/png-reader.ts';
import { RGBI } from '../../../emu/video/palette.ts';

const fileOf = (name: string) => readFileSync(new URL(`../../data/emulators/${name}`, import.meta.url));
export const taken = (name: string) => decodePng(fileOf(`${name}.png`));

export function drawn(width: number, height: number, colourAt: (x: number, y: number) => number): Picture {
  const rgb = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) rgb[y * width + x] = colourAt(x, y);
  return { width, height, rgb };
}

export const card = (colours: readonly number[]) => drawn(320, 200, (x, y) => colours[(x + 3 * y) % colours.length]);

export const CARD_WORDS = [
  0x012, 0x700, 0x070, 0x007, 0x777, 0x111, 0x222, 0x333, 0x444, 0x555, 0x666, 0x123, 0x456, 0x765, 0x432, 0x000,
];
export const STE_WORDS = [
  0x012, 0xf00, 0x0f0, 0x00f, 0xfff, 0x999, 0xaaa, 0xbbb, 0xccc, 0xddd, 0xeee, 0x888, 0x456, 0x765, 0x432, 0x000,
];
export const stColour = (word: number, widen = (level: number) => Math.round((level * 255) / 7)) =>
  packColour([widen((word >> 8) & 7), widen((word >> 4) & 7), widen(word & 7)]);
export const PC = RGBI.map(packColour);

export const pyramid = () => decodePicture(fileOf('pyramid.pi1'));

export function cardAsPi1(words: readonly number[]) {
  const view = new DataView(new ArrayBuffer(32_034));
  words.forEach((word, entry) => view.setUint16(2 + 2 * entry, word));
  for (let group = 0; group < 4000; group++) {
    for (let plane = 0; plane < 4; plane++) {
      let bits = 0;
      for (let x = 0; x < 16; x++) bits = (bits << 1) | (((x + 3 * Math.floor(group / 20)) >> plane) & 1);
      view.setUint16(34 + 8 * group + 2 * plane, bits);
    }
  }
  return decodePicture(new Uint8Array(view.buffer));
}

export function painted(picture: Picture, colour: number, x: number, y: number, width = 1, height = 1): Picture {
  const rgb = picture.rgb.slice();
  for (let row = y; row < y + height; row++) rgb.fill(colour, row * picture.width + x, row * picture.width + x + width);
  return { width: picture.width, height: picture.height, rgb };
}

export type Rounding = (at: number, from: number, to: number) => number;
export const FLOOR: Rounding = (at, from, to) => Math.floor((at * from) / to);

export function stretched({ rgb, width: across, height: down }: Picture, width: number, height: number, by = FLOOR) {
  const columns = Array.from({ length: width }, (_, x) => (width % across ? by : FLOOR)(x, across, width));
  const rows = Array.from({ length: height }, (_, y) => (height % down ? by : FLOOR)(y, down, height));
  return drawn(width, height, (x, y) => rgb[rows[y] * across + columns[x]]);
}

export function bordered(picture: Picture, colour: number, width: number, height: number, x: number, y: number) {
  const rgb = new Uint32Array(width * height).fill(colour);
  for (let row = 0; row < picture.height; row++)
    rgb.set(picture.rgb.subarray(row * picture.width, (row + 1) * picture.width), (y + row) * width + x);
  return { width, height, rgb };
}

/** The count and the box, as `[pixels, x, y, width, height]`, or `[0]`. */
export function differences(first: Picture, second: Picture, options: AlignOptions) {
  const { expected, actual, ignore } = alignPictures(first, second, options);
  const { pixels, box } = comparePictures(expected, actual, ignore);
  return box ? [pixels, box.x, box.y, box.width, box.height] : [pixels];
}
