// The folders that the diff benchmark compares, made from the project's own screens.
import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PNG } from 'pngjs';
import { readPicture } from '../../emu/node/read-picture.ts';
import { indexedPicture } from '../../emu/pictures/picture.ts';
import { resized } from '../../emu/pictures/scale.ts';
import { writePng } from '../unit/pictures/png-writer.ts';
import { range } from './measure.ts';

const REFERENCES = fileURLToPath(new URL('../screens/references', import.meta.url));
/** No program compared here remembers one pair for the next, so copies of these screens serve. */
const SCREENS = 20;

function screens() {
  const names = readdirSync(REFERENCES, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.png'));
  const pictures = names
    .sort()
    .filter((_, place) => place % Math.floor(names.length / (3 * SCREENS)) === 0)
    .map((name) => readPicture(join(REFERENCES, name)))
    .filter(({ width, indexed }) => width === 320 && indexed);
  return range(0, SCREENS - 1).map((step) => pictures[Math.floor((step * pictures.length) / SCREENS)]);
}

/** A patch of 24×16 pixels is moved one to the left, and its corner takes another colour. */
function changed(picture, seed: number) {
  const { palette } = picture.indexed;
  const pixels = picture.indexed.pixels.slice();
  const corner = (20 + 8 * seed) * 320 + 10 + 14 * seed;
  for (const row of range(0, 15))
    pixels.copyWithin(corner + 320 * row, corner + 320 * row + 1, corner + 320 * row + 25);
  pixels[corner] = palette.findIndex((colour) => colour !== picture.rgb[corner]);
  return indexedPicture(picture, pixels, palette);
}

const trueColour = (options) => (picture) => {
  const png = new PNG({ width: 640, height: 400 });
  resized(picture, png).rgb.forEach((colour, pixel) => png.data.writeUInt32BE(colour * 256 + 255, 4 * pixel));
  return PNG.sync.write(png, { deflateStrategy: 0, ...options });
};

const indexed = (level: number) => (picture) => {
  const { pixels, palette } = picture.indexed;
  const table = palette.flatMap((colour) => [colour >> 16, colour >> 8, colour]);
  return writePng({ width: 320, height: 200, type: 3, table, level, pixel: (x, y) => [pixels[y * 320 + x]] });
};

/** How each side is written. pngjs chooses each row's filter, as libpng does, unless it is given one. */
const WRITERS = {
  tight: trueColour({ colorType: 2, deflateLevel: 9 }),
  loose: trueColour({ colorType: 2, deflateLevel: 1 }),
  other: trueColour({ colorType: 6, deflateLevel: 6, filterType: 4 }),
  indexedTight: indexed(9),
  indexedLoose: indexed(1),
};

/** Gives a function that makes a folder of `count` pictures under `root`. With `isActual`, every tenth is changed. */
export function folderMaker(root: string) {
  const pictures = screens();
  const written = new Set<string>();
  return (writer: keyof typeof WRITERS, count: number, isActual = false) => {
    const folder = join(root, `${writer}-${count}`);
    if (written.has(folder)) return folder;
    written.add(folder);
    mkdirSync(folder);
    for (const place of range(0, count - 1)) {
      const isChanged = isActual && place % 10 === 0;
      const screen = (place + Math.floor(place / SCREENS)) % SCREENS;
      const original = join(root, `${writer}-${screen}-${isChanged}.png`);
      if (!written.has(original))
        writeFileSync(original, WRITERS[writer](isChanged ? changed(pictures[screen], screen) : pictures[screen]));
      written.add(original);
      copyFileSync(original, join(folder, `${place}.png`));
    }
    return folder;
  };
}
