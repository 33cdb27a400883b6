/** The screens that a screenshot can be showing. Most screenshots have one reading, but a nearly blank one may have more. */
import type { Rect, Size } from '../../video/geometry.ts';
import { indexedPicture, type Picture } from '../picture.ts';
import {
  asShownHere,
  channelsOf,
  coloursIn,
  crowdedLine,
  needsSte,
  recoloured,
  WIDENINGS,
  type Hardware,
  type Widening,
} from './colours.ts';
import { maskOf, sample, screenOf, type Layout } from './layout.ts';
import { layoutGroups, offCentreLayouts } from './places.ts';

export interface Reading extends Size {
  readonly source: Picture;
  readonly layout: Layout;
  /** The colour in the file of each of the machine's pixels. */
  readonly rgb: Uint32Array;
  readonly ignored: Uint8Array;
  readonly colours: readonly number[];
  /** Those that account for every colour. With none, this is no screen of the hardware. */
  readonly widenings: readonly Widening[];
}

export const haveOneSize = (first: Size, second: Size): boolean =>
  first.width === second.width && first.height === second.height;

function read(source: Picture, layout: Layout, hardware: Hardware, ignored: Uint8Array): Reading | undefined {
  const rgb = sample(source, layout, ignored);
  if (!rgb) return undefined;
  const { width, height } = screenOf(layout);
  const colours = [...coloursIn(rgb, ignored)];
  const isCrowded = hardware === 'cga' && crowdedLine(rgb, ignored, width, colours.length) >= 0;
  const explainsAll = (widening: Widening): boolean => colours.every((colour) => widening(colour) !== undefined);
  const widenings = isCrowded ? [] : WIDENINGS[hardware].filter(explainsAll);
  return { source, layout, width, height, rgb, ignored, colours, widenings };
}

function readEach(
  pictures: readonly Picture[],
  layouts: readonly Layout[],
  hardware: Hardware,
  regions: readonly Rect[],
): Reading[][] {
  if (layouts.length === 0) return [];
  const ignored = maskOf(screenOf(layouts[0]), regions);
  const found: Reading[][] = [];
  for (const layout of layouts) {
    const readings: Reading[] = [];
    for (const picture of pictures) {
      const reading = read(picture, layout, hardware, ignored);
      if (!reading) break;
      readings.push(reading);
    }
    if (readings.length === pictures.length) found.push(readings);
  }
  return found;
}

/** For each of the likeliest layouts that suit all the pictures, which are of one size, a reading of each picture. */
export function readingsOf(pictures: readonly Picture[], hardware: Hardware, regions: readonly Rect[]): Reading[][] {
  for (const layouts of layoutGroups(pictures, hardware)) {
    const found = readEach(pictures, layouts, hardware, regions);
    if (found.length > 0) return found;
  }
  return [];
}

export const offCentreReadings = (
  pictures: readonly Picture[],
  hardware: Hardware,
  regions: readonly Rect[],
): Reading[][] => readEach(pictures, offCentreLayouts(pictures, hardware), hardware, regions);

/**
 * A picture with few levels may suit several emulators: 255 is an ST's white to netpbm, and an STE's to Hatari. It is
 * then read as the other picture is, if there is a sign that one emulator took both.
 */
function wideningOf(own: Reading, other: Reading): Widening {
  const [[usual], [theirs]] = [own.widenings, other.widenings];
  if (usual === theirs || !own.widenings.includes(theirs)) return usual;
  const isAlike = haveOneSize(own.source, other.source) && !own.source.indexed === !other.source.indexed;
  const theirLevels = new Set([0, ...other.colours.flatMap(channelsOf)]);
  const sharesLevels = own.colours.flatMap(channelsOf).every((level) => theirLevels.has(level));
  return isAlike || sharesLevels || own.layout.isHatari ? theirs : usual;
}

/** Two readings, each with a widening, in the hardware's colours. */
export function screensOf(pair: readonly Reading[], hardware: Hardware): Picture[] {
  const tables = pair.map((own, side) => {
    const widening = wideningOf(own, pair[1 - side]);
    return new Map(own.colours.map((colour) => [colour, widening(colour) ?? colour]));
  });
  const isSte = hardware === 'st' && tables.some((table) => [...table.values()].some(needsSte));
  if (hardware === 'st' && !isSte)
    for (const table of tables) for (const [from, to] of table) table.set(from, asShownHere(to));
  return pair.map(({ source, width, height, rgb }, side) =>
    isSte && source.indexed && source.stePalette
      ? indexedPicture(source, source.indexed.pixels, source.stePalette)
      : { width, height, rgb: recoloured(rgb, tables[side]) },
  );
}
