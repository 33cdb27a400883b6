/** Brings two picture files to the same pixels, so that they can be compared: `--crop`, `--as` and `--ignore`. */
import { quoted } from '../text.ts';
import { contains, rect, SCREEN, UPRIGHT_SCREEN, type Rect, type Size } from '../video/geometry.ts';
import { indexedPicture, PictureError, type Picture } from './picture.ts';
import { isMultipleOf, reduced, resized } from './scale.ts';
import { holds } from './screenshots/borders.ts';
import { HARDWARE, mayBeWidenedApart, type Hardware } from './screenshots/colours.ts';
import { maskOf } from './screenshots/layout.ts';
import { countDifferences, readPair } from './screenshots/pair.ts';
import { haveOneSize } from './screenshots/readings.ts';
import { regionText } from './screenshots/refusals.ts';

export { HARDWARE, type Hardware } from './screenshots/colours.ts';

export interface AlignOptions {
  /** Reads both pictures as an emulator's screenshots of this hardware. */
  readonly as?: Hardware;
  /** The part to compare, in the files' own pixels: one for both, or the expected picture's and then the actual one's. */
  readonly crop?: Rect | readonly [Rect, Rect];
  /** Regions that may differ, in the screen's pixels. */
  readonly ignore?: readonly Rect[];
}

/** The arguments for `comparePictures` and `diffPicture`. */
export interface Aligned {
  readonly expected: Picture;
  readonly actual: Picture;
  readonly ignore: readonly Rect[];
  /** Something to know about a difference's coordinates. */
  readonly note?: string;
}

const SIDES = ['expected', 'actual'] as const;

/** One of two pictures cannot be read as was asked. The message names what to change. */
export class ScreenshotError extends PictureError {
  constructor(
    readonly side: (typeof SIDES)[number],
    message: string,
  ) {
    super(message);
  }
}

const areaOf = ({ width, height }: Size): Rect => rect(0, 0, width, height);

function cut(picture: Picture, area: Rect): Picture {
  const copy = <Values extends Uint8Array | Uint32Array>(source: Values, target: Values): Values => {
    for (let y = 0; y < area.height; y++) {
      const start = (area.y + y) * picture.width + area.x;
      target.set(source.subarray(start, start + area.width), y * area.width);
    }
    return target;
  };
  const { width, height } = area;
  const { indexed } = picture;
  if (width === picture.width && height === picture.height) return picture;
  if (indexed) return indexedPicture(area, copy(indexed.pixels, new Uint8Array(width * height)), indexed.palette);
  return { width, height, rgb: copy(picture.rgb, new Uint32Array(width * height)) };
}

/** A picture too small for the crop is taken whole, so that a screenshot can be compared with a bare screen. */
function cropped(pictures: readonly Picture[], { as, crop }: AlignOptions): readonly Picture[] {
  if (!crop) return pictures;
  const areas = 'x' in crop ? [crop, crop] : crop;
  for (const { x, y, width, height } of areas) {
    if (![x, y, width - 1, height - 1].every((number) => Number.isInteger(number) && number >= 0))
      throw new PictureError('A crop has whole numbers for x, y, width and height, and cannot be empty.');
  }
  const fits = pictures.map((picture, side) => holds(areaOf(picture), areas[side]));
  return pictures.map((picture, side) => {
    if (fits[side]) return cut(picture, areas[side]);
    if ('x' in crop && fits[1 - side] && (as || isMultipleOf(crop, picture))) return picture;
    throw new ScreenshotError(
      SIDES[side],
      `--crop ${regionText(areas[side])} reaches beyond this picture, which is ${picture.width}×${picture.height}. ` +
        'It is x,y,width,height, and may be given twice, once for each picture.',
    );
  });
}

const smallerOf = (first: Size, second: Size): Size => (isMultipleOf(first, second) ? second : first);

function offScreenNote(ignore: readonly Rect[], screen: Size): string | undefined {
  const lost = ignore.find((region) => region.x >= 0 && region.y >= 0 && !contains(areaOf(screen), region));
  return lost && `--ignore ${regionText(lost)} is off the screen, which is ${screen.width}×${screen.height} here.`;
}

/** Regions are in 320×200 for any enlargement of that, whether or not its detail lets it be reduced. */
function alignEnlargements(first: Picture, second: Picture, regions: readonly Rect[], screen: Size): Aligned {
  const [expected, actual] = [first, second].map(reduced);
  const { width, height } = smallerOf(expected, actual);
  const [across, down] = [width / screen.width, height / screen.height];
  const ignore = regions.map((area) => rect(area.x * across, area.y * down, area.width * across, area.height * down));
  const note =
    regions.length > 0 && across * down > 1
      ? `That is in the files' ${width}×${height} pixels. --ignore counts in ${screen.width}×${screen.height}, ` +
        `unless you add --crop 0,0,${width},${height}.`
      : offScreenNote(regions, screen);
  return { expected, actual, ignore, note };
}

/**
 * The pictures must be at their files' own size. Only sizes and options decide what `ignore` counts in: 320×200 with
 * `as`, or without `crop` if both are multiples of that, and otherwise the pixels of the smaller picture.
 */
export function alignPictures(expected: Picture, actual: Picture, options: AlignOptions = {}): Aligned {
  const { as, crop, ignore = [] } = options;
  if (as !== undefined && !HARDWARE.includes(as))
    throw new PictureError(`${quoted(String(as))} is not a machine. Use ${HARDWARE.join(', ')}.`);
  const pictures = cropped([expected, actual], options);
  if (as) {
    const found = readPair(pictures, as, ignore);
    if ('explain' in found) throw new ScreenshotError(SIDES[found.side], found.explain());
    const [first, second] = found.screens;
    return { expected: first, actual: second, ignore, note: offScreenNote(ignore, first) ?? found.note };
  }
  const [first, second] = pictures;
  const screen = [SCREEN, UPRIGHT_SCREEN].find((size) => pictures.every((picture) => isMultipleOf(picture, size)));
  if (screen && !crop) return alignEnlargements(first, second, ignore, screen);
  return { expected: first, actual: second, ignore, note: offScreenNote(ignore, smallerOf(first, second)) };
}

/** A picture as it would be compared with another from the same emulator. */
export function readScreenshot(picture: Picture, options: AlignOptions = {}): Picture {
  const { crop } = options;
  return alignPictures(picture, picture, { ...options, crop: !crop || 'x' in crop ? crop : crop[1] }).actual;
}

/** How many pixels differ without `as`. Infinity if the sizes allow no comparison. */
function plainCount({ expected, actual, ignore }: Aligned): number {
  if (!isMultipleOf(expected, actual) && !isMultipleOf(actual, expected)) return Infinity;
  const size = smallerOf(expected, actual);
  return countDifferences(resized(expected, size).rgb, resized(actual, size).rgb, maskOf(size, ignore));
}

/** A sentence that names the `--as` by which the pictures are the same, or differ less than without it. */
export function suggestAs(expected: Picture, actual: Picture, options: AlignOptions = {}): string | undefined {
  if (options.as) return undefined;
  let [fewest, best]: [number, Hardware?] = [Infinity];
  try {
    const plain = alignPictures(expected, actual, options);
    const pictures = [plain.expected, plain.actual];
    // The usual failure, which a folder may hold thousands of, is settled without reading either picture.
    const areBare = pictures.every((picture) => haveOneSize(picture, SCREEN));
    if (areBare && !mayBeWidenedApart(plain.expected.rgb, plain.actual.rgb)) return undefined;
    fewest = plainCount(plain);
    for (const hardware of ['cga', 'pc', 'st', 'vga'] as const) {
      const found = fewest > 0 ? readPair(pictures, hardware, options.ignore ?? []) : undefined;
      if (found && 'pixels' in found && found.pixels < fewest) [fewest, best] = [found.pixels, hardware];
    }
  } catch (error) {
    if (!(error instanceof PictureError)) throw error;
  }
  const outcome = fewest === 0 ? 'they are the same' : fewest === 1 ? '1 pixel differs' : `${fewest} pixels differ`;
  return best && `These look like an emulator's screenshots. With --as ${best}, ${outcome}.`;
}
